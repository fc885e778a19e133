package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pipeline.kinds.shader.Glsl.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest {
    private static final String GLOW = fragment("layout(location = 3) in vec4 glow;", "result = glow;");

    private Bakery bakery;

    @BeforeEach
    void putVertexStage(@TempDir Path folder) {
        bakery = new Bakery(folder).put("a.vert", vertex("""
                layout(binding = 0) uniform Scene { vec4 eye; float time; };
                layout(push_constant) uniform Place { mat4 place; };
                layout(location = 0) out vec2 uv;
                """, "uv = (place * eye).xy;"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            layout(location = 3) in vec4 x;                     | x                   | location 3 is not written by a.vert
            layout(location = 0) in vec4 x;                     | x                   | is vec4, but a.vert writes vec2 'uv'
            layout(location = 0) flat in ivec2 x;               | x.xyxy              | is ivec2, but a.vert writes vec2 'uv'
            layout(binding = 0) uniform Scene { float time; };  | vec4(time)          | block 'Scene' has float time at offset 0
            layout(binding = 0) uniform sampler2D x;            | texture(x, vec2(0)) | which a.vert gives to uniform buffer
            layout(push_constant) uniform Paint { vec4 tint; }; | tint                | layout(offset = N)
            """)
    void stagesOfOneStemMustFit(String declaration, String value, String problem) {
        assertThat(bakery.put("a.frag", fragment(declaration, "result = " + value + ";"))
                        .errors())
                .startsWith("a.frag:2:")
                .contains(problem)
                .hasLineCount(1);
    }

    @Test
    void aStageMayRenameOrLeaveOutWhatTheOtherDeclares() {
        String declarations = """
                layout(binding = 0) uniform Mine { vec4 camera; };
                layout(location = 0) in vec2 at;
                layout(location = 5) in vec4 neverRead;
                """;
        assertThat(bakery.put("a.frag", fragment(declarations, "result = camera + at.x;"))
                        .pack()
                        .entries())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            layout(binding = 0) uniform Scene { vec3 eye; float zoom; };       | vec4(eye, zoom)
            layout(binding = 0) uniform Scene { mat4 neverRead; };             | vec4(1)
            """)
    void blocksThatCannotMisreadEachOtherFit(String declaration, String value) {
        bakery.put("a.frag", fragment(declaration, "result = " + value + ";"));

        assertThat(bakery.pack().entries()).hasSize(2);
    }

    @Test
    void stagesWithGlslAfterTheirExtensionAreBakedAndPaired() {
        bakery.put("b.vert.glsl", vertex("", ""))
                .put("b.frag.glsl", GLOW)
                .put("common.frag.glsl", "// Include this after #version.\nfloat one() { return 1.0; }");

        assertThat(bakery.errors()).contains("not written by b.vert.glsl").hasLineCount(1);
        assertThat(bakery.put("b.frag.glsl", fragment("", "")).pack().entries())
                .extracting(Entry::name)
                .containsExactlyInAnyOrder("a.vert", "b.vert.glsl", "b.frag.glsl");
    }

    @Test
    void theLayoutTakesTheLongerOfTwoDescriptorArrays() {
        String declaration = "layout(binding = 0) uniform sampler2D maps[%d];";
        bakery.put("a.vert", vertex(declaration.formatted(3), "gl_Position = texture(maps[2], vec2(0));"))
                .put("a.frag", fragment(declaration.formatted(2), "result = texture(maps[1], vec2(0));"));

        ProgramLayout layout = ProgramLayout.of(
                shader(bakery, "a.vert").code(Target.GL33),
                shader(bakery, "a.frag").code(Target.GL33));

        assertThat(layout.bindings().get(0).count()).isEqualTo(3);
    }

    @Test
    void onlyVulkanCanHaveAStageBetweenTheTwo() {
        bakery.put("a.frag", GLOW).put("a.geom", "#version 450\n").toml("[[rule]]\nmatch = '*.geom'\nkind = 'raw'");

        assertThat(bakery.errors()).contains("(on gl43), and only vulkan can run a.geom between them");
        assertThat(bakery.set("shader.targets=vulkan").pack().entries()).hasSize(3);
    }

    @Test
    void aBranchForOneTargetIsCheckedThere() {
        bakery.put(
                "a.frag",
                fragment("layout(location = 3) in vec4 glow;", "\n#if KILN_GLES30\nresult = glow;\n#endif\n"));

        assertThat(bakery.errors()).contains("not written by a.vert (on gles30)");
    }

    @Test
    void keepingGoingLeavesOutAStageThatDoesNotFit() {
        bakery.put("a.frag", GLOW).with(request -> request.keepGoing(true)).errors();

        assertThat(Pack.open(bakery.packFile()).entries())
                .extracting(Entry::name)
                .containsExactly("a.vert");
    }

    @Test
    void theSettingReplacesThePairOfTheStem() {
        bakery.put("a.frag", GLOW).put("glow.vert", vertex("layout(location = 3) out vec4 glow;", "glow = vec4(1);"));

        assertThat(bakery.toml("[[rule]]\nmatch = 'a.frag'\nshader.vertex = 'glow.vert'")
                        .pack()
                        .entries())
                .hasSize(3);
        assertThat(bakery.toml("shader.vertex = ['glow.vert', 'a.vert']").errors())
                .contains("not written by a.vert");
        assertThat(bakery.toml("shader.vertex = 'glwo.vert'").errors()).contains("glwo.vert");
    }

    @Test
    void variantsArePairedByTheKeywordsThatTheyShare() {
        String output = "#pragma kiln keywords FOG\n#ifdef FOG\nlayout(location = 3) out vec4 glow;\n#endif";
        String input = "#pragma kiln keywords %1$s\nlayout(location = 3) in vec4 glow;";
        String body = "\n#ifdef %1$s\nresult = glow;\n#endif\n";
        bakery.put("a.vert", vertex(output, ""));

        assertThat(bakery.put("a.frag", fragment(input, body).formatted("FOG"))
                        .pack()
                        .entries())
                .hasSize(2);
        assertThat(bakery.put("a.frag", fragment(input, body).formatted("RAIN")).errors())
                .contains("(with RAIN)");
    }

    @Test
    void stagesPairedOnlyAtRunTimeGetTheSameCheck() {
        bakery.put("other.frag", GLOW);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ProgramLayout.of(
                        shader(bakery, "a.vert").code(Target.GL33),
                        shader(bakery, "other.frag").code(Target.GL33)))
                .withMessageContaining("other.frag: input 'glow' at location 3 is not written by a.vert");
    }
}
