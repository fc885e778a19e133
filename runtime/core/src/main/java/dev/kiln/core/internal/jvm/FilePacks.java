package dev.kiln.core.internal.jvm;

import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.packs.PackTransfer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.live.FileEdits;
import dev.kiln.pack.internal.live.LiveEdits;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Opens packs that are files on this machine, and reads them on a background thread. */
public final class FilePacks implements PackHost {
    private final BiFunction<String, @Nullable Pack, Pack> opener;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "kiln-assets");
        thread.setDaemon(true);
        return thread;
    });

    /** Finds each pack beside the main one, in its folder or its jar. */
    public FilePacks() {
        this(FilePacks::openBeside);
    }

    /** @param opener is given what {@link #fetch} is, and opens the pack or throws a {@link PackException} */
    public FilePacks(BiFunction<String, @Nullable Pack, Pack> opener) {
        this.opener = opener;
    }

    @Override
    public PackTransfer fetch(String file, @Nullable Pack main) {
        PackTransfer transfer = new PackTransfer();
        inBackground(() -> {
            try {
                transfer.complete(opener.apply(file, main));
            } catch (PackException e) {
                transfer.fail(e);
            }
        });
        return transfer;
    }

    private static Pack openBeside(String file, @Nullable Pack main) {
        if (main == null) {
            throw new PackException(file, "it is looked for beside the main pack; mount that first");
        }
        File own = new File(main.name());
        if (own.isFile()) {
            return Pack.open(own.toPath().resolveSibling(file));
        }
        String sibling = main.name().substring(0, main.name().lastIndexOf('/') + 1) + file;
        try {
            return Pack.open(URI.create(sibling).toURL());
        } catch (MalformedURLException | IllegalArgumentException e) {
            throw new PackException(file, main + " is in no folder or jar to look in; open and mount it yourself");
        }
    }

    @Override
    public void inBackground(Runnable task) {
        reader.execute(task);
    }

    @Override
    public @Nullable LiveEdits follow(Pack pack, boolean main) {
        return FileEdits.find(pack, main);
    }

    @Override
    public void close() {
        reader.shutdownNow();
    }
}
