package dev.kiln.web;

import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.packs.PackTransfer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.live.LiveEdits;
import dev.kiln.web.page.Page;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Uint8Array;

/** Downloads packs, and passes on the edits that the development server sends. */
final class WebPacks implements PackHost {
    private final Page page;
    private final Map<String, Watched> watched = new HashMap<>();

    /** The latest edits to one pack. They are kept, since they may arrive before the game has mounted the pack. */
    private static final class Watched {
        LiveEdits.@Nullable State state;
    }

    WebPacks(Page page) {
        this.page = page;
    }

    @Override
    public PackTransfer fetch(String file, @Nullable Pack main) {
        PackTransfer transfer = new PackTransfer();
        if (DownloadedPacks.has(file)) {
            transfer.complete(DownloadedPacks.open(file));
            return transfer;
        }
        page.fetchPack(file, new Page.DownloadListener() {
            @Override
            public void advance(float share) {
                transfer.advance(share);
            }

            @Override
            public void complete(Uint8Array bytes) {
                try {
                    transfer.complete(DownloadedPacks.add(file, bytes));
                } catch (PackException e) {
                    transfer.fail(e);
                }
            }

            @Override
            public void fail(String cause) {
                transfer.fail(new PackException(file, cause));
            }
        });
        return transfer;
    }

    /** Runs the task at once. Packs lie in memory, so there is no disk to wait for. */
    @Override
    public void inBackground(Runnable task) {
        task.run();
    }

    @Override
    public LiveEdits follow(Pack pack, boolean main) {
        Watched file = watched.computeIfAbsent(pack.name(), name -> new Watched());
        return new LiveEdits() {
            private @Nullable State seen;

            @Override
            public @Nullable State poll() {
                State news = file.state == seen ? null : file.state;
                seen = file.state;
                return news;
            }

            @Override
            public void close() {
                // Nothing runs between polls.
            }
        };
    }

    /** See {@link Page.Program#edit}. */
    void edit(String name, @Nullable Uint8Array baseBytes, @Nullable Uint8Array editBytes) {
        Watched file = watched.computeIfAbsent(name, each -> new Watched());
        try {
            LiveEdits.State last = file.state;
            Pack base = baseBytes != null
                    ? Pack.of(name, DownloadedPacks.copyOf(baseBytes))
                    : last == null ? null : last.base();
            Pack edits = editBytes == null ? null : Pack.of(name + ".live", DownloadedPacks.copyOf(editBytes));
            if (base != null) {
                // The side pack is used only if it fits the base. It may be left from an older base, or have arrived
                // before a newer one.
                boolean fits = edits != null && edits.baseHash().orElse("").equals(base.contentHash());
                file.state = new LiveEdits.State(base, fits ? edits : null);
            }
        } catch (PackException e) {
            System.err.println("kiln: " + e.getMessage() + "; the last good assets stay");
        }
    }

    @Override
    public void close() {
        watched.clear();
    }
}
