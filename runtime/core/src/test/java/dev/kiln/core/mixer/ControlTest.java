package dev.kiln.core.mixer;

import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.BakedSounds;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ControlTest extends MixerFixture {
    private static final float[] RAMP = signal(30_000, i -> i * STEP);

    @Test
    void stoppingPausingSeekingAndRestartingDoNotClick() {
        Track track = mixer.track(level(0.5)).play();
        float last = mix(BLOCK)[0][BLOCK - 1];
        for (Runnable change : List.<Runnable>of(
                track::pause,
                track::resume,
                () -> track.seek(0.5),
                () -> track.pan(1),
                () -> track.pan(0),
                mixer.master()::pause,
                mixer.master()::resume,
                track::stop,
                () -> track.seek(0.1).play(),
                mixer.effects()::stop)) {
            change.run();
            for (float sample : mix(3 * BLOCK)[0]) {
                assertThat(Math.abs(sample - last)).isLessThanOrEqualTo(0.501f / BLOCK);
                last = sample;
            }
        }
        assertThat(mixer.playingCount()).isZero();
    }

    @Test
    void seekingGoesToTheFrame() {
        Track track = mixer.track(sound(RAMP)).play();
        mix(BLOCK);

        assertThat(track.seek(0.25).position()).isEqualTo(0.25);
        assertThat(mix(3 * BLOCK)[0][2 * BLOCK]).isEqualTo(RAMP[12_000 + BLOCK]);
        track.seek(99);
        mix(2 * BLOCK);
        assertThat(track.isPlaying()).isFalse();
    }

    @Test
    void pausingEverythingHoldsEachTrackAndLeavesItsOwnPauseAlone() {
        Track running = mixer.track(sound(RAMP)).group(mixer.createGroup()).play();
        Track paused = mixer.track(level(0.5)).play();
        paused.pause();
        mix(BLOCK);
        mixer.master().pause();
        mix(BLOCK);

        assertThat(mix(20 * BLOCK)[0]).containsOnly(0);
        assertThat(running.position()).isEqualTo(2.0 * BLOCK / RATE);
        mixer.master().resume();
        assertThat(settled()).isEqualTo(RAMP[4 * BLOCK - 1]);
        assertThat(paused.isPaused()).isTrue();
    }

    @Test
    void atTheLimitTheLowestPriorityGoesThenTheQuietestThenTheOldest() {
        mixer = mixer(MixerOptions.defaults().voices(4));
        Sound sound = level(0.125);
        Track oldest = mixer.track(sound).play();
        Track newer = mixer.track(sound).play();
        Track quiet = mixer.track(sound).gain(0.5f).play();
        Track lowly = mixer.track(sound).priority(0).gain(2).play();
        mix(BLOCK);

        for (Track dropped : List.of(lowly, quiet, oldest)) {
            assertThat(dropped.isPlaying()).isTrue();
            mixer.track(sound).play();
            assertThat(dropped.isPlaying()).isFalse();
        }
        mixer.play(sound, 4, 0, 1);
        assertThat(newer.isPlaying()).isTrue();
        assertThat(settled()).isEqualTo(0.5f);
    }

    @Test
    void anyNumberOfSoundsMayBeStartedBetweenTwoBlocks() {
        Sound sound = level(1.0 / 128);
        for (int i = 0; i < 5000; i++) {
            mixer.play(sound);
        }
        Track last = mixer.track(sound).play();

        assertThat(last.isPlaying()).isTrue();
        assertThat(settled()).isEqualTo(0.5f);
    }

    @Test
    void aTrackThatEndedCannotTouchTheSoundThatGotItsVoice() {
        Track ended = mixer.track(sound(new float[10])).play();
        mix(BLOCK);
        mixer.play(level(0.5));
        ended.gain(0).pan(1).stop();

        assertThat(settled()).isEqualTo(0.5f);
    }

    @Test
    void aTrackFollowsItsHandleToAReloadedSound() {
        AtomicReference<Sound> handle = new AtomicReference<>(level(0.5));
        Track track = mixer.track(handle::get).gain(0.5f).play();
        mix(4 * BLOCK);
        handle.set(sound(RAMP));
        mixer.update();

        assertThat(settled()).isEqualTo(RAMP[6 * BLOCK - 1] / 2);
        assertThat(track.isPlaying()).isTrue();
    }

    @Test
    void aTrackPlaysOnWhenItsHandleIsReleased() {
        AtomicReference<Sound> handle = new AtomicReference<>(level(0.5));
        Track track = mixer.track(() -> Optional.ofNullable(handle.get()).orElseThrow(IllegalStateException::new))
                .play();
        handle.set(null);
        mixer.update();

        assertThat(settled()).isEqualTo(0.5f);
        assertThat(track.isPlaying()).isTrue();
    }

    @Test
    void aFadeSetsOutFromWhatWasSetJustBeforeIt() {
        Sound sound = level(0.5);
        for (Supplier<Track> start : List.<Supplier<Track>>of(
                () -> mixer.track(sound).gain(0).play().fadeTo(0.5f, 0.5),
                () -> {
                    Track track = mixer.track(sound).gain(0.5f).play();
                    track.fadeOut(0.5);
                    return track;
                },
                () -> mixer.track(sound)
                        .group(mixer.music().fadeTo(0, 0).fadeTo(0.5f, 0.5))
                        .play())) {
            mixer = mixer(MixerOptions.defaults());
            Track track = start.get();

            assertThat(mix(RATE / 2 - BLOCK)[0][RATE / 4]).isCloseTo(0.125f, within(1e-4f));
            assertThat(track.isPlaying()).isTrue();
        }
    }

    @Test
    void aSoundThatStartsInTheMiddleOfABlockIsNotHeardInAGroupThatWasMutedFirst() {
        Sound loud = level(0.5);
        Sound silence = sounds.bake(wave(RATE, new float[RATE]), "sound.format=opus");
        PacketDecoder opus = OpusDecoder.plain(1);
        PacketDecoder interrupted = new PacketDecoder() {
            @Override
            public int decode(ByteBuffer packet, float[][] channels) {
                return opus.decode(packet, channels);
            }

            @Override
            public void reset() {
                mixer.track(loud).group(mixer.music().gain(0)).play();
            }
        };
        mixer = new Mixer(MixerOptions.defaults(), channels -> interrupted, warnings::add);
        mixer.play(silence);

        assertThat(mix(3 * BLOCK)[0]).containsExactly(new float[3 * BLOCK], within(1e-3f));
        assertThat(mixer.playingCount()).isEqualTo(2);
    }

    @Test
    void damagedPacketsSilenceThatTrackOnlyAndAreReportedOnce() {
        ByteBuffer payload = sounds.payload(wave(RATE, tone(440, RATE, RATE)), "sound.format=opus");
        Sound damaged = BakedSounds.view(payload.putLong(payload.limit() / 2, 0));
        Track first = mixer.track(damaged).play();
        mixer.play(damaged);
        mixer.track(level(0.25)).looping(true).play();
        mix(RATE * 3 / 4);
        mixer.update();

        assertThat(first.isPlaying()).isFalse();
        assertThat(settled()).isEqualTo(0.25f);
        assertThat(warnings).singleElement().asString().contains("'a.wav' was silenced", "fails its checksum");
    }

    @Test
    void notANumberIsRefusedByName() {
        Track track = mixer.track(level(0.5));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> track.pitch(Float.NaN))
                .withMessageContaining("pitch");
    }

    @Test
    void mixingAndFiringEffectsAllocateNothing() {
        Sound blip = sound(tone(440, RATE, 500));
        byte[] vorbis = ffmpeg(wave(8000, music(1, 81_000)), "-f ogg -c:a libvorbis");
        Track music = mixer.track(sounds.bake(vorbis, "sound.loop=[0, 3000]"))
                .looping(true)
                .play();
        float[] samples = new float[2 * 800];
        Allocations.assertNone(() -> {
            for (int frame = 0; frame < 30; frame++) {
                mixer.play(blip, 1, 0.3f, 1.1f);
                music.gain(frame % 2);
                mixer.update();
                mixer.mix(samples, 800);
            }
        });
        assertThat(music.isPlaying()).isTrue();
    }

    @Test
    void mixingGoesOnWhileTheGameHoldsItsLocks() throws Exception {
        mixer.play(level(0.5));
        synchronized (mixer) {
            synchronized (mixer.master().voices) {
                assertThat(CompletableFuture.supplyAsync(this::settled).get(60, TimeUnit.SECONDS))
                        .isEqualTo(0.5f);
            }
        }
    }

    @Test
    void noVoiceIsLostWhenBothThreadsRunAtOnce() {
        mixer = mixer(MixerOptions.defaults().voices(4));
        Sound blip = sound(tone(440, RATE, 600));
        AtomicBoolean running = new AtomicBoolean(true);
        CompletableFuture<Void> audio = CompletableFuture.runAsync(() -> {
            while (running.get()) {
                mix(BLOCK);
            }
        });
        Track track = mixer.track(blip);
        List<Runnable> actions = List.of(
                () -> mixer.play(blip),
                track::play,
                track::stop,
                track::pause,
                track::resume,
                mixer::update,
                () -> track.seek(0.01),
                () -> track.fadeOut(0.001));
        new Random(1).ints(300_000, 0, actions.size()).forEach(action -> actions.get(action)
                .run());
        running.set(false);
        audio.join();
        mixer.master().stop();
        mix(2 * BLOCK);
        mixer.update();

        assertThat(mixer.master().voices.all).allMatch(Voice::isFree);
        assertThat(warnings).isEmpty();
    }
}
