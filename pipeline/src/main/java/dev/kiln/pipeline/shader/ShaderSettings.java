package dev.kiln.pipeline.shader;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import java.util.List;

/** The settings of shaders. */
public final class ShaderSettings {
    /** The targets that shaders are baked for, in {@link Target}'s order and never none. */
    public static final Setting<List<Target>> TARGETS = new Setting<>(
            "shader.targets",
            List.of(Target.VULKAN, Target.GL43, Target.GL33, Target.GLES32, Target.GLES30),
            ShaderSettings::targets);

    private ShaderSettings() {}

    private static List<Target> targets(Object value) {
        List<Target> targets = Values.list(value, each -> Values.choice(each, Target.class));
        if (targets.isEmpty()) {
            throw Values.refusal(value, "at least one target, such as \"vulkan\"");
        }
        return targets.stream().distinct().sorted().toList();
    }
}
