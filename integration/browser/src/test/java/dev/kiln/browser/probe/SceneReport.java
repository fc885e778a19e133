package dev.kiln.browser.probe;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.testing.scenes.CanvasSuite;
import dev.kiln.core.testing.scenes.DeviceSuite;
import dev.kiln.core.testing.scenes.Outcome;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import java.util.Base64;
import java.util.function.Function;

/** Runs both suites of scenes. Each line is a name, and then a failure, a refusal or a picture. */
public final class SceneReport {
    private SceneReport() {}

    public static String of(Function<DeviceOptions, CheckedDevice> devices, Target backend, Pack scenes, Pack samples) {
        StringBuilder lines = new StringBuilder();
        DeviceOptions options = DeviceOptions.defaults().backend(backend).debug(true);
        new DeviceSuite(devices, options, scenes)
                .run(DeviceSuite.studios(), outcome -> lines.append("device." + line(outcome)));
        CanvasSuite.run(devices, options, samples, outcome -> lines.append("canvas." + line(outcome)));
        return lines.toString();
    }

    private static String line(Outcome outcome) {
        String result;
        if (outcome.failure() != null) {
            result = "failed: " + outcome.failure().toString().replace('\n', ' ');
        } else if (outcome.picture() == null) {
            result = "refused";
        } else {
            result = outcome.scene().alike()
                    ? "picture "
                            + Base64.getEncoder()
                                    .encodeToString(outcome.picture().rgba())
                    : "drawn";
        }
        return outcome.scene().name() + " " + result + "\n";
    }
}
