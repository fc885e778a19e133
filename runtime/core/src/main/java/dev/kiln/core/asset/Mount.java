package dev.kiln.core.asset;

import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.internal.live.LiveEdits;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mounted pack with the packs that amend it: its patch, and the edits that hot reload has brought. */
final class Mount {
    final Pack pack;

    @Nullable
    Pack patch;

    @Nullable
    LiveEdits watcher;

    private LiveEdits.State live;

    Mount(Pack pack) {
        this.pack = pack;
        this.live = new LiveEdits.State(pack, null);
    }

    /** Applies the edits that the watcher has found, and returns whether there were any. */
    boolean poll() {
        LiveEdits.State news = watcher == null ? null : watcher.poll();
        if (news != null) {
            live = news;
        }
        return news != null;
    }

    Optional<MountedEntry> find(String name) {
        return find(live.edits(), name)
                .or(() -> find(patch, name))
                .or(() -> find(live.base(), name))
                .filter(found -> !found.entry().kind().equals(PackLayout.REMOVED_KIND));
    }

    private static Optional<MountedEntry> find(@Nullable Pack pack, String name) {
        return pack == null ? Optional.empty() : pack.find(name).map(entry -> new MountedEntry(pack, entry));
    }

    /** Adds the names in all of this mount's packs, including those that a patch or an edit has removed. */
    void listNames(List<String> names) {
        for (Pack layer : new @Nullable Pack[] {live.base(), patch, live.edits()}) {
            if (layer != null) {
                layer.entries().forEach(entry -> names.add(entry.name()));
            }
        }
    }

    void stopWatching() {
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
    }
}
