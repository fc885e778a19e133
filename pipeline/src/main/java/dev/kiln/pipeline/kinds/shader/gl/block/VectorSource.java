package dev.kiln.pipeline.kinds.shader.gl.block;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.GlResource;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;

/** What holds the bytes of a lowered block, 16 at a time. */
public sealed interface VectorSource {
    /** The byte of the block at which vector 0 starts. */
    int firstByte();

    /** Emits the vector whose number is the {@code int} value {@code index}. */
    int fetch(Rewriter out, int index);

    /** An array uniform, or with {@code inBlock} the array that is a uniform block's only member. */
    record Array(Spirv module, int variable, boolean inBlock, int vectorType, int firstByte) implements VectorSource {
        @Override
        public int fetch(Rewriter out, int index) {
            int array = inBlock ? out.part(variable, 0) : variable;
            int pointer = module.types().pointer(module.get(variable).operand(0), vectorType);
            return out.load(out.emit(SpvOpAccessChain, pointer, array, index));
        }
    }

    /** An integer texture, and the uniform that says which of its bytes are bound. */
    record Texture(Spirv module, int sampler, int range) implements VectorSource {
        private static final int WIDTH = GlResource.STORAGE_TEXTURE_WIDTH;

        /** Declares both. */
        public static Texture declare(Spirv module, String name) {
            Types types = module.types();
            int image = types.declare(SpvOpTypeImage, 0, types.uintType(), SpvDim2D, 0, 0, 0, 1, SpvImageFormatUnknown);
            return new Texture(
                    module,
                    module.addVariable(
                            SpvStorageClassUniformConstant, types.declare(SpvOpTypeSampledImage, 0, image), name),
                    module.addVariable(
                            SpvStorageClassUniformConstant,
                            types.vector(types.intType(), 2),
                            name + GlResource.RANGE_SUFFIX));
        }

        @Override
        public int firstByte() {
            return 0;
        }

        @Override
        public int fetch(Rewriter out, int index) {
            Types types = module.types();
            int integer = types.intType();
            int first =
                    out.emit(SpvOpShiftRightArithmetic, integer, out.load(out.part(range, 0)), types.intConstant(4));
            int texel = out.emit(SpvOpIAdd, integer, first, index);
            int x = out.emit(SpvOpBitwiseAnd, integer, texel, types.intConstant(WIDTH - 1));
            int y = out.emit(
                    SpvOpShiftRightArithmetic, integer, texel, types.intConstant(Integer.numberOfTrailingZeros(WIDTH)));
            int at = out.emit(SpvOpCompositeConstruct, types.vector(integer, 2), x, y);
            int image = out.emit(
                    SpvOpImage, types.image(types.pointee(module.get(sampler))).id(), out.load(sampler));
            return out.emit(
                    SpvOpImageFetch,
                    types.vector(types.uintType(), 4),
                    image,
                    at,
                    SpvImageOperandsLodMask,
                    types.intConstant(0));
        }

        /** Emits the number of bytes that are bound. */
        int size(Rewriter out) {
            return out.load(out.part(range, 1));
        }
    }
}
