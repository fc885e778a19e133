package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.shader.compile.Keywords;
import dev.kiln.pipeline.kinds.shader.compile.Optimization;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;

/** The settings of shaders. */
public final class ShaderSettings {
    /** The targets that shaders are baked for, in {@link Target}'s order and never none. */
    public static final Setting<List<Target>> TARGETS = new Setting<>(
            "shader.targets",
            List.of(Target.VULKAN, Target.GL43, Target.GL33, Target.GLES32, Target.GLES30),
            ShaderSettings::targets);

    static final Setting<List<Folder>> INCLUDE = Setting.folders("shader.include");
    static final Setting<Map<String, String>> DEFINES =
            new Setting<>("shader.defines", Map.of(), ShaderSettings::defines);
    static final Setting<Optimization> OPTIMIZE = Setting.choice("shader.optimize", Optimization.NONE);
    static final Setting<Boolean> DEBUG = Setting.flag("shader.debug", false);

    /** The vertex stages that a fragment stage is drawn with; if not set, the one of its stem. */
    static final Setting<List<String>> VERTEX = Setting.list("shader.vertex", List.of(), Values::text);

    static final List<Setting<?>> ALL =
            List.of(TARGETS, INCLUDE, DEFINES, OPTIMIZE, DEBUG, VERTEX, JavaNames.PACKAGE, JavaNames.NAME);

    /** LWJGL copies each macro to its native stack, which is small. */
    private static final int MAX_DEFINE_LENGTH = 4096;

    private ShaderSettings() {}

    private static List<Target> targets(Object value) {
        List<Target> targets = Values.list(value, each -> Values.choice(each, Target.class));
        if (targets.isEmpty()) {
            throw Values.refusal(value, "at least one target, such as \"vulkan\"");
        }
        return targets.stream().distinct().sorted().toList();
    }

    private static Map<String, String> defines(Object value) {
        Map<String, String> defines = Values.table(value, ShaderSettings::replacement);
        for (String name : defines.keySet()) {
            if (!Keywords.isMacroName(name) || name.length() > MAX_DEFINE_LENGTH) {
                throw new BakeException(
                        "cannot define '" + name + "'",
                        "use letters, digits and single underscores, and not GL_ or KILN_ first");
            }
        }
        return defines;
    }

    private static String replacement(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        } else if (value instanceof Long) {
            return value.toString();
        } else if (value instanceof Double number && Float.isFinite(number.floatValue())) {
            // Double.toString differs between JDKs.
            String digits = new BigDecimal(number)
                    .round(new MathContext(15))
                    .stripTrailingZeros()
                    .toPlainString();
            return digits.contains(".") ? digits : digits + ".0";
        } else if (value instanceof String text
                && text.length() <= MAX_DEFINE_LENGTH
                && text.chars().allMatch(c -> c >= ' ' && c != '\\')
                && !text.contains("/*")) {
            return text;
        }
        throw Values.refusal(value, "a number, true, false, or one line of GLSL with no backslash or open comment");
    }
}
