package dev.kiln.android.internal.audio;

import android.media.AudioFocusRequest;
import android.media.AudioManager;
import android.os.Handler;

/** Whether the game may be heard. It may not during a call, or once the player has started other music. */
final class AudioFocus {
    private final AudioManager audio;
    private final AudioFocusRequest request;
    private volatile boolean held;

    AudioFocus(AudioManager audio, Handler thread) {
        this.audio = audio;
        request = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(TrackOutput.GAME)
                .setAcceptsDelayedFocusGain(true)
                .setOnAudioFocusChangeListener(this::changed, thread)
                .build();
    }

    /** Follows a change of focus. Ducking needs no handling, because the system lowers the volume itself. */
    private void changed(int change) {
        held = change != AudioManager.AUDIOFOCUS_LOSS && change != AudioManager.AUDIOFOCUS_LOSS_TRANSIENT;
    }

    void request() {
        held = audio.requestAudioFocus(request) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
    }

    void abandon() {
        audio.abandonAudioFocusRequest(request);
    }

    boolean isHeld() {
        return held;
    }
}
