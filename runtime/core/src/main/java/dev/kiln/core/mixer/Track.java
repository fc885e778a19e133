package dev.kiln.core.mixer;

import dev.kiln.pack.sound.Sound;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One playback of a sound that the game controls: {@code mixer.track(engine).looping(true).pitch(0.8f).play()}.
 *
 * <p>A track keeps its settings, may be played again and again, and needs no closing. Changes apply while it plays,
 * spread over 5 ms so that they do not click. Values out of range are clamped. Any thread may call.
 */
public final class Track {
    private final VoicePool voices;
    private final Supplier<Sound> source;

    private Group group;
    private float gain = 1;
    private float fadeFrom = 1;
    private float fadeSeconds;
    private float pan;
    private float pitch = 1;
    private boolean looping;
    private int priority = 1;
    private double startSeconds;
    private boolean followsSource;
    private @Nullable Voice voice;

    Track(VoicePool voices, Supplier<Sound> source, Group group) {
        this.voices = voices;
        this.source = source;
        this.group = group;
    }

    /** Plays from the start, or from where {@link #seek} put a stopped track. A playing track starts over. */
    public Track play() {
        return fadeIn(0);
    }

    /** As {@link #play}, rising from silence. */
    public Track fadeIn(double seconds) {
        synchronized (voices) {
            start(ParameterRanges.duration(seconds), false);
        }
        return this;
    }

    /** Stops at once, but without a click. */
    public void stop() {
        synchronized (voices) {
            Voice live = live();
            if (live != null) {
                live.release();
            }
        }
    }

    /** Falls to silence, then stops. The gain stays as it is for the next play. */
    public void fadeOut(double seconds) {
        synchronized (voices) {
            Voice live = live();
            if (live != null) {
                live.envelope.fadeTo(0, ParameterRanges.duration(seconds));
            }
        }
    }

    /** Holds a playing track where it is. It keeps its voice. */
    public void pause() {
        hold(true);
    }

    /** Undoes {@link #pause}. */
    public void resume() {
        hold(false);
    }

    /** Goes to the frame nearest to {@code seconds}. A stopped track will start there. */
    public Track seek(double seconds) {
        synchronized (voices) {
            Voice live = live();
            if (live != null) {
                live.seek(ParameterRanges.position(seconds));
            } else {
                startSeconds = ParameterRanges.position(seconds);
            }
        }
        return this;
    }

    /** Seconds into the sound, as far as it has been mixed. */
    public double position() {
        synchronized (voices) {
            Voice live = live();
            return live != null ? live.position() : startSeconds;
        }
    }

    /** Whether the track has started, and has not ended, been stopped or lost its voice. A paused track counts. */
    public boolean isPlaying() {
        synchronized (voices) {
            return live() != null;
        }
    }

    /** Whether the track has started and is now paused. */
    public boolean isPaused() {
        synchronized (voices) {
            Voice live = live();
            return live != null && live.paused;
        }
    }

    /** Sets the volume. 0 is silence, and 1, the default, is the sound as it was baked. */
    public Track gain(float gain) {
        return fadeTo(gain, 0);
    }

    /** Moves the gain evenly from where it is. On a stopped track the move begins with the next play. */
    public Track fadeTo(float gain, double seconds) {
        synchronized (voices) {
            float duration = ParameterRanges.duration(seconds);
            fadeFrom = this.gain;
            this.gain = ParameterRanges.gain(gain);
            Voice live = live();
            if (live == null) {
                fadeSeconds = duration;
            } else {
                live.gain.fadeTo(this.gain, duration);
            }
        }
        return this;
    }

    /** Sets the pan, from -1 for left only to 1 for right only. At 0, the default, both sides have the full gain. */
    public Track pan(float pan) {
        synchronized (voices) {
            this.pan = ParameterRanges.pan(pan);
            return publish();
        }
    }

    /** The speed, from 1/64 to 8: at 2 the sound is an octave higher and half as long. */
    public Track pitch(float pitch) {
        synchronized (voices) {
            this.pitch = ParameterRanges.pitch(pitch);
            return publish();
        }
    }

    /** Whether to repeat the sound's loop, or all of it if it has none. Turned off, the track plays on to the end. */
    public Track looping(boolean looping) {
        synchronized (voices) {
            this.looping = looping;
            return publish();
        }
    }

    /** Moves the track to a group; at first it is in {@link Mixer#effects}. */
    public Track group(Group group) {
        if (group.voices != voices) {
            throw new IllegalArgumentException("the group belongs to another mixer; use one of this track's mixer");
        }
        synchronized (voices) {
            this.group = group;
            return publish();
        }
    }

    /**
     * Sets the priority. When all voices are in use, the sound with the lowest priority is dropped. A track starts with
     * 1, and {@link Mixer#play} uses 0.
     */
    public Track priority(int priority) {
        synchronized (voices) {
            this.priority = priority;
            return publish();
        }
    }

    /** Switches to the source's current sound if that has been reloaded, and keeps the position. */
    void refresh() {
        Voice live = live();
        if (live == null || !followsSource || live.envelope.target() == 0) {
            return;
        }
        Sound present;
        try {
            present = source.get();
        } catch (IllegalStateException released) {
            // The handle is gone, as at the end of a scene. The sound keeps its bytes mapped, and plays on.
            followsSource = false;
            return;
        }
        if (present != live.sound()) {
            startSeconds = live.position() < present.duration() ? live.position() : 0;
            start(0, live.paused);
        }
    }

    private void start(float fadeInSeconds, boolean paused) {
        stop();
        Voice claimed = voices.claim(source.get(), priority, gain * group.gain());
        voice = claimed;
        followsSource = true;
        if (claimed != null) {
            claimed.owner = this;
            claimed.gain.fade(fadeFrom, gain, fadeSeconds);
            claimed.envelope.fade(0, 1, fadeInSeconds);
            claimed.paused = paused;
            claimed.seek(startSeconds);
            publish();
            claimed.start();
        }
        startSeconds = 0;
        fadeSeconds = 0;
    }

    private void hold(boolean paused) {
        synchronized (voices) {
            Voice live = live();
            if (live != null) {
                live.paused = paused;
            }
        }
    }

    private Track publish() {
        if (voice != null && voice.owner == this) {
            voice.configure(group, pan, pitch, looping, priority);
        }
        return this;
    }

    private @Nullable Voice live() {
        return voice != null && voice.owner == this && voice.isLive() ? voice : null;
    }
}
