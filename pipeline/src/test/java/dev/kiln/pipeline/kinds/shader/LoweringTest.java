package dev.kiln.pipeline.kinds.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs lowered code on Mesa and looks at the numbers. */
class LoweringTest {
    private static final String VERTEX =
            Glsl.vertex("", "gl_Position = vec4(vec2(gl_VertexIndex << 1 & 2, gl_VertexIndex & 2) * 2.0 - 1.0, 0, 1);");

    /** Each pixel folds one group of functions over many arguments, the ends of each range among them. */
    private static final String FRAGMENT = """
            #version 450
            layout(location = 0) out uvec4 result;
            uvec4 near(vec4 v) { return uvec4(ivec4(round(v * 1000.0 + 0.123))); }
            uvec4 group(int which, uint u, int at, int bits) {
                int s = int(u);
                vec4 v = vec4(ivec4(u, u >> 7, u >> 13, u >> 19) & 1023) / 397.3 - 1.29;
                uvec2 pair = uvec2(u, ~u);
                switch (which) {
                    case 0: return uvec4(packUnorm4x8(v), packSnorm4x8(v), packUnorm2x16(v.xy), packSnorm2x16(v.zw));
                    case 1: return near(unpackUnorm4x8(u));
                    case 2: return near(unpackSnorm4x8(u));
                    case 3: return near(vec4(unpackUnorm2x16(u), unpackSnorm2x16(u)));
                    case 4: return uvec4(floatBitsToUint(unpackHalf2x16(u & 0xFBFFFC00u)), 0, 0);
                    case 5: return uvec4(packHalf2x16(unpackHalf2x16(u & 0xFBFFFC00u)), packHalf2x16(vec2(1e9, at)), 0, 0);
                    case 6: return uvec4(bitfieldExtract(pair, at, bits), bitfieldExtract(ivec2(pair), at, bits));
                    case 7: return uvec4(bitfieldInsert(pair, pair.yx, at, bits), bitfieldInsert(s, 77, at, bits), bitfieldReverse(u));
                    case 8: return uvec4(bitCount(pair), findLSB(u << at), findLSB(s));
                    case 9: return uvec4(findMSB(pair >> at), findMSB(ivec2(pair) >> at));
                    default: return floatBitsToUint(ldexp(vec4(ivec4(v * 99.0)), ivec4(at, -at, 3 * bits, 0)));
                }
            }
            void main() {
                result = uvec4(1);
                for (int i = 0; i < 300; i++) {
                    uint u = i < 3 ? uint(i - 1) : i == 3 ? 0x80008080u : uint(i) * 2654435761u;
                    result = result * 31u + group(int(gl_FragCoord.x), u, i % 32, i * 7 % (33 - i % 32));
                }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            layout(binding = 0) buffer B { vec4 v; };   | result = v;                              | std430
            layout(binding = 0) uniform sampler2D t[2]; | result = texture(t[int(x.x)], x.xy);     | [int(kiln_v0.x)]
            ''                                          | precise vec4 y = x * x + x; result = y;  | precise
            layout(binding = 0) uniform sampler2D t;    | result = textureGather(t, x.xy);         | textureGather
            ''                                          | result = fma(x, x, x);                   | fma(
            """)
    void laterTargetsKeepWhatOnlyTheyHave(String declaration, String body, String kept, @TempDir Path folder) {
        String source = Glsl.fragment("layout(location = 0) in vec4 x; " + declaration, body);
        Shader shader = Glsl.shader(new Bakery(folder).put("a.frag", source), "a.frag");

        assertThat(Glsl.text(shader, Target.GL43)).contains(kept);
        assertThat(Glsl.text(shader, Target.GLES32)).contains(kept);
        assertThat(Glsl.text(shader, Target.GLES30)).doesNotContain(kept);
    }

    @Test
    void theOptimiserFoldsNoRemainderToAnotherSign(@TempDir Path folder) {
        String source = Glsl.fragment("int rest(int n) { return n % 3; }", "result = vec4(rest(-7));");
        Bakery bakery = new Bakery(folder).put("a.frag", source);
        String plain = bakery.pack().contentHash();

        assertThat(bakery.set("shader.optimize=performance").pack().contentHash())
                .isEqualTo(plain);
    }

    @Test
    void aTargetsCodeDoesNotDependOnTheOtherTargets(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder).put("a.vert", VERTEX);
        String amongAll = Glsl.text(Glsl.shader(bakery, "a.vert"), Target.GLES32);

        assertThat(Glsl.text(Glsl.shader(bakery.set("shader.targets=gles32"), "a.vert"), Target.GLES32))
                .startsWith("#version 320 es\n")
                .isEqualTo(amongAll);
    }

    @Test
    void suppliedFunctionsMatchTheDriversOwn(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder).put("a.vert", VERTEX).put("a.frag", FRAGMENT);
        int[] expected = draw(bakery, Target.GL43);

        assertThat(expected).doesNotContain(0);
        assertThat(Glsl.text(Glsl.shader(bakery, "a.frag"), Target.GL43)).doesNotContain("kiln_pack");
        assertThat(draw(bakery, Target.GL33)).isEqualTo(expected);
        assertThat(draw(bakery, Target.GLES30)).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"GL33", "GLES30"})
    void aLoweredStorageBufferIsReadAtItsStd430Offsets(Target target, @TempDir Path folder) {
        Bakery bakery = new Bakery(folder).put("a.vert", VERTEX).put("a.frag", """
                #version 450
                struct Item { float a; vec2 b[2]; };
                layout(binding = 0) buffer Data {
                    float scalars[17];
                    layout(row_major) mat3x2 rows;
                    mat2 columns[3];
                    vec3 grid[2][3];
                    Item items[];
                };
                layout(location = 0) out uvec4 result;
                void main() {
                    int i = int(gl_FragCoord.x);
                    Item item = items[i];
                    result = uvec4(
                        scalars[i] + 10000.0 * items.length(),
                        rows[i % 3][i % 2] + 10000.0 * (rows * vec3(0, 1, 0)).y,
                        columns[i % 3][i % 2].y + 10000.0 * grid[i % 2][i % 3][2 - i % 3],
                        item.b[1].y + 10000.0 * items[uint(i)].b[i % 2].x);
                }
                """);
        int[] expected = new int[4 * Mesa.PIXELS];
        for (int i = 0; i < Mesa.PIXELS; i++) {
            // scalars at 0, rows at 80, columns at 112, grid at 160, and items of 24 bytes at 256.
            expected[4 * i] = 4 * i + 10_000 * ((Mesa.STORAGE_BYTES - 256) / 24);
            expected[4 * i + 1] = 80 + 16 * (i % 2) + 4 * (i % 3) + 10_000 * (80 + 16 + 4);
            expected[4 * i + 2] = 112
                    + 16 * (i % 3)
                    + 8 * (i % 2)
                    + 4
                    + 10_000 * (160 + 48 * (i % 2) + 16 * (i % 3) + 4 * (2 - i % 3));
            expected[4 * i + 3] = 256 + 24 * i + 20 + 10_000 * (256 + 24 * i + 8 + 8 * (i % 2));
        }

        assertThat(draw(bakery, target)).isEqualTo(expected);
    }

    private static int[] draw(Bakery bakery, Target target) {
        return Mesa.draw(
                target,
                bakery.extract("a.vert").resolve(target + ".glsl"),
                bakery.extract("a.frag").resolve(target + ".glsl"));
    }
}
