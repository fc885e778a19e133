package dev.kiln.pack.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.ShaderLayout;
import java.nio.ByteBuffer;

/**
 * Checks code before it goes to a driver, which checks nothing: SPIR-V instructions must stay within their bytes, and
 * GLSL's tables must need no call that the target lacks. Every bake obeys these rules, so a failure means a damaged pack.
 */
final class CodeValidator {
    private static final int SPIRV_MAGIC = 0x07230203;
    private static final int SPIRV_HEADER_WORDS = 5;
    private static final int SPIRV_BOUND_WORD = 3;

    /** The specification's limit. Drivers allocate for each id. */
    private static final int SPIRV_MOST_IDS = 4_194_303;

    /** A whole {@code OpFunctionEnd}. Its zero bytes also end any string that lacks its own. */
    private static final int SPIRV_FUNCTION_END = 1 << 16 | 56;

    private final Struct record;
    private final ShaderCode code;
    private final boolean es2;
    private final boolean canStore;

    private CodeValidator(Struct record, ShaderCode code) {
        this.record = record;
        this.code = code;
        es2 = code.target() == Target.GLES20;
        canStore = code.target() == Target.GL43 || code.target() == Target.GLES32;
    }

    static void check(Struct record, ShaderCode code) {
        CodeValidator rules = new CodeValidator(record, code);
        if (code.target() == Target.VULKAN) {
            rules.checkSpirv(code.bytes());
        } else {
            rules.checkGlsl(code.reflection());
        }
    }

    private void checkSpirv(ByteBuffer bytes) {
        int words = bytes.remaining() / Integer.BYTES;
        if (words <= SPIRV_HEADER_WORDS
                || bytes.remaining() % Integer.BYTES != 0
                || !record.isAligned(ShaderLayout.CODE_BYTES, Integer.BYTES)) {
            throw record.damaged("its " + bytes.remaining() + " bytes of SPIR-V are not whole words");
        }
        if (bytes.getInt(0) != SPIRV_MAGIC) {
            throw record.damaged("its code is not SPIR-V");
        }
        long ids = Integer.toUnsignedLong(bytes.getInt(SPIRV_BOUND_WORD * Integer.BYTES));
        if (ids > SPIRV_MOST_IDS) {
            throw record.damaged("its SPIR-V claims " + ids + " ids");
        }
        int opening = 0;
        for (int word = SPIRV_HEADER_WORDS; word < words; word += opening >>> 16) {
            opening = bytes.getInt(word * Integer.BYTES);
            if (opening >>> 16 == 0 || opening >>> 16 > words - word) {
                throw record.damaged("the instruction at word " + word + " does not fit its SPIR-V");
            }
        }
        if (opening != SPIRV_FUNCTION_END) {
            throw record.damaged("its SPIR-V is cut short");
        }
    }

    private void checkGlsl(Reflection reflection) {
        for (Binding binding : reflection.bindings()) {
            if (binding.used() && binding.written() && !canStore) {
                throw impossible("stores to " + binding);
            }
        }
        for (Variable input : reflection.inputs()) {
            if (es2 && input.type().scalar() != Scalar.FLOAT) {
                throw impossible("an input of type " + input.type());
            }
        }
        for (GlResource resource : code.glResources()) {
            Binding binding = ShaderRecords.used(record, reflection, resource.set(), resource.binding());
            if (!carries(resource.kind(), binding.kind())) {
                throw impossible(binding + " as " + resource.kind());
            }
            if (resource.samplerSet() >= 0) {
                Binding sampler =
                        ShaderRecords.used(record, reflection, resource.samplerSet(), resource.samplerBinding());
                if (sampler.kind() != DescriptorKind.SAMPLER
                        && sampler.kind() != DescriptorKind.COMBINED_IMAGE_SAMPLER) {
                    throw impossible(sampler + " as a sampler");
                }
            }
        }
        for (PlainUniforms uniforms : code.plainUniforms()) {
            if (!uniforms.isPushConstants()) {
                Binding binding = ShaderRecords.used(record, reflection, uniforms.set(), uniforms.binding());
                if (!es2 || binding.kind() != DescriptorKind.UNIFORM_BUFFER) {
                    throw impossible(binding + " as plain uniforms");
                }
            }
        }
    }

    private boolean carries(GlResource.Kind form, DescriptorKind kind) {
        return switch (kind) {
            case COMBINED_IMAGE_SAMPLER, SAMPLED_IMAGE, UNIFORM_TEXEL_BUFFER, INPUT_ATTACHMENT ->
                form == GlResource.Kind.TEXTURE;
            case STORAGE_IMAGE, STORAGE_TEXEL_BUFFER -> form == GlResource.Kind.IMAGE && canStore;
            case UNIFORM_BUFFER -> form == GlResource.Kind.UNIFORM_BLOCK && !es2;
            case STORAGE_BUFFER ->
                form == GlResource.Kind.STORAGE_BLOCK ? canStore : form == GlResource.Kind.STORAGE_TEXTURE && !es2;
            case SAMPLER, ACCELERATION_STRUCTURE -> false;
        };
    }

    private RuntimeException impossible(String what) {
        return record.damaged("code for " + code.target() + " cannot have " + what);
    }
}
