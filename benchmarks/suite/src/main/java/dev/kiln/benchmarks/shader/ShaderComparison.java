package dev.kiln.benchmarks.shader;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Both sides make SPIR-V, reflection and four dialects of GLSL from 300 distinct stages, on all cores, and are timed as
 * whole processes. The script does no lowering and validates no GLSL.
 */
public final class ShaderComparison implements Comparison {
    private static final int COPIES = 75;
    private static final int TARGET = 8;

    private static final String SCRIPT = """
            glslc %s "$0" -o "$0.spv" && spirv-cross "$0.spv" --reflect --output "$0.json" &&
            for dialect in "430 --no-es" "330 --no-es" "320 --es" "300 --es"; do
              spirv-cross "$0.spv" --version $dialect --output "$0.out" || exit 1
            done""";

    private static final String LIGHTING = """
            vec3 lit(vec3 normal, vec3 toLight, vec3 color) { return color * max(dot(normal, normalize(toLight)), 0.0); }
            """;

    /** Each has a place for a number that makes its copies differ. */
    private static final Map<String, String> STAGES =
            Map.of("sprite.vert", """
            layout(push_constant) uniform View { mat4 projection; };
            layout(location = 0) in vec4 corner;
            layout(location = 0) out vec2 uv;
            void main() { uv = corner.zw; gl_Position = projection * vec4(corner.xy, %d, 1); }
            """, "sprite.frag", """
            layout(binding = 0) uniform sampler2D page;
            layout(location = 0) in vec2 uv;
            layout(location = 0) out vec4 color;
            void main() { color = texture(page, uv + %d); }
            """, "mesh.vert", """
            layout(binding = 0) uniform Scene { mat4 projection; mat4 bones[32]; };
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec4 joints;
            layout(location = 2) in vec4 weights;
            layout(location = 0) out vec3 world;
            void main() {
                mat4 skin = mat4(%d);
                for (int i = 0; i < 4; i++) skin += bones[int(joints[i])] * weights[i];
                world = (skin * vec4(position, 1)).xyz;
                gl_Position = projection * vec4(world, 1);
            }
            """, "mesh.frag", """
            #include "lighting.glsl"
            struct Light { vec3 at; vec3 color; };
            layout(binding = 1) uniform Lights { Light lights[8]; };
            layout(location = 0) in vec3 world;
            layout(location = 0) out vec4 color;
            void main() {
                vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
                color = vec4(%d);
                for (int i = 0; i < 8; i++) color.rgb += lit(normal, lights[i].at - world, lights[i].color);
            }
            """);

    /** For {@link java.util.ServiceLoader}. */
    public ShaderComparison() {}

    @Override
    public String name() {
        return "shaders";
    }

    @Override
    public void run(Bench bench) throws Exception {
        // The script leaves its output beside its input, where Kiln would pack it.
        writeStages(bench.scratch().resolve("ours"));
        Path list = Files.write(
                bench.scratch().resolve("stages.txt"),
                writeStages(bench.scratch().resolve("theirs")));
        compare(bench, list, "none", "-O0");
        compare(bench, list, "performance", "-O");
    }

    private static void compare(Bench bench, Path list, String optimize, String flag) throws Exception {
        ProcessBuilder kiln =
                bench.kiln("bake", "ours", "-o", "out.kpak", "--no-cache", "--set", "shader.optimize=" + optimize);
        ProcessBuilder script = bench.command(
                        "xargs",
                        "-P" + Runtime.getRuntime().availableProcessors(),
                        "-n1",
                        "sh",
                        "-c",
                        SCRIPT.formatted(flag))
                .redirectInput(list.toFile());
        double ours = bench.seconds(3, () -> bench.run(kiln));
        double theirs = bench.seconds(1, () -> bench.run(script));
        bench.atLeast(
                COPIES * STAGES.size() + " stages, times faster than glslc " + flag + " + spirv-cross",
                theirs / ours,
                TARGET,
                Bench.time(ours) + " against " + Bench.time(theirs));
    }

    private static List<String> writeStages(Path root) throws IOException {
        List<String> files = new ArrayList<>();
        for (int copy = 0; copy < COPIES; copy++) {
            Path folder = Files.createDirectories(root.resolve("copy" + copy));
            Files.writeString(folder.resolve("lighting.glsl"), LIGHTING);
            for (Map.Entry<String, String> stage : STAGES.entrySet()) {
                String text = "#version 450\n" + stage.getValue().formatted(copy);
                files.add(
                        Files.writeString(folder.resolve(stage.getKey()), text).toString());
            }
        }
        return files;
    }
}
