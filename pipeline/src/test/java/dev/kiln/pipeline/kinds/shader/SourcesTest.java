package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pack.Target.*;
import static dev.kiln.pipeline.kinds.shader.Glsl.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.pack.Entry;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Includes, macros, variants and settings, and what is said of files that are no Vulkan stage. */
class SourcesTest {
    private Bakery bakery;

    @BeforeEach
    void makeBakery(@TempDir Path folder) {
        bakery = new Bakery(folder);
    }

    @Test
    void includesNestAndComeFromBesideTheFileOrFromAnIncludeFolder() throws IOException {
        Path library = Files.createDirectories(bakery.folder().resolve("library"));
        Files.writeString(library.resolve("gain.glsl"), "#pragma once\nconst float GAIN = 1.25;");
        bakery.toml("shader.include = 'library'")
                .put("fx/a.frag", fragment("#include \"../lib/töne.glsl\"\n#include <gain.glsl>", "result = tone();"))
                .put("lib/töne.glsl", "#include \"gain.glsl\"\nvec4 tone() { return vec4(GAIN); }")
                .cached();

        assertThat(text(shader(bakery, "fx/a.frag"), GL33)).contains("1.25");
        assertThat(bakery.pack().entries()).extracting(Entry::name).containsExactly("fx/a.frag");

        Files.writeString(library.resolve("gain.glsl"), "#pragma once\nconst float GAIN = 7.5;");
        bakery.bake();
        assertThat(text(shader(bakery, "fx/a.frag"), GL33)).contains("7.5");
    }

    @Test
    void faultsInAnIncludeAreAtItsOwnLine() {
        bakery.set(ALL_TARGETS)
                .put("a.frag", fragment("#include \"lib/typo.glsl\"", ""))
                .put("lib/typo.glsl", "\n\nfloat f() { return missing; }")
                .put("b.frag", fragment("#include \"lib/bits.glsl\"", "result = vec4(odd(int(gl_FragCoord.x)));"))
                .put("lib/bits.glsl", "int odd(int n) {\n    return n & 1;\n}");

        assertThat(bakery.errors())
                .contains("lib/typo.glsl:3: error: 'missing': undeclared identifier")
                .contains("lib/bits.glsl:2: error: gles20 has no bit operations");
    }

    @Test
    void anIncludeThatIsMissingCircularOrOutsideTheProjectIsRefusedAtItsDirective() {
        bakery.put("missing.frag", fragment("#include \"gone.glsl\"", "result = gone();"))
                .put("outside.frag", fragment("#include \"../../secret.glsl\"", ""))
                .put("circle.frag", fragment("#include \"loop.glsl\"", ""))
                .put("loop.glsl", "\n#include \"loop.glsl\"\n#include \"loop.glsl\"");

        assertThat(bakery.errors().lines())
                .hasSize(3)
                .anyMatch(line -> line.startsWith("missing.frag:2: error: cannot find the include 'gone.glsl'"))
                .anyMatch(line -> line.startsWith("outside.frag:2: error: "))
                .anyMatch(line -> line.startsWith("loop.glsl:2: error: including 'loop.glsl' never ends"));
    }

    @Test
    void tooManyIncludesAndTooLargeABindingNameTheirLimits() {
        bakery.put("many.frag", fragment("#include \"empty.glsl\"\n".repeat(4097), ""))
                .put("empty.glsl", "\n")
                .put("far.frag", fragment("layout(binding = 65535) uniform sampler2D picture;", ""));

        assertThat(bakery.errors().lines())
                .hasSize(2)
                .anyMatch(line -> line.startsWith("far.frag:2") && line.contains("up to 65534"))
                .anyMatch(line -> line.startsWith("many.frag:4098") && line.contains("more than 4096 includes"));
    }

    @Test
    void oneSourceBranchesOnTheTargetEvenFromAnIncludeOrADefine() {
        bakery.set(ALL_TARGETS, "shader.defines={ SCALE = 0.25, ON = true, LEVEL = 'KILN_GL43' }")
                .put("a.frag", fragment("#include \"pick.glsl\"", "result = vec4(PICK, SCALE, ON, LEVEL);"))
                .put("pick.glsl", "#if KILN_GLES20\n#define PICK 20\n#else\n#define PICK 30\n#endif");
        Shader shader = shader(bakery, "a.frag");

        assertThat(text(shader, GLES20)).contains("vec4(20.0, 0.25, 1.0, 0.0)");
        assertThat(text(shader, GL33)).contains("vec4(30.0, 0.25, 1.0, 0.0)");
        assertThat(text(shader, GL43)).contains("vec4(30.0, 0.25, 1.0, 1.0)");
    }

    @Test
    void aDefineCannotSmuggleInALine() {
        assertThat(bakery.put("a.frag", fragment("", ""))
                        .set("shader.defines={ A = \"1\\n#error\" }")
                        .errors())
                .contains("shader.defines", "one line");
    }

