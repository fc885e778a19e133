package dev.kiln.core.testing.scenes;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.pack.Pack;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs the scenes of the canvas on one backend. The pack is that of {@link dev.kiln.core.testing.Samples}. */
public final class CanvasSuite {
    private CanvasSuite() {}

    public static List<Scene> scenes(Easel easel) {
        List<Scene> scenes = new ArrayList<>(new PictureScenes(easel).scenes());
        scenes.addAll(new OutlineScenes(easel).scenes());
        scenes.addAll(new FadedTextScenes(easel).scenes());
        scenes.addAll(new TriangleScenes(easel).scenes());
        scenes.addAll(new BatchScenes(easel).scenes());
        scenes.addAll(new SurfaceScenes(easel).scenes());
        return scenes;
    }

    /** Stops at the first failure, which may have left the canvas in the middle of a frame. */
    public static void run(
            Function<DeviceOptions, CheckedDevice> devices,
            DeviceOptions options,
            Pack pack,
            Consumer<Outcome> outcomes) {
        try (Easel easel = new Easel(new NullPlatform(Easel.SIDE, Easel.SIDE, devices), pack, options)) {
            for (Scene scene : scenes(easel)) {
                easel.reset();
                try {
                    scene.body().run();
                } catch (RuntimeException | AssertionError failure) {
                    outcomes.accept(new Outcome(scene, null, failure));
                    return;
                }
                outcomes.accept(new Outcome(scene, easel.player.shot(), null));
            }
        }
    }
}
