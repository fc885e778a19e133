package dev.kiln.desktop;

import dev.kiln.core.internal.jvm.FilePacks;
import dev.kiln.core.internal.jvm.FileStore;
import dev.kiln.core.internal.jvm.GameFolders;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.internal.storage.Store;
import dev.kiln.desktop.internal.audio.NativeOpusDecoder;
import dev.kiln.pack.sound.PacketDecoder;
import java.nio.file.Path;

/** The parts of the desktop's {@link Platform} that are the same with a window and without one. */
abstract class DesktopPlatform implements Platform {
    private final Path saves;
    private final Path cache;

    DesktopPlatform(Path saves, Path cache) {
        this.saves = saves;
        this.cache = cache;
    }

    @Override
    public final PacketDecoder openOpus(int channels) {
        return NativeOpusDecoder.open(channels);
    }

    @Override
    public final PackHost openPacks() {
        return new FilePacks();
    }

    @Override
    public final Store openStore() {
        return new FileStore(saves);
    }

    @Override
    public final Path saveFolder() {
        return GameFolders.made(saves);
    }

    @Override
    public final Path cacheFolder() {
        return GameFolders.made(cache);
    }
}
