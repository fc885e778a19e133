package dev.kiln.pipeline.kinds.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells from a file's name which stage it is. */
final class StageFiles {
    private static final int HEAD_BYTES = 8192;
    private static final String GLSL = ".glsl";
    private static final Pattern VERSION = Pattern.compile("(?m)^[^/\\n#]*#[ \\t]*version\\b");

    private static final Map<String, Stage> STAGES =
            Map.of("vert", Stage.VERTEX, "frag", Stage.FRAGMENT, "comp", Stage.COMPUTE);

    private static final Map<String, String> OTHER_STAGES = Map.ofEntries(
            Map.entry("geom", "geometry"),
            Map.entry("tesc", "tessellation"),
            Map.entry("tese", "tessellation"),
            Map.entry("mesh", "mesh"),
            Map.entry("task", "mesh"),
            Map.entry("rgen", "ray tracing"),
            Map.entry("rint", "ray tracing"),
            Map.entry("rahit", "ray tracing"),
            Map.entry("rchit", "ray tracing"),
            Map.entry("rmiss", "ray tracing"),
            Map.entry("rcall", "ray tracing"));

    private StageFiles() {}

    /** A game may well have a model that is called .mesh, or an include that is called common.frag.glsl. */
    static Claim claim(SourceFile file) {
        String extension = stageExtension(file.name());
        boolean named = STAGES.containsKey(extension) || OTHER_STAGES.containsKey(extension);
        if (STAGES.containsKey(file.extension())
                || named
                        && VERSION.matcher(new String(file.head(HEAD_BYTES), ISO_8859_1))
                                .find()) {
            return Claim.ASSET;
        }
        return file.extension().equals("glsl") ? Claim.SUPPORT : Claim.NONE;
    }

    /** A file that {@code kind = "shader"} sends here may have its stage before any extension: {@code a.vert.txt}. */
    static Stage stageOf(SourceFile file) {
        String other = OTHER_STAGES.get(stageExtension(file.name()));
        if (other != null) {
            throw new BakeException(
                    file.at(1, 0),
                    "this is a " + other + " stage, and Kiln bakes only vertex, fragment and compute stages",
                    "exclude it, or keep it as it is with kind = \"raw\"");
        }
        String[] parts = file.name().toLowerCase(Locale.ROOT).split("\\.");
        for (int i = parts.length - 1; i > 0; i--) {
            Stage stage = STAGES.get(parts[i]);
            if (stage != null) {
                return stage;
            }
        }
        throw new BakeException("the name does not tell which stage this is", "end it in .vert, .frag or .comp");
    }

    /** A stage's name less its extension: {@code a} for {@code a.vert} and for {@code a.vert.glsl}. */
    static String stem(String name) {
        return name.substring(0, Math.max(0, withoutGlsl(name).lastIndexOf('.')));
    }

    /** The name of another stage of the same stem, in the same style. */
    static String sibling(String name, String extension) {
        return stem(name) + "." + extension + name.substring(withoutGlsl(name).length());
    }

    private static String stageExtension(String name) {
        String bare = withoutGlsl(name);
        return bare.contains(".") ? bare.substring(bare.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static String withoutGlsl(String name) {
        int start = name.length() - GLSL.length();
        return name.regionMatches(true, start, GLSL, 0, GLSL.length()) ? name.substring(0, start) : name;
    }
}
