package dev.kiln.pack.shader;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.cursor.Struct;
import java.nio.ByteBuffer;
import java.util.List;

/** One variant of a stage on one target. Its tables and extents are checked; what the code does is trusted. */
public final class ShaderCode {
    /** The {@code int} uniform in vertex GLSL that takes the draw's first instance. */
    public static final String FIRST_INSTANCE_UNIFORM = "kiln_firstInstance";

    /** The {@code int} uniform in vertex GLSL that takes whatever part of the vertex offset GL is not told of. */
    public static final String BASE_VERTEX_UNIFORM = "kiln_baseVertex";

    /** With a location added, the name of a vertex input in GLSL. */
    public static final String ATTRIBUTE_PREFIX = "kiln_a";

    /** With a {@code constant_id} added, the macro that sets a specialisation constant in GLSL. */
    public static final String CONSTANT_MACRO_PREFIX = "SPIRV_CROSS_CONSTANT_ID_";

    private final String name;
    private final Target target;
    private final Reflection reflection;
    private final Struct code;
    private final Struct loweredCode;
    private final List<GlResource> resources;
    private final List<PlainUniforms> plainUniforms;

    ShaderCode(String name, Target target, Reflection reflection, Struct code, Struct loweredCode) {
        this.name = name;
        this.target = target;
        this.reflection = reflection;
        this.code = code;
        this.loweredCode = loweredCode;
        resources =
                ShaderRecords.read(code, CODE_RESOURCES, RESOURCE_SIZE, row -> ShaderRecords.resource(row, reflection));
        plainUniforms = ShaderRecords.read(
                code, CODE_PLAIN_UNIFORMS, PLAIN_SIZE, row -> ShaderRecords.plainUniforms(row, reflection));
        CodeValidator.check(code, this);
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    /** The target that the code is for. */
    public Target target() {
        return target;
    }

    /** SPIR-V whose entry point is {@code main}, or ASCII GLSL with no terminator, as a slice of the pack. */
    public ByteBuffer bytes() {
        return code.bytes(CODE_BYTES);
    }

    /**
     * A vertex stage's {@link #bytes}, to be linked with {@code fragment}. They are the same slice unless this is GLSL
     * and the fragment stage reads an output with fewer components or another interpolation, which GL would not link.
     * Then they are a direct copy that declares the output as the fragment stage does.
     */
    public ByteBuffer bytesFor(ShaderCode fragment) {
        List<Variable> outputs = List.copyOf(reflection.outputs());
        List<Variable> unlike = Varyings.unlike(fragment.reflection.inputs(), outputs);
        if (target == Target.VULKAN || reflection.stage() != Stage.VERTEX || unlike.isEmpty()) {
            return bytes();
        }
        byte[] glsl = Varyings.redeclare(US_ASCII.decode(bytes()).toString(), target, unlike, outputs)
                .orElseThrow(() -> code.damaged("its GLSL lacks an output that its reflection has"))
                .getBytes(US_ASCII);
        return ByteBuffer.allocateDirect(glsl.length).put(glsl).flip().asReadOnlyBuffer();
    }

    /** The stage's interface. It differs between targets only where the source branches on the target. */
    public Reflection reflection() {
        return reflection;
    }

    /** Where the GLSL expects each binding that it uses, other than as {@link #plainUniforms}. Empty for Vulkan. */
    public List<GlResource> glResources() {
        return resources;
    }

    /** The blocks that the GLSL reads from plain uniforms. Empty for Vulkan. */
    public List<PlainUniforms> plainUniforms() {
        return plainUniforms;
    }

    /**
     * For a {@code gles32} vertex stage, the form that reads its storage buffers from textures, which a driver with no
     * storage blocks in that stage needs. For any other, the same code.
     */
    public ShaderCode withoutVertexStorageBlocks() {
        return new ShaderCode(name, target, reflection, loweredCode, loweredCode);
    }

    @Override
    public String toString() {
        return name + " for " + target;
    }
}
