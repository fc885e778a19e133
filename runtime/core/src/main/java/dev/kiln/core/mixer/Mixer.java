package dev.kiln.core.mixer;

import dev.kiln.pack.Internal;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.sound.Sound;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds, in stereo.
 *
 * <pre>{@code
 * mixer.play(coin);
 * Track theme = mixer.track(song).group(mixer.music()).looping(true).fadeIn(2);
 * }</pre>
 *
 * Any thread may start and control sounds. The samples are taken with {@link #mix(float[], int)}: by a
 * {@linkplain #connect connected} output, or else by the program itself.
 */
public final class Mixer implements AutoCloseable {
    private static final long SECOND = 1_000_000_000;

    private final MixerOptions options;
    private final Consumer<String> warnings;
    private final VoicePool voices;
    private final Mixdown mixdown;
    private final Group music;
    private final Group effects;

    private @Nullable AudioOutput output;

    /**
     * Whether the game has been warned that there is no sound. If there is also no output, the clock advances the
     * tracks.
     */
    private boolean unheard;

    private long lastCheckNanos;

    /**
     * Makes a mixer with no output. Games get theirs from the platform.
     *
     * @param opus the platform's Opus decoder
     * @param warnings is told once, on a thread of the game, of a missing device and of each damaged sound
     */
    @Internal
    public Mixer(MixerOptions options, PacketDecoder.Opus opus, Consumer<String> warnings) {
        this.options = options;
        this.warnings = warnings;
        this.voices = new VoicePool(options.voices(), opus, warnings);
        this.mixdown = new Mixdown(voices, options.rate());
        this.music = mixdown.addGroup();
        this.effects = mixdown.addGroup();
    }

    /** Plays a sound once among the {@link #effects}, and forgets it. For PCM this allocates nothing. */
    public void play(Sound sound) {
        play(sound, 1, 0, 1);
    }

    /** As {@link #play(Sound)}, for an asset's handle. */
    public void play(Supplier<Sound> sound) {
        play(sound.get());
    }

    /** As {@link #play(Sound)}, with the settings that {@link Track} describes. */
    public void play(Sound sound, float gain, float pan, float pitch) {
        float level = ParameterRanges.gain(gain);
        float side = ParameterRanges.pan(pan);
        float speed = ParameterRanges.pitch(pitch);
        synchronized (voices) {
            Voice voice = voices.claim(sound, 0, level * effects.gain());
            if (voice != null) {
                voice.gain.set(level);
                voice.envelope.set(1);
                voice.configure(effects, side, speed, false, 0);
                voice.start();
            }
        }
    }

    /** As {@link #play(Sound, float, float, float)}, for an asset's handle. */
    public void play(Supplier<Sound> sound, float gain, float pan, float pitch) {
        play(sound.get(), gain, pan, pitch);
    }

    /** A new track of a sound, not yet playing. */
    public Track track(Sound sound) {
        Objects.requireNonNull(sound, "sound");
        return track(() -> sound);
    }

    /** As {@link #track(Sound)}, for a handle. When its sound is reloaded, the track goes on in the new one. */
    public Track track(Supplier<Sound> sound) {
        return new Track(voices, sound, effects);
    }

    /** The group above all others: its gain, pause and stop apply to everything. */
    public Group master() {
        return voices.master;
    }

    /** A group for music. */
    public Group music() {
        return music;
    }

    /** The group in which sounds play unless they are put into another. */
    public Group effects() {
        return effects;
    }

    /** A further group, such as one for speech. It lasts as long as the mixer. */
    public Group createGroup() {
        return mixdown.addGroup();
    }

    /** How many voices are in use, paused ones included. */
    public int playingCount() {
        return voices.playing();
    }

    /** What the mixer was made with. */
    public MixerOptions options() {
        return options;
    }

    /**
     * Writes the next {@code frames} frames, left and right in turn, each from -1 to 1. One thread calls at a time. It
     * takes no lock and allocates nothing.
     */
    public void mix(float[] into, int frames) {
        Objects.checkFromIndexSize(0, frames, into.length / 2);
        mixdown.pull(into, frames);
    }

    /** As {@link #mix(float[], int)}, in 16 bits. */
    public void mix(short[] into, int frames) {
        Objects.checkFromIndexSize(0, frames, into.length / 2);
        mixdown.pull(into, frames);
    }

    /**
     * Sends the mix to a device. If it cannot be opened, this gives a warning, and tracks play to their ends in
     * silence.
     */
    @Internal
    public synchronized void connect(AudioOutput device) {
        if (output != null) {
            throw new IllegalStateException("the mixer already has an output; close it first");
        }
        lastCheckNanos = System.nanoTime();
        try {
            device.start(this);
            output = device;
            unheard = false;
        } catch (IOException e) {
            warnOfSilence("no audio device could be opened (" + e.getMessage() + ")");
        }
    }

    /**
     * Does what the audio thread may not: lets go of ended sounds, follows reloaded ones, and gives warnings. The game
     * loop calls this once a frame, and so does a program that has its own loop.
     */
    public synchronized void update() {
        long elapsed = System.nanoTime() - lastCheckNanos;
        if (output == null && unheard) {
            // A long gap means a breakpoint or a sleeping machine, during which a device would not have played either.
            mixdown.skip((int) (Math.min(elapsed, SECOND) * options.rate() / SECOND));
            lastCheckNanos += elapsed;
        } else if (output != null && !unheard && elapsed >= SECOND) {
            lastCheckNanos += elapsed;
            if (output.isUnplugged()) {
                warnOfSilence("the audio device was unplugged");
            }
        }
        voices.update();
    }

    private void warnOfSilence(String cause) {
        unheard = true;
        warnings.accept(cause + "; the game goes on without sound");
    }

    /** Stops all sounds and releases the output. */
    @Override
    public synchronized void close() {
        if (output != null) {
            output.close();
            output = null;
        }
        unheard = false;
        master().stop();
        voices.update();
    }
}
