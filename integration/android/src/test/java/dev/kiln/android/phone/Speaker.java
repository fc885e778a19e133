package dev.kiln.android.phone;

import android.media.AudioTrack;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowAudioTrack;

/** A track that takes samples at about the pace of a device, and notes how loud they are. */
@Implements(AudioTrack.class)
public class Speaker extends ShadowAudioTrack {
    /** The track that was last written to. */
    public static volatile Speaker last;

    public volatile int writes;
    public volatile float peak;
    public volatile int underruns;
    public volatile int bufferFrames;
    public volatile boolean dead;

    @RealObject
    public AudioTrack track;

    @Implementation
    protected int write(float[] samples, int from, int count, int mode) {
        if (dead) {
            return AudioTrack.ERROR_DEAD_OBJECT;
        }
        float loudest = 0;
        for (int at = from; at < from + count; at++) {
            loudest = Math.max(loudest, Math.abs(samples[at]));
        }
        peak = loudest;
        writes++;
        last = this;
        LockSupport.parkNanos(count / 2 * 1_000_000_000L / 48_000);
        return count;
    }

    @Implementation
    protected int getUnderrunCount() {
        return underruns;
    }

    @Implementation
    protected int setBufferSizeInFrames(int frames) {
        bufferFrames = frames;
        return frames;
    }

    @Implementation
    protected int getBufferSizeInFrames() {
        return bufferFrames;
    }
}
