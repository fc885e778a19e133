package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.ArithmeticEmitter;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;

/** Lowers {@code textureGather} to a sample at the centre of each of its four texels, so the sampler's wrap holds. */
public final class Gathers {
    /** GPUs round texel coordinates to 8 fractional bits. Half such a step keeps a texel's centre in that texel. */
    private static final float ROUNDING = 1f / 512;

    /** The centres of the four texels from the first one's corner, in the order of the result. */
    private static final float[][] CENTERS = {{0.5f, 1.5f}, {1.5f, 1.5f}, {1.5f, 0.5f}, {0.5f, 0.5f}};

    private static final int COORDINATE = 1;
    private static final int COMPONENT = 2;
    private static final int OFFSET = 4;

    private final Spirv module;
    private final Types types;
    private final Rewriter out;
    private final int vec2;

    private Gathers(Spirv module, Rewriter out) {
        this.module = module;
        this.out = out;
        types = module.types();
        vec2 = types.vector(types.floatType(), 2);
    }

    public static void lower(Spirv module) {
        Rewriter.rewriteOnly(module, new int[] {SpvOpImageGather}, (each, out) -> new Gathers(module, out).lower(each));
    }

    private void lower(Instruction gather) {
        int sampled = gather.operand(0);
        Instruction imageType = types.image(module.get(sampled).type());
        boolean layered = imageType.operand(Resource.IMAGE_ARRAYED) != 0;
        int image = out.emit(SpvOpImage, imageType.id(), sampled);
        int extent = out.emit(
                SpvOpImageQuerySizeLod, types.vector(types.intType(), layered ? 3 : 2), image, types.intConstant(0));
        int size = out.emit(SpvOpConvertSToF, vec2, plane(extent, types.vector(types.intType(), 2)));
        int corner = firstTexel(gather, size);
        int[] texels = new int[CENTERS.length];
        for (int i = 0; i < texels.length; i++) {
            int center = out.emit(SpvOpFAdd, vec2, corner, constant(CENTERS[i][0], CENTERS[i][1]));
            int at = out.emit(SpvOpFDiv, vec2, center, size);
            if (layered) {
                at = out.emit(
                        SpvOpVectorShuffle,
                        types.vector(types.floatType(), 3),
                        at,
                        gather.operand(COORDINATE),
                        0,
                        1,
                        4);
            }
            int texel = out.emit(
                    SpvOpImageSampleExplicitLod,
                    gather.type(),
                    sampled,
                    at,
                    SpvImageOperandsLodMask,
                    types.floatConstant(0));
            texels[i] = out.emit(
                    SpvOpCompositeExtract, types.part(gather.type(), 0), texel, types.value(gather.operand(COMPONENT)));
        }
        out.emit(SpvOpCompositeConstruct, gather.type(), texels);
        out.replace(gather);
    }

    private int firstTexel(Instruction gather, int size) {
        int scaled = out.emit(SpvOpFMul, vec2, plane(gather.operand(COORDINATE), vec2), size);
        int shifted = out.emit(SpvOpFSub, vec2, scaled, constant(0.5f - ROUNDING, 0.5f - ROUNDING));
        int first = new ArithmeticEmitter(module, out, vec2).call(GlslFunction.FLOOR, shifted);
        return gather.imageOperands() == 0
                ? first
                : out.emit(SpvOpFAdd, vec2, first, out.emit(SpvOpConvertSToF, vec2, gather.operand(OFFSET)));
    }

    /** A vector's first two components. */
    private int plane(int vector, int type) {
        return out.emit(SpvOpVectorShuffle, type, vector, vector, 0, 1);
    }

    private int constant(float x, float y) {
        return types.declare(SpvOpConstantComposite, vec2, types.floatConstant(x), types.floatConstant(y));
    }
}
