package dev.kiln.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.android.apk.Fixtures;
import dev.kiln.android.internal.gl.GlScreen;
import dev.kiln.android.phone.Display;
import dev.kiln.android.phone.Mesa;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.scenes.CanvasSuite;
import dev.kiln.core.testing.scenes.DeviceSuite;
import dev.kiln.core.testing.scenes.Outcome;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import java.util.ArrayList;
import java.util.List;
import org.junit.After;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;

/** The scenes of the device and of the canvas, through Android's bindings. Each checks its own pixels. */
@RunWith(PhoneRunner.class)
@Config(sdk = 34)
public class SceneSuiteTest {
    @After
    public void restoreTheDriver() {
        Mesa.version = 32;
    }

    @Test
    public void onGles32() {
        run(32, Target.GLES32);
    }

    @Test
    public void onGles30() {
        run(30, Target.GLES30);
    }

    @Test
    public void onGles20() {
        run(20, Target.GLES20);
    }

    private static void run(int version, Target backend) {
        Mesa.version = version;
        DeviceOptions options =
                DeviceOptions.defaults().backend(backend).debug(true).minimumLimits(true);
        List<Outcome> outcomes = new ArrayList<>();
        new DeviceSuite(new GlScreen()::openDevice, options, Pack.open(Fixtures.scenes()))
                .run(DeviceSuite.studios(), outcomes::add);
        CanvasSuite.run(new GlScreen()::openDevice, options, Pack.open(Fixtures.samples()), outcomes::add);

        for (Outcome outcome : outcomes) {
            if (outcome.failure() != null) {
                throw new AssertionError(outcome.scene().name(), outcome.failure());
            }
        }
        assertThat(outcomes.stream().filter(outcome -> outcome.picture() != null))
                .hasSizeGreaterThan(50);
        assertThat(Display.contextsAlive()).isZero();
    }
}
