package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns shaderc's log into diagnostics. */
final class CompilerLog {
    private static final Pattern MESSAGE = Pattern.compile("(?m)^([^:\\n]*):(?:(-?\\d{1,9}):)? (error|warning): (.*)");
    private static final Pattern SUBJECT = Pattern.compile("^'(.*?)' : +(.*)");

    /** What glslang says of GLSL that was written for OpenGL. */
    private static final Pattern OPENGL_STYLE = Pattern.compile("non-opaque uniforms outside a block"
            + "|SPIR-V requires location|requires? layout\\(binding|for (Vulkan )?SPIR-V require version"
            + "|not allowed when using GLSL for Vulkan|compatibility profile"
            + "|'(gl_Frag(Color|Data)|gl_(Vertex|Instance)ID|gl_ModelView\\w*|gl_Vertex)' : undeclared"
            + "|'(attribute|varying)' :");

    private static final String LARGE_BINDING = "binding is too large";
    private static final List<String> NOISE =
            List.of("compilation terminated", "Missing entry point", "requires layout(binding");

    /** glslang says this of any {@code mediump} in desktop GLSL, which is the right way to write for ES targets. */
    private static final String PRECISION_NOTICE = "all default precisions are highp";

    private CompilerLog() {}

    static void report(String log, SourceSet sources, StageDiagnostics diagnostics) {
        // glslang drops a binding that is too large, and then misses it as if the source had none.
        if (OPENGL_STYLE.matcher(log).find() && !log.contains(LARGE_BINDING)) {
            reportOpenGlStyle(log, sources, diagnostics);
            return;
        }
        for (Matcher message = MESSAGE.matcher(log); message.find(); ) {
            Location where = locate(message, sources);
            // shaderc drops the list that should follow these words.
            String text = message.group(4).replace(": Possible extensions include:", "");
            Optional<BakeException> include = sources.failureIn(text);
            if (include.isPresent()) {
                diagnostics.error(include.get(), where);
                // The errors that follow are caused by the missing file.
                return;
            } else if (message.group(3).equals("warning")) {
                if (!text.contains(PRECISION_NOTICE)) {
                    diagnostics.warn(where, phrase(text), "check this line");
                }
            } else if (!diagnostics.failed() || NOISE.stream().noneMatch(text::contains)) {
                diagnostics.error(where, phrase(text), remedy(text));
            }
        }
    }

    private static String remedy(String text) {
        if (text.contains("entry point")) {
            return "add 'void main()'";
        } else if (text.contains(LARGE_BINDING)) {
            return "use a binding up to 65534";
        } else if (text.contains("targeted SPIR-V version")) {
            return "Kiln bakes for Vulkan 1.1, so do without it (ray queries need only GL_EXT_ray_query), or compile"
                    + " this yourself and pack the SPIR-V as a raw asset";
        }
        return text.contains("extension not requested") ? "add an #extension line" : "correct the GLSL";
    }

    /** Reports one error, where the compiler gives dozens for such a file. */
    private static void reportOpenGlStyle(String log, SourceSet sources, StageDiagnostics diagnostics) {
        Matcher message = MESSAGE.matcher(log);
        boolean found = false;
        while (!found && message.find()) {
            found = OPENGL_STYLE.matcher(message.group(4)).find();
        }
        Location where = found ? locate(message, sources) : sources.locate(SourceLine.UNKNOWN);
        diagnostics.error(
                where.file().at(Math.max(1, where.line()), 0),
                "this is OpenGL-style GLSL, and Kiln takes Vulkan GLSL"
                        + (found ? " (" + phrase(message.group(4)) + ")" : ""),
                "port it (start with '#version 450', put loose uniforms in a block, and give each input and output a"
                        + " layout(location = N) and each block and sampler a layout(binding = N)), or keep it as it is"
                        + " with kind = \"raw\"");
    }

    private static Location locate(Matcher message, SourceSet sources) {
        return sources.locate(
                new SourceLine(message.group(1), message.group(2) == null ? 0 : Integer.parseInt(message.group(2))));
    }

    /** {@code 'x' : undeclared identifier} reads better as {@code undeclared identifier: 'x'}. */
    static String phrase(String text) {
        Matcher parts = SUBJECT.matcher(text.strip());
        if (!parts.matches()) {
            return text.strip();
        }
        return parts.group(1).isEmpty() ? parts.group(2) : "'" + parts.group(1) + "': " + parts.group(2);
    }
}
