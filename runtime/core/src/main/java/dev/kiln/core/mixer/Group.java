package dev.kiln.core.mixer;

import dev.kiln.core.internal.mixing.Fader;

/** Tracks that share a volume control and pause together, such as all music. Any thread may call. */
public final class Group {
    final VoicePool voices;
    final Fader fader = new Fader();
    private volatile boolean paused;

    // Only the audio thread uses these: the gain times the master's, at the start and the end of the present block.
    float startGain;
    float endGain;
    boolean held;

    Group(VoicePool voices) {
        this.voices = voices;
    }

    /** The gain that was set, or that a fade leads to. */
    public float gain() {
        return fader.target();
    }

    /** Multiplies the gain of the group's tracks; 1 at first. */
    public Group gain(float gain) {
        return fadeTo(gain, 0);
    }

    /** Moves the gain evenly from where it is. */
    public Group fadeTo(float gain, double seconds) {
        synchronized (voices) {
            fader.fadeTo(ParameterRanges.gain(gain), ParameterRanges.duration(seconds));
        }
        return this;
    }

    /** Pauses the group's tracks, including those that start later. */
    public void pause() {
        paused = true;
    }

    /** Undoes {@link #pause}. A track that was paused by itself stays so. */
    public void resume() {
        paused = false;
    }

    /** Whether the group is paused. */
    public boolean isPaused() {
        return paused;
    }

    /** Stops all of the group's tracks. */
    public void stop() {
        voices.stop(this);
    }

    /**
     * Works out this block's gains. The audio thread calls this for the master first, and then for every other group.
     */
    void advance(double seconds, Group master) {
        boolean isMaster = this == master;
        startGain = fader.advance(0) * (isMaster ? 1 : master.startGain);
        endGain = fader.advance(seconds) * (isMaster ? 1 : master.endGain);
        held = paused || !isMaster && master.held;
    }
}
