package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.Slow;
import dev.kiln.testing.Waves;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** What reaches the speakers is what the mixer gives on a JVM. A busy machine makes pauses, so silence is left out. */
@Slow
class SoundTest extends ProbeFixture {
    /** Listens to whatever is connected to the speakers. */
    private static final String RECORDER = """
            window.heard = [];
            const Worklet = AudioWorkletNode;
            const connect = AudioNode.prototype.connect;
            AudioNode.prototype.connect = async function (destination) {
              connect.call(this, destination);
              await this.context.audioWorklet.addModule(URL.createObjectURL(new Blob([`
                registerProcessor("recorder", class extends AudioWorkletProcessor {
                  process([[left, right]]) {
                    const frames = Array.from(left ?? [], (sample, at) => [sample, right[at]]);
                    this.port.postMessage(frames.filter(frame => frame[0] || frame[1]).flat());
                    return true;
                  }
                })`], {type: "text/javascript"})));
              const recorder = new Worklet(this.context, "recorder", {numberOfOutputs: 0});
              recorder.port.onmessage = ({data}) => {
                window.recorded = this.constructor.name;
                heard.push(...data);
              };
              connect.call(this, recorder);
            };
            """;

    @Test
    void fromTheFirstGestureAWorkletPlaysPcmVorbisAndOpus() throws Exception {
        try (AutoCloseable prepared = browser.prepare(RECORDER)) {
            play();
        }
        assertThat(start()).isEqualTo("AudioWorkletNode");
        assertThat(heard("pcm.wav")).isEqualTo(mixed("pcm.wav"));
        assertThat(heard("vorbis.ogg")).isEqualTo(mixed("vorbis.ogg"));
        // The desktop has libopus, whose arithmetic is in floats.
        assertThat(Waves.clarity(heard("opus.wav"), mixed("opus.wav"))).isGreaterThan(50);
        assertThat(Waves.clarity(heard("compact.wav"), mixed("compact.wav"))).isGreaterThan(50);
    }

    @Test
    void beforeAGestureSoundsRunTheirCourseUnheard() throws Exception {
        try (AutoCloseable prepared = browser.prepare(RECORDER)) {
            play();
        }
        browser.ask("play", "pcm.wav");
        browser.await("the sound ends", () -> browser.ask("sounds").equals("0"));
        assertThat(browser.run("return kiln.speakers.context.state")).isEqualTo("suspended");
        start();
        assertThat(browser.run("return heard.length")).isEqualTo(0L);
    }

    @Test
    void aPageWithoutWorkletsStillHasSound() throws Exception {
        try (AutoCloseable prepared = browser.prepare(RECORDER + "delete window.AudioWorkletNode;")) {
            play();
        }
        assertThat(start()).isEqualTo("ScriptProcessorNode");
        browser.ask("play", "pcm.wav");
        browser.await("something is heard", () -> browser.is("heard.some(sample => sample > 0.4)"));
    }

    /** Makes a gesture, and gives the kind of node that plays. */
    private static Object start() {
        browser.driver.findElement(By.id("stage")).click();
        browser.await("sound starts", () -> browser.is("window.recorded"));
        return browser.run("return recorded");
    }

    private static float[] heard(String name) {
        browser.run("heard.length = 0");
        browser.ask("play", name);
        int length = mixed(name).length;
        browser.await(name + " is heard", () -> browser.is("heard.length >= " + length));
        byte[] bytes = Base64.getDecoder()
                .decode(
                        (String)
                                browser.run(
                                        "return btoa(Array.from(new Uint8Array(new Float32Array(heard).buffer), b => String.fromCharCode(b)).join(''))"));
        float[] samples = new float[bytes.length / Float.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(samples);
        return samples;
    }

    private static float[] mixed(String name) {
        float[] all = new float[4 * ProbeSite.SOUND_FRAMES];
        try (Mixer mixer = new Mixer(MixerOptions.defaults(), OpusDecoder::plain, warning -> {})) {
            mixer.play(probe.bakery().pack().get(Sound.KIND.key(name)).preloaded(OpusDecoder::plain));
            mixer.mix(all, all.length / 2);
        }
        FloatBuffer sounding = FloatBuffer.allocate(all.length);
        for (int at = 0; at < all.length; at += 2) {
            if (all[at] != 0 || all[at + 1] != 0) {
                sounding.put(all, at, 2);
            }
        }
        assertThat(sounding.position()).isGreaterThan(ProbeSite.SOUND_FRAMES);
        return Arrays.copyOf(sounding.array(), sounding.position());
    }
}
