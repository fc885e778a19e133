package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pack.Target.*;
import static dev.kiln.pipeline.kinds.shader.Glsl.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.GlResource.Kind;
import dev.kiln.pack.shader.ImageShape;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.pack.shader.ProgramLayout.PushConstantRange;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReflectionTest {
    static final String VERTEX =
            vertex("""
            struct Part { vec3 tint; mat2 turn; };
            layout(set = 0, binding = 1) uniform Scene { vec3 a; float b; vec2 c[3]; layout(row_major) mat3x2 d; } scene;
            layout(set = 2, binding = 0) buffer Parts { int count; Part parts[]; };
            layout(push_constant) uniform Place { mat4 place; };
            layout(location = 2) in mat2 basis;
            layout(location = 0) in vec4 unread;
            layout(location = 1) out Data { vec2 uv; flat int id; } data;
            """, "data.uv = basis * parts[count].turn[1] * scene.b; gl_Position = place[3];");

    static final String FRAGMENT = fragment(
            """
            layout(set = 0, binding = 1) uniform Scene { vec3 a; } scene;
            layout(set = 1, binding = 0) uniform sampler2DArrayShadow shadows[2];
            layout(set = 1, binding = 1) uniform texture2D picture;
            layout(set = 1, binding = 2) uniform sampler how;
            layout(set = 1, binding = 3) uniform usampler3D unused;
            layout(push_constant) uniform Paint { layout(offset = 68) float alpha; };
            layout(constant_id = 7) const float GAIN = 1.5;
            layout(location = 1) in vec2 uv;
            """, "result = texture(sampler2D(picture, how), uv) * texture(shadows[1], scene.a.xyzz) * alpha * GAIN;");

    private Bakery bakery;

    @BeforeEach
    void putSources(@TempDir Path folder) {
        bakery = new Bakery(folder).put("a.vert", VERTEX).put("a.frag", FRAGMENT);
    }

    @Test
    void membersLieWhereStd140AndStd430PutThem() {
        List<Binding> bindings =
                shader(bakery, "a.vert").code(VULKAN).reflection().bindings();
        Block scene = bindings.get(0).block().orElseThrow();
        Block parts = bindings.get(1).block().orElseThrow();

        assertThat(scene.members())
                .extracting(Member::toString, Member::size, Member::arrayStride, Member::matrixStride)
                .containsExactly(
                        tuple("vec3 a at offset 0", 12, 0, 0),
                        tuple("float b at offset 12", 4, 0, 0),
                        tuple("vec2 c[3] at offset 16", 48, 16, 0),
                        tuple("row_major mat3x2 d at offset 64", 32, 0, 16));
        assertThat(scene.size()).isEqualTo(96);
        assertThat(parts.size()).isEqualTo(16);
        Member array = parts.member("parts").orElseThrow();
        assertThat(array.arrayLength()).isEqualTo(Member.RUN_TIME_LENGTH);
        assertThat(array.arrayStride()).isEqualTo(32);
        assertThat(array.members())
                .extracting(Member::offset, Member::matrixStride)
                .containsExactly(tuple(0, 0), tuple(16, 8));
    }

    @Test
    void inputsAndOutputsAreOneForEachLocationThatMatters() {
        Reflection reflection = shader(bakery, "a.vert").code(GLES30).reflection();

        assertThat(reflection.inputs())
                .extracting(Variable::name, Variable::location)
                .containsExactly(tuple("basis[0]", 2), tuple("basis[1]", 3));
        assertThat(reflection.outputs())
                .extracting(Variable::name, Variable::location, Variable::interpolation)
                .containsExactly(
                        tuple("data.uv", 1, Variable.Interpolation.SMOOTH),
                        tuple("data.id", 2, Variable.Interpolation.FLAT));
    }

    @Test
    void mergingTwoStagesGivesAPipelineLayout() {
        ProgramLayout layout = ProgramLayout.of(
                shader(bakery, "a.vert").code(VULKAN), shader(bakery, "a.frag").code(VULKAN));

        assertThat(layout.bindings())
                .extracting(Binding::set, Binding::binding, Binding::kind, Binding::count, Binding::stages)
                .containsExactly(
                        tuple(0, 1, DescriptorKind.UNIFORM_BUFFER, 1, Set.of(Stage.VERTEX, Stage.FRAGMENT)),
                        tuple(1, 0, DescriptorKind.COMBINED_IMAGE_SAMPLER, 2, Set.of(Stage.FRAGMENT)),
                        tuple(1, 1, DescriptorKind.SAMPLED_IMAGE, 1, Set.of(Stage.FRAGMENT)),
                        tuple(1, 2, DescriptorKind.SAMPLER, 1, Set.of(Stage.FRAGMENT)),
                        tuple(1, 3, DescriptorKind.COMBINED_IMAGE_SAMPLER, 1, Set.of()),
                        tuple(2, 0, DescriptorKind.STORAGE_BUFFER, 1, Set.of(Stage.VERTEX)));
        assertThat(layout.binding("Scene").orElseThrow().block().orElseThrow().size())
                .isEqualTo(96);
        assertThat(layout.binding("shadows").orElseThrow())
                .extracting(Binding::shape, Binding::shadow)
                .containsExactly(ImageShape.ARRAY_2D, true);
        assertThat(layout.setCount()).isEqualTo(3);
        assertThat(layout.pushConstantRanges())
                .containsExactly(
                        new PushConstantRange(Stage.VERTEX, 0, 64), new PushConstantRange(Stage.FRAGMENT, 68, 4));
    }

    @Test
    void glNamesAndSlotsFollowTheAbi() {
        ShaderCode fragment = shader(bakery, "a.frag").code(GL33);
        ShaderCode vertex = shader(bakery, "a.vert").code(GLES32);

        assertThat(fragment.glResources())
                .containsExactly(
                        new GlResource(Kind.UNIFORM_BLOCK, "kiln_fs_0_1", 0, 1, -1, -1, 0, 0, 1),
                        new GlResource(Kind.TEXTURE, "kiln_fs_1_0", 1, 0, 1, 0, 0, 0, 2),
                        new GlResource(Kind.TEXTURE, "kiln_fs_1_1_1_2", 1, 1, 1, 2, 0, 2, 1));
        assertThat(fragment.plainUniforms())
                .containsExactly(new PlainUniforms("kiln_fs_push", -1, -1, 64, 1, List.of()));
        assertThat(vertex.glResources())
                .contains(new GlResource(Kind.STORAGE_BLOCK, "kiln_vs_2_0", 2, 0, -1, -1, 0, 7, 1));
        assertThat(vertex.withoutVertexStorageBlocks().glResources())
                .contains(new GlResource(Kind.STORAGE_TEXTURE, "kiln_vs_2_0", 2, 0, -1, -1, 0, 0, 1));
    }

    @Test
    void onGles20ABlockIsTheVectorsThatAreReadWithTheirIntegersListed(@TempDir Path folder) {
        String block = "layout(binding = 3) uniform B { mat4 unread; ivec2 n; float f; bool on[2]; mat4 alsoUnread; };";
        Bakery old = new Bakery(folder).set(ALL_TARGETS).put("b.frag", fragment(block, "result = vec4(n, f, on[1]);"));

        assertThat(shader(old, "b.frag").code(GLES20).plainUniforms())
                .containsExactly(new PlainUniforms("kiln_fs_0_3", 0, 3, 64, 3, List.of(64, 68, 80, 96)));
    }

    @Test
    void aConstantSaysWhetherItSizesAnArrayInABlock() {
        bakery.put("a.frag", """
                #version 450
                layout(constant_id = 0) const int LIGHTS = 2;
                layout(constant_id = 1) const int PAIRS = 2;
                layout(constant_id = 2) const int STEPS = 2;
                layout(binding = 0) uniform Block { vec4 ends[2 * PAIRS]; vec4 lights[LIGHTS]; };
                layout(location = 0) out vec4 result;
                void main() { vec4 steps[STEPS]; steps[0] = ends[0]; result = steps[0] + lights[0]; }
                """);
        assertThat(shader(bakery, "a.frag").code(VULKAN).reflection().constants())
                .filteredOn(SpecializationConstant::sizesBlock)
                .extracting(SpecializationConstant::name)
                .containsExactly("LIGHTS", "PAIRS");
    }

    @Test
    void aComputeStageHasItsWorkgroupAndConstantsAndOnlyTheTargetsWithCompute() {
        bakery.put("a.comp", """
                #version 450
                layout(local_size_x = 8, local_size_y = 4) in;
                layout(constant_id = 2) const int STEP = -3;
                layout(binding = 0) buffer Counts { int count; };
                void main() { atomicAdd(count, STEP); }
                """);
        Shader shader = shader(bakery, "a.comp");
        Reflection reflection = shader.code(GL43).reflection();

        assertThat(shader.targets()).containsExactly(VULKAN, GL43, GLES32);
        assertThat(reflection.workgroupSize()).isEqualTo(new Reflection.WorkgroupSize(8, 4, 1));
        assertThat(reflection.constants())
                .containsExactly(new SpecializationConstant("STEP", 2, Scalar.INT, 0xFFFFFFFDL, false));
        assertThat(reflection.bindings().get(0).written()).isTrue();
    }

    @Test
    void aReloadMayChangeCodeButNotWhatTheGameSupplies() {
        Shader before = shader(bakery, "a.vert");

        assertThat(reloaded("place[3]", "place[2] * 2.0").layoutChangeSince(before))
                .isEmpty();
        assertThat(reloaded("vec2 c[3];", "vec2 c[4];")
                        .layoutChangeSince(before)
                        .orElseThrow())
                .contains("'Scene'", "c[4]");
        assertThat(reloaded("place[3]", "unread").layoutChangeSince(before).orElseThrow())
                .contains("'unread'");
        assertThat(reloaded("set = 2", "set = 3").layoutChangeSince(before).orElseThrow())
                .contains("set 3");
    }

    private Shader reloaded(String old, String replacement) {
        return shader(bakery.put("a.vert", VERTEX.replace(old, replacement)), "a.vert");
    }
}
