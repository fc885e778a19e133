package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pipeline.kinds.shader.Glsl.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What would keep the native compilers busy for good, or crash them, is refused at its line before they see it. */
class BoundsTest {
    private static final String GROWS = "grows past 1048576 tokens";
    private static final String DOUBLING = "#define M0 x\n" + chain(30, "#define M%2$d M%1$d M%1$d\n");

    private Bakery bakery;

    @BeforeEach
    void makeBakery(@TempDir Path folder) {
        bakery = new Bakery(folder).set(ALL_TARGETS);
    }

    static Stream<Arguments> runaways() {
        String twice = "#define D(x) x x\n";
        String nested = "D(".repeat(30) + "1" + ")".repeat(30);
        return Stream.of(
                arguments(GROWS, 34, DOUBLING, "M30"),
                arguments(GROWS, 33, DOUBLING + "#if M30\n#endif", ""),
                arguments(GROWS, 34, DOUBLING + "#if KILN_GLES20 && defined(VULKAN) && 1 << 2 == 4\nM30\n#endif", ""),
                arguments(GROWS, 34, DOUBLING.replace("M0 x", "M0"), "M30"),
                arguments(GROWS, 4, twice, nested),
                arguments(GROWS, 4, twice + "#define CALL D", nested.replace("D", "CALL")),
                arguments(GROWS, 4, twice, nested.replace("(", "\n(\n")),
                arguments(GROWS, 34, DOUBLING + "#define PASTE(a, b) a##b", "PASTE(M, 30)"),
                arguments("nested more than 256", 3, "#define D(x) x", "D(".repeat(300) + ")".repeat(300)),
                arguments("more than 4096 tokens", 2, "#if " + "(".repeat(500_000) + "1\n#endif", ""),
                arguments("nested more than 1024", 3, "", "(".repeat(100_000)),
                arguments("more than 8192 operators", 3, "", "result = result" + " + result".repeat(100_000) + ";"),
                arguments("more than 8192 operators", 3, "", "result" + ", result".repeat(100_000) + ";"),
                arguments("more than 16384 basic blocks", 3, "", "if (result.x > 0.0) discard;".repeat(9000)),
                arguments(
                        "more than 4096 members",
                        15,
                        "struct S0 { float a; };\n" + chain(40, "struct S%2$d { S%1$d a, b; };\n"),
                        "S40 s;"),
                arguments(
                        "more than 65536 elements",
                        44,
                        "struct S0 { float a; };\n" + chain(40, "struct S%2$d { S%1$d a[2]; };\n"),
                        "S40 s, t; result = vec4(s == t);"),
                arguments("more than 65536 elements", 3, "const int N = 1 << 27;", "float b, a[N]; a == a;"),
                arguments("more than 65536 elements", 3, "", "highp float[10000][10000] a; a == a;"),
                arguments(
                        "calls unfold",
                        44,
                        "void f0() {}\n" + chain(40, "void f%2$d() { f%1$d(); f%1$d(); }\n"),
                        "f40();"),
                arguments("256 deep", 3, "void f0() {}" + chain(300, "void f%2$d() { f%1$d(); }"), "f300();"),
                arguments("gles20 has no copies of very long", 3, "", "float a[9000], b[9000]; a = b;"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("runaways")
    void aStageThatRunsAwayIsRefusedAtItsLine(String cause, int line, String declarations, String body) {
        assertThat(bakery.put("a.frag", fragment(declarations, body)).errors())
                .startsWith("a.frag:" + line + ": error: ")
                .contains(cause)
                .hasLineCount(1);
    }

    static Stream<Arguments> bounds() {
        return Stream.of(
                bound("more than 256 deep in each other's", 256, n -> fragment("#define D(x) x", nested("D(", n))),
                bound("more than 4096 tokens", 4096, n -> fragment("#if " + "!".repeat(n - 1) + "1\n#endif", "")),
                // The braces of main are the first level.
                bound("more than 1024 deep", 1024, n -> fragment("", nested("(", n - 1))),
                bound("more than 8192 operators", 8192, n -> fragment("", "result" + " + result".repeat(n) + ";")),
                bound("more than 4096 members", 4096, n -> fragment("struct S {" + chain(n, "float m%d;") + "};", "")),
                bound("more than 65536 elements", 65_536, n -> fragment("float a[" + n + "];", "result.x = a[1];")),
                bound(
                        "more than 256 deep; use loops",
                        256,
                        n -> fragment(
                                "void f0() {}" + chain(n - 1, "void f%2$d() { f%1$d(); }"), "f" + (n - 1) + "();")),
                bound("no copies of very long", 4096, n -> fragment("", "float a[%d], b[%<d]; a = b;".formatted(n))),
                bound(
                        "no copies of a block's array",
                        4096,
                        n -> fragment(
                                "#if !KILN_GLES20\nlayout(binding = 0) readonly buffer B { float b[%d]; };\n#endif"
                                        .formatted(n),
                                "\n#if !KILN_GLES20\nfloat a[%d] = b;\n#endif\n".formatted(n))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bounds")
    void aStageAtABoundBakesAndOnePastItIsRefused(String cause, int most, IntFunction<String> source) {
        bakery.set("shader.targets=['gles30','gles20']");

        assertThat(shader(bakery.put("a.frag", source.apply(most)), "a.frag").targets())
                .hasSize(2);
        assertThat(bakery.put("a.frag", source.apply(most + 1)).errors()).contains(cause);
    }

    @Test
    void whatIsJustPastABoundThatIsSlowToReachIsRefused() {
        bakery.set("shader.targets=vulkan");
        // One block starts main, and each if adds two.
        assertThat(bakery.put("a.frag", fragment("", "if (result.x > 0.0) discard;".repeat(8192)))
                        .errors())
                .contains("more than 16384 basic blocks");

        bakery.put("0.glsl", "//" + "-".repeat((4 << 20) - 3) + "\n").put("1.glsl", "\n");
        assertThat(bakery.put("a.frag", fragment("#include \"0.glsl\"\n".repeat(8) + "#include \"1.glsl\"", ""))
                        .errors())
                .startsWith("a.frag:10: error: the stage includes more than 32 MiB");
    }

    @Test
    void includesThatDoubleAreRefused() {
        bakery.put("a.frag", fragment("", "\n#include \"11.glsl\"\n")).put("0.glsl", "result += vec4(1);".repeat(500));
        for (int n = 0; n < 11; n++) {
            bakery.put(n + 1 + ".glsl", "#include \"%d.glsl\"\n".formatted(n).repeat(2));
        }
        assertThat(bakery.errors()).startsWith("0.glsl:1: error: ").contains(GROWS);

        bakery.put("0.glsl", "// " + "-".repeat(1 << 20));
        assertThat(bakery.errors()).contains("the stage includes more than 32 MiB");
    }

    @Test
    void definesThatDoubleAreRefused() {
        bakery.toml("[shader.defines]\n" + chain(30, "M%2$d = 'M%1$d M%1$d'\n")).put("a.frag", fragment("", "M30"));

        assertThat(bakery.errors()).startsWith("a.frag:3: error: ").contains(GROWS);
    }

    @Test
    void whatIsLargeButBoundedBakes() {
        String declarations = DOUBLING + """
                #ifdef NEVER
                M30
                #elif !defined(GL_ES)
                #define result result
                #else
                M30
                #endif
                /* M30 */ // M30
                struct Cell { float heights[1000000]; };
                layout(binding = 0) readonly buffer Map { Cell cells[2]; float rest[2000000]; };
                float last() { return rest[1999999] + cells[1].heights[999999]; }
                """ + "const float TABLE[] = float[](" + "-1.5, ".repeat(10_000) + "0.0);";
        bakery.set("shader.targets=gles30")
                .put("a.frag", fragment(declarations, "result = vec4(last(), TABLE[int(gl_FragCoord.x)], 0, 0);"));

        assertThat(shader(bakery, "a.frag").targets()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EXT_descriptor_heap   | layout(descriptor_heap) buffer B { vec4 v; } b[];             | result = b[1].v;
            EXT_descriptor_heap   | layout(descriptor_heap) uniform U { vec4 v; } u[];            | result = u[1].v;
            EXT_spirv_intrinsics  | spirv_instruction(id = 250) void jump();                      | jump();
            EXT_long_vector       | layout(binding = 0) buffer B { vector<float, 7> v; };         | result.x = v[2];
            EXT_bfloat16          | layout(binding = 0) buffer B { bfloat16_t v; };               | result.x = float(v);
            EXT_shader_tile_image | layout(location = 0) tileImageEXT highp attachmentEXT before; | result = colorAttachmentReadEXT(before);
            """)
    void anExtensionThatNoTargetHasIsRefusedByName(String extension, String declaration, String body) {
        bakery.put("a.frag", fragment("#extension GL_" + extension + " : require\n" + declaration, body));

        assertThat(bakery.errors())
                .matches("a.frag:\\d: error: no target has \\w+_" + extension.substring(4) + "; compile this .*\\s*");
    }

    private static Arguments bound(String cause, int most, IntFunction<String> source) {
        return arguments(cause, most, source);
    }

    private static String nested(String opening, int depth) {
        return "result = " + opening.repeat(depth) + "result" + ")".repeat(depth) + ";";
    }

    /** {@code format} for each number below {@code count} and the one after it. */
    private static String chain(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(n -> format.formatted(n, n + 1))
                .collect(Collectors.joining());
    }
}
