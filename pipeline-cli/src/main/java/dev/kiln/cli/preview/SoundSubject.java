package dev.kiln.cli.preview;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.Track;
import dev.kiln.pack.sound.Sound;

/** Plays a sound and shows how far it has come. Space stops or starts it, the arrows seek, and an edit plays it anew. */
final class SoundSubject implements Subject {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 24;
    private static final double SEEK_SECONDS = 5;
    private static final int GROOVE = 0x44485AFF;
    private static final int PLAYED = 0xFF9F43FF;

    private final Asset<Sound> sound;
    private final Track track;
    private int version;

    SoundSubject(Mixer mixer, Asset<Sound> sound) {
        this.sound = sound;
        this.track = mixer.track(sound);
        play();
    }

    private void play() {
        version = sound.version();
        track.looping(sound.get().hasLoop()).play();
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public int height() {
        return HEIGHT;
    }

    @Override
    public void update(Input input) {
        if (input.pressed(KeyCode.SPACE) && track.isPlaying()) {
            track.stop();
        } else if (input.pressed(KeyCode.SPACE) || version != sound.version() && !track.isPlaying()) {
            play();
        }
        version = sound.version();
        int seek = (input.pressed(KeyCode.RIGHT) ? 1 : 0) - (input.pressed(KeyCode.LEFT) ? 1 : 0);
        if (seek != 0) {
            track.seek(Math.max(
                    0,
                    Math.min(track.position() + seek * SEEK_SECONDS, sound.get().duration())));
        }
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        float played =
                track.isPlaying() ? (float) (track.position() / sound.get().duration()) : 0;
        canvas.rect(0, 0, WIDTH, HEIGHT, GROOVE);
        canvas.rect(0, 0, WIDTH * played, HEIGHT, PLAYED);
    }
}
