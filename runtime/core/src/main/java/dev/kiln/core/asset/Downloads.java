package dev.kiln.core.asset;

import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.pack.Pack;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The named packs that the game has asked for. Each is fetched once, unless that failed or it was unmounted. */
final class Downloads {
    private final PackHost host;
    private final Consumer<Pack> mount;
    private final List<Named> downloads = new ArrayList<>();

    private record Named(String name, Download download) {}

    Downloads(PackHost host, Consumer<Pack> mount) {
        this.host = host;
        this.mount = mount;
    }

    Download fetch(String name, @Nullable Pack main) {
        if (!name.matches("[a-z0-9_-]+")) {
            throw new IllegalArgumentException("'" + name
                    + "' is no pack's name; give its pack.name, which has lower-case letters, digits, - and _");
        }
        downloads.removeIf(each -> each.download().hasFailed());
        for (Named each : downloads) {
            if (each.name().equals(name)) {
                return each.download();
            }
        }
        Download download = new Download(host.fetch(name + ".kpak", main));
        downloads.add(new Named(name, download));
        return download;
    }

    /** Mounts the packs that have arrived. While none has, this allocates nothing. */
    void advance() {
        for (int i = 0; i < downloads.size(); i++) {
            downloads.get(i).download().advance(mount);
        }
    }

    void forget(Pack pack) {
        downloads.removeIf(each -> each.download().brought(pack));
    }
}
