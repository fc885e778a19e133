package dev.kiln.android;

import static dev.kiln.android.phone.Phone.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.media.AudioAttributes;
import android.media.AudioManager;
import android.media.AudioTrack;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.android.phone.Speaker;
import dev.kiln.pack.sound.Sound;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowAudioManager;
import org.robolectric.util.ReflectionHelpers;

@RunWith(PhoneRunner.class)
@Config(sdk = {26, 34})
public class SoundTest {
    private final Probe probe = new Probe();
    private Phone phone;
    private ShadowAudioManager audio;

    @Before
    public void playATone() {
        phone = probe.launch();
        audio = shadowOf(phone.activity().getSystemService(AudioManager.class));
        assertThat(audio.getLastAudioFocusRequest())
                .as("the focus of a game with no sound")
                .isNull();
        probe.run(game -> game.mixer()
                .track(game.assets().load(Sound.KIND, "tone.wav"))
                .looping(true)
                .play());
        await("the tone", SoundTest::isHeard);
    }

    @After
    public void close() {
        phone.close();
        assertThat(Speaker.last.track.getState()).isEqualTo(AudioTrack.STATE_UNINITIALIZED);
    }

    private static boolean isHeard() {
        return Speaker.last != null && Speaker.last.peak > 0.1f;
    }

    @Test
    public void theTrackIsOfLowLatencyAndGrowsOnlyWhenItRunsDry() {
        Speaker speaker = Speaker.last;
        AudioAttributes attributes = ReflectionHelpers.getField(speaker.track, "mAttributes");
        assertThat(attributes.getUsage()).isEqualTo(AudioAttributes.USAGE_GAME);
        assertThat(attributes.getAllFlags() & AudioAttributes.FLAG_LOW_LATENCY).isNotZero();
        assertThat(speaker.bufferFrames).isEqualTo(512);
        speaker.underruns = 1;
        await("a larger buffer", () -> speaker.bufferFrames == 768);
    }

    @Test
    public void aPauseHoldsTheTrackAndGivesUpTheFocus() {
        phone.controller.pause();
        await("the track to pause", () -> Speaker.last.track.getPlayState() == AudioTrack.PLAYSTATE_PAUSED);
        assertThat(audio.getLastAbandonedAudioFocusRequest()).isNotNull();
        Speaker.last.peak = 0;
        phone.controller.resume();
        await("the tone", SoundTest::isHeard);
    }

    @Test
    public void aCallSilencesTheGameUntilItEnds() {
        AudioManager.OnAudioFocusChangeListener focus = audio.getLastAudioFocusRequest().listener;
        focus.onAudioFocusChange(AudioManager.AUDIOFOCUS_LOSS_TRANSIENT);
        int before = Speaker.last.writes;
        await("the mix to go on", () -> Speaker.last.writes > before + 2);
        assertThat(Speaker.last.peak).isZero();
        focus.onAudioFocusChange(AudioManager.AUDIOFOCUS_GAIN);
        await("the tone", SoundTest::isHeard);
    }

    @Test
    public void aDeadTrackIsReplaced() {
        Speaker first = Speaker.last;
        first.dead = true;
        await("a new track", () -> Speaker.last != first && isHeard());
    }
}
