package dev.kiln.core.mixer;

import dev.kiln.core.internal.mixing.Bus;
import dev.kiln.core.internal.mixing.Fader;
import dev.kiln.core.internal.mixing.Playhead;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One playing sound, which the game and the audio thread share. Its state says who may touch the playhead:
 *
 * <pre>
 * FREE --start--> WAITING --first block--> MIXING --end, stop or damage--> DONE --recycle--> FREE
 * game            either takes it          audio thread                    game
 * </pre>
 *
 * The game's threads call under the lock of {@link VoicePool}; only {@link #admit} and {@link #mix} run on the audio
 * thread.
 */
final class Voice {
    private static final int FREE = 0;
    private static final int WAITING = 1;
    private static final int MIXING = 2;
    private static final int DONE = 3;
    private static final int NO_SEEK = -1;

    private final AtomicInteger state = new AtomicInteger(FREE);
    private final Playhead playhead = new Playhead();

    // Only the game's threads use these.
    @Nullable
    Track owner;

    int priority;
    long serial;

    // The game writes these, and the audio thread reads them.
    final Fader gain = new Fader();
    final Fader envelope = new Fader();
    volatile boolean paused;
    private final AtomicInteger seekFrame = new AtomicInteger(NO_SEEK);
    private volatile Group group;
    private volatile float panLeft;
    private volatile float panRight;
    private volatile float pitch;
    private volatile boolean looping;
    private volatile boolean released;

    // The audio thread writes these, and the game reads them.
    private volatile int frame;
    private @Nullable RuntimeException fault;

    // Only the audio thread uses these: the gains at the end of the last block, and whether that block faded to
    // silence.
    private float left;
    private float right;
    private boolean resting;
    private boolean begun;

    Voice(Group group) {
        this.group = group;
    }

    /** Prepares a free voice to play a sound. */
    void load(Sound sound, @Nullable SoundStream stream) {
        playhead.load(sound, stream);
        seekFrame.set(0);
        paused = false;
        released = false;
        left = 0;
        right = 0;
        resting = true;
        begun = false;
    }

    void configure(Group group, float pan, float pitch, boolean looping, int priority) {
        // The far side falls as in constant-power panning; the near side stays, so the centre changes nothing.
        float far = (float) (Math.sqrt(2) * Math.sin((1 - Math.abs(pan)) * Math.PI / 4));
        this.panLeft = pan > 0 ? far : 1;
        this.panRight = pan < 0 ? far : 1;
        this.group = group;
        this.pitch = pitch;
        this.looping = looping;
        this.priority = priority;
    }

    void start() {
        state.set(WAITING);
    }

    /** Ends the voice: at once if it has not been heard, or else with the next block. */
    void release() {
        released = true;
        state.compareAndSet(WAITING, DONE);
    }

    void seek(double seconds) {
        Sound sound = sound();
        seekFrame.set((int) Math.min(sound.frames(), Math.round(seconds * sound.rate())));
    }

    double position() {
        int wanted = seekFrame.get();
        return (double) (wanted != NO_SEEK ? wanted : frame) / sound().rate();
    }

    Sound sound() {
        return playhead.sound();
    }

    Group group() {
        return group;
    }

    /** Returns the product of the voice's gains. It does not look at the samples. */
    float loudness() {
        return gain.target() * envelope.target() * group.gain();
    }

    boolean isLive() {
        int now = state.get();
        return (now == WAITING || now == MIXING) && !released;
    }

    boolean isFree() {
        return state.get() == FREE;
    }

    boolean isDone() {
        return state.get() == DONE;
    }

    /** Frees a voice that is done, and returns what ended it early, if anything did. */
    @Nullable
    RuntimeException recycle() {
        RuntimeException cause = fault;
        fault = null;
        owner = null;
        playhead.unload();
        state.set(FREE);
        return cause;
    }

    /** Takes a waiting voice over for the audio thread. */
    void admit() {
        if (state.get() == WAITING) {
            state.compareAndSet(WAITING, MIXING);
        }
    }

    /** Adds this voice's next block to the bus. */
    void mix(Bus bus) {
        if (state.get() != MIXING) {
            return;
        }
        try {
            if (mixBlock(bus)) {
                return;
            }
        } catch (RuntimeException e) {
            fault = e;
        }
        state.set(DONE);
    }

    /**
     * Mixes one block, and returns whether there is more to play. A stop, a pause or a seek first fades the voice out
     * for one block.
     */
    private boolean mixBlock(Bus bus) {
        Group in = group;
        boolean stopping = released;
        boolean held = paused || in.held;
        if (resting) {
            if (stopping || held) {
                return !stopping && envelope.target() > 0;
            }
            wake(in, bus);
        }
        boolean rests = stopping || held || seekFrame.get() != NO_SEEK;
        float shape = envelope.advance(bus.blockSeconds);
        float level = rests ? 0 : gain.advance(bus.blockSeconds) * shape * in.endGain;
        float endLeft = level * panLeft;
        float endRight = level * panRight;

        float scale = playhead.play(pitch, looping, bus);
        bus.add(playhead.sound().channels(), left * scale, endLeft * scale, right * scale, endRight * scale);
        left = endLeft;
        right = endRight;
        resting = rests;
        frame = playhead.frame();
        return !stopping
                && (rests && seekFrame.get() != NO_SEEK || !playhead.hasEnded())
                && (shape > 0 || envelope.target() > 0);
    }

    private void wake(Group in, Bus bus) {
        int wanted = seekFrame.get();
        if (wanted != NO_SEEK) {
            playhead.seek(wanted, looping, bus);
            frame = wanted;
            seekFrame.compareAndSet(wanted, NO_SEEK);
        }
        if (!begun && wanted == 0) {
            // A sound that plays from its start begins at full level, to keep its attack. From any other position it
            // fades in over one block.
            float level = gain.advance(0) * envelope.advance(0) * in.startGain;
            left = level * panLeft;
            right = level * panRight;
        }
        begun = true;
    }
}
