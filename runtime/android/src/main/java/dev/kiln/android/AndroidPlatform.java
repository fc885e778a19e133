package dev.kiln.android;

import android.content.Context;
import android.media.AudioManager;
import android.os.Handler;
import dev.kiln.android.internal.audio.TrackOutput;
import dev.kiln.android.internal.gl.GlScreen;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.jvm.FilePacks;
import dev.kiln.core.internal.jvm.FileStore;
import dev.kiln.core.internal.jvm.GameFolders;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.internal.storage.Store;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.opus.JavaOpusDecoder;
import dev.kiln.pack.sound.PacketDecoder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The {@link Platform} of an Android app. */
final class AndroidPlatform implements Platform {
    private final Context app;
    private final Handler thread;
    private final GlScreen screen;
    private final AndroidWindow window;
    private @Nullable TrackOutput audio;

    AndroidPlatform(Context app, Handler thread, GlScreen screen, AndroidWindow window) {
        this.app = app;
        this.thread = thread;
        this.screen = screen;
        this.window = window;
    }

    @Override
    public CheckedDevice openDevice(DeviceOptions options) {
        CheckedDevice device = screen.openDevice(options);
        window.drawnBy(device);
        return device;
    }

    @Override
    public Window window() {
        return window;
    }

    @Override
    public AudioOutput openAudio() {
        audio = new TrackOutput(app.getSystemService(AudioManager.class), thread);
        return audio;
    }

    /** Plays or pauses the audio output, if the game has opened one. */
    void audible(boolean on) {
        if (audio != null) {
            audio.play(on);
        }
    }

    @Override
    public PacketDecoder openOpus(int channels) {
        return new JavaOpusDecoder(channels);
    }

    @Override
    public PackHost openPacks() {
        return new FilePacks();
    }

    @Override
    public Store openStore() {
        return new FileStore(saves());
    }

    @Override
    public Path saveFolder() {
        return GameFolders.made(saves());
    }

    /**
     * Returns a subfolder, since other libraries keep files in the app's folder too. Its name must never change, or
     * players would lose their saves.
     */
    private Path saves() {
        return app.getFilesDir().toPath().resolve("saves");
    }

    @Override
    public Path cacheFolder() {
        return GameFolders.made(app.getCacheDir().toPath().resolve("game"));
    }
}