    @Test
    void eachCombinationOfKeywordsIsBakedAndChosenByName() {
        String keywords = "#pragma kiln keywords FOG RAIN\n/*\n#pragma kiln keywords OLD\n*/";
        String body = "result = vec4(0);\n#ifdef FOG\nresult.x = 5.0;\n#endif\n#if RAIN\nresult.y = 7.0;\n#endif\n";
        Shader shader = shader(bakery.put("a.frag", fragment(keywords, body)), "a.frag");

        assertThat(shader.keywords()).containsExactly("FOG", "RAIN");
        assertThat(text(shader, GLES30)).doesNotContain("5.0", "7.0");
        assertThat(text(shader.variant("RAIN"), GLES30)).contains("7.0").doesNotContain("5.0");
        assertThat(text(shader.variant("RAIN", "FOG"), GLES30)).contains("5.0", "7.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shader.variant("SNOW"))
                .withMessageContaining("[FOG, RAIN]");
    }

    @Test
    void aFaultOfOneVariantNamesItAndTooManyKeywordsAreRefused() {
        bakery.put("a.frag", fragment("#pragma kiln keywords FOG RAIN", "\n#if RAIN\nwet;\n#endif\n"))
                .put("b.frag", fragment("#pragma kiln keywords A B C D E F G H I", ""));

        assertThat(bakery.errors().lines())
                .hasSize(2)
                .anyMatch(line -> line.startsWith("a.frag:5: error: 'wet': undeclared identifier (with RAIN)"))
                .anyMatch(line -> line.startsWith("b.frag:2:1: error: 9 keywords are too many"));
    }

    @Test
    void debugInformationIsKeptOnlyOnRequestAndOptimisingShrinks() {
        bakery.put("a.frag", fragment("float twice(float x) { return x + x; }", "result = vec4(twice(2.0));"));
        String plain = spirv();

        assertThat(plain).doesNotContain("twice");
        bakery.set("shader.optimize=size");
        assertThat(spirv().length()).isLessThan(plain.length());
        bakery.set("shader.debug=true");
        assertThat(spirv()).contains("a.frag", "float twice(float x)");
    }

    @Test
    void lineEndsMakeNoDifference() {
        String source = fragment("// größe", "result = vec4(1);");
        String hash =
                bakery.set("shader.debug=true").put("a.frag", source).pack().contentHash();

        assertThat(bakery.put("a.frag", "\uFEFF" + source.replace("\n", "\r\n"))
                        .pack()
                        .contentHash())
                .isEqualTo(hash);
    }

    @Test
    void openGlStyleGlslGetsOneErrorThatSaysWhatToDo() {
        bakery.put(
                        "old.frag",
                        "varying vec2 uv;\nuniform sampler2D t;\nvoid main() { gl_FragColor = texture2D(t, uv); }")
                .put("core.vert", "#version 330 core\nuniform mat4 place;\nvoid main() { gl_Position = place[3]; }")
                .put("es.frag", "#version 300 es\nout highp vec4 color;\nvoid main() { color = vec4(1); }");

        assertThat(bakery.errors().lines())
                .hasSize(3)
                .allMatch(line -> line.contains("OpenGL-style") && line.contains("kind = \"raw\""))
                .anyMatch(line -> line.startsWith("core.vert:2:"));
        assertThat(bakery.set("kind=raw").pack().entries()).hasSize(3);
    }

    @Test
    void otherStagesAreRefusedButAModelCalledMeshIsNot() {
        assertThat(bakery.put("ship.mesh", "v 0 0 0").pack().entry("ship.mesh").kind())
                .isEqualTo("raw");
        assertThat(bakery.put("fur.geom", "#version 450\nvoid main() {}").errors())
                .startsWith("fur.geom:1: error: this is a geometry stage");
    }

    @Test
    void whatVulkanItselfForbidsIsRefused() {
        String scalar =
                "#extension GL_EXT_scalar_block_layout : require\nlayout(binding = 0, scalar) uniform Tight { vec3 a[2]; };";
        String twice = "layout(binding = 0) uniform U { vec2 uv; };\nlayout(binding = 0) uniform sampler2D picture;";
        bakery.put("a.frag", fragment(scalar, "result.xyz = a[1];"))
                .put("b.frag", fragment(twice, "result = texture(picture, uv);"));

        assertThat(bakery.errors())
                .containsPattern("a.frag:3:\\d+: error: this is not valid for vulkan 1.1.*use std140")
                .containsPattern("b.frag:\\d:\\d+: error: .* both have set 0, binding 0");
    }

    @Test
    void whatOnlyTheLastGuardCatchesStillHasItsLine() {
        String cascades = "layout(binding = 0) uniform sampler2DArrayShadow cascades;";
        bakery.set("shader.targets=gles30")
                .put(
                        "a.frag",
                        fragment(
                                cascades,
                                "\nresult = vec4(0);\nresult.x = textureOffset(cascades, result, ivec2(1));\n"));

        assertThat(bakery.errors()).startsWith("a.frag:5: error: this cannot be expressed for gles30");
    }

    @Test
    void usingMoreThanATargetPromisesIsAWarningAndFarMoreAnError() {
        String body = "result = colors[0];";
        bakery.set(ALL_TARGETS).put("a.frag", fragment("layout(binding = 0) uniform U { vec4 colors[17]; };", body));
        assertThat(bakery.warnings()).contains("17 uniform vectors, and gles20 promises only 16");

        bakery.put("a.frag", fragment("layout(binding = 0) uniform U { vec4 colors[2000]; };", body));
        assertThat(bakery.errors()).contains("2000 uniform vectors");
    }

    private String spirv() {
        return ISO_8859_1.decode(shader(bakery, "a.frag").code(VULKAN).bytes()).toString();
    }

    @Test
    void aMissingExtensionLineIsAskedFor(@TempDir Path own) {
        String source = Glsl.fragment("", "result = vec4(subgroupAny(true));");
        String halves =
                Glsl.fragment("#extension GL_EXT_shader_16bit_storage : require", "float16_t half_; result = vec4(1);");

        assertThat(new Bakery(own).put("a.frag", source).put("b.frag", halves).errors())
                .containsPattern("a.frag:3: .*GL_KHR_shader_subgroup_vote; add an #extension line")
                .containsPattern("b.frag:3: .*extension not requested; add an #extension line");
    }
}
