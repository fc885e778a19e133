package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pipeline.kinds.shader.Glsl.fragment;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;

/** Shaders' payloads. Their sources are for the compiler to read, so they are left alone. */
public final class ShaderFuzzing extends BakerSubject {
    public ShaderFuzzing() {
        super(new ShaderBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.toml("shader.targets = ['vulkan', 'gles32']\n[[rule]]\nmatch = 'b.frag'\nshader.targets = 'gles20'")
                .put("a.vert", ReflectionTest.VERTEX)
                .put("a.frag", ReflectionTest.FRAGMENT)
                .put("b.frag", fragment("""
                        #pragma kiln keywords FOG
                        layout(push_constant) uniform Paint { vec4 tint; int steps; };
                        """, "result = tint * float(steps);"));
    }

    @Override
    protected List<String> assetsOf(String source) {
        return List.of();
    }

    @Override
    protected boolean changes(Entry entry) {
        return true;
    }

    @Override
    protected void use(Object view, Pack pack) {
        Shader shader = (Shader) view;
        shader.layoutChangeSince(pack.get(Shader.KIND.key(shader.name())));
        for (Target target : List.of(Target.VULKAN, Target.GLES32)) {
            if (shader.targets().contains(target) && shader.stage() != Stage.COMPUTE) {
                ShaderCode vertex = code(shader, Stage.VERTEX, "a.vert", target, pack);
                ShaderCode fragment = code(shader, Stage.FRAGMENT, "a.frag", target, pack);
                if (PairChecker.mismatches(vertex, fragment).isEmpty()) {
                    ProgramLayout.of(vertex.withoutVertexStorageBlocks(), fragment);
                }
            }
        }
    }

    private static ShaderCode code(Shader changed, Stage stage, String otherwise, Target target, Pack pack) {
        return (changed.stage() == stage ? changed : pack.get(Shader.KIND.key(otherwise))).code(target);
    }
}
