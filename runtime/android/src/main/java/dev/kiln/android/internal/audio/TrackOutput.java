package dev.kiln.android.internal.audio;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;
import android.os.Handler;
import android.os.Process;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a low-latency track from a thread of its own, one burst of the device's at a time. The track's buffer starts at
 * two bursts, and grows by one whenever it has run dry.
 */
public final class TrackOutput implements AudioOutput {
    static final AudioAttributes GAME = new AudioAttributes.Builder()
            .setUsage(AudioAttributes.USAGE_GAME)
            .setContentType(AudioAttributes.CONTENT_TYPE_MUSIC)
            .build();

    private static final int CHANNELS = 2;
    private static final int USUAL_BURST = 256;
    private static final long SECOND = 1_000_000_000;

    /** The buffer may grow to one second divided by this. */
    private static final int BUFFERS_A_SECOND = 10;

    private final AudioFocus focus;
    private final int burst;
    private volatile boolean playing;
    private volatile boolean closed;
    private volatile boolean unplugged;
    private @Nullable Thread feeder;

    /** @param thread the game's, on which all calls come */
    public TrackOutput(AudioManager audio, Handler thread) {
        focus = new AudioFocus(audio, thread);
        String frames = audio.getProperty(AudioManager.PROPERTY_OUTPUT_FRAMES_PER_BUFFER);
        burst = frames != null && frames.matches("[1-9]\\d{0,3}") ? Integer.parseInt(frames) : USUAL_BURST;
    }

    @Override
    public void start(Mixer mixer) throws IOException {
        feeder = new Thread(new Feeder(mixer, open(mixer.options())), "kiln-audio");
        feeder.start();
        play(true);
    }

    private AudioTrack open(MixerOptions options) throws IOException {
        boolean isFloat = options.sampleType() == MixerOptions.SampleType.FLOAT;
        int frames = Math.max(2 * burst, options.rate() / BUFFERS_A_SECOND);
        try {
            AudioTrack track = new AudioTrack.Builder()
                    .setAudioAttributes(GAME)
                    .setAudioFormat(new AudioFormat.Builder()
                            .setEncoding(isFloat ? AudioFormat.ENCODING_PCM_FLOAT : AudioFormat.ENCODING_PCM_16BIT)
                            .setSampleRate(options.rate())
                            .setChannelMask(AudioFormat.CHANNEL_OUT_STEREO)
                            .build())
                    .setPerformanceMode(AudioTrack.PERFORMANCE_MODE_LOW_LATENCY)
                    .setBufferSizeInBytes(frames * CHANNELS * (isFloat ? Float.BYTES : Short.BYTES))
                    .build();
            track.setBufferSizeInFrames(2 * burst);
            return track;
        } catch (UnsupportedOperationException | IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Plays, or pauses the sound and gives up the audio focus. Playing again asks for the focus again. */
    public void play(boolean on) {
        playing = on && feeder != null && !closed;
        if (playing) {
            focus.request();
        } else {
            focus.abandon();
        }
        LockSupport.unpark(feeder);
    }

    @Override
    public boolean isUnplugged() {
        return unplugged;
    }

    @Override
    public void close() {
        closed = true;
        play(false);
        try {
            if (feeder != null) {
                feeder.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The audio thread, which alone touches the track. */
    private final class Feeder implements Runnable {
        private final Mixer mixer;
        private final float[] floats = new float[burst * CHANNELS];
        private final short[] shorts = new short[burst * CHANNELS];
        private @Nullable AudioTrack track;
        private int underruns;
        private int unheardFrames;

        Feeder(Mixer mixer, AudioTrack track) {
            this.mixer = mixer;
            this.track = track;
        }

        @Override
        public void run() {
            Process.setThreadPriority(Process.THREAD_PRIORITY_URGENT_AUDIO);
            while (!closed) {
                if (playing) {
                    feed();
                } else {
                    if (track != null) {
                        track.pause();
                    }
                    LockSupport.park();
                }
            }
            release();
        }

        /**
         * Mixes and writes one burst. Without the audio focus it writes silence, so that the game's tracks keep time
         * and end.
         */
        private void feed() {
            boolean isFloat = mixer.options().sampleType() == MixerOptions.SampleType.FLOAT;
            if (isFloat) {
                mixer.mix(floats, burst);
            } else {
                mixer.mix(shorts, burst);
            }
            if (!focus.isHeld()) {
                Arrays.fill(floats, 0);
                Arrays.fill(shorts, (short) 0);
            }
            if (track == null) {
                goOnUnheard();
                return;
            }
            if (track.getPlayState() != AudioTrack.PLAYSTATE_PLAYING) {
                track.play();
            }
            int written = isFloat
                    ? track.write(floats, 0, floats.length, AudioTrack.WRITE_BLOCKING)
                    : track.write(shorts, 0, shorts.length, AudioTrack.WRITE_BLOCKING);
            if (written < 0) {
                // The audio server has restarted, or the sound takes a new route.
                release();
                unheardFrames = 0;
            } else if (track.getUnderrunCount() > underruns) {
                underruns = track.getUnderrunCount();
                track.setBufferSizeInFrames(track.getBufferSizeInFrames() + burst);
            }
        }

        /**
         * Stands in for a missing track by waiting as long as the burst would have played. It tries to open a new track
         * at once, and then once a second.
         */
        private void goOnUnheard() {
            int rate = mixer.options().rate();
            LockSupport.parkNanos(burst * SECOND / rate);
            if (unheardFrames == 0) {
                try {
                    track = open(mixer.options());
                    underruns = 0;
                    unplugged = false;
                } catch (IOException stillGone) {
                    unplugged = true;
                }
            }
            unheardFrames = unheardFrames >= rate ? 0 : unheardFrames + burst;
        }

        private void release() {
            if (track != null) {
                track.release();
                track = null;
            }
        }
    }
}
