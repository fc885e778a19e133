package dev.kiln.pipeline.kinds.shader.gl.block;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.gl.essl100.Essl100;
import dev.kiln.pipeline.kinds.shader.spirv.InductiveLoops;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites each read of a block into reads of its raw words, from which the value is put together again. The offsets
 * and strides are the block's own, so every layout works and the game uploads the same bytes on every target.
 *
 * <p>Words are {@code uint} and are cast bit for bit. ESSL 1.00 has no such thing: there they are {@code float}, and
 * the renderer converts the integers among them.
 */
public final class BlockReads {
    private final Spirv module;
    private final Types types;
    private final VectorSource source;
    private final Map<Integer, BlockAddress> places = new HashMap<>();

    /** Only for ESSL 1.00. */
    private final @Nullable InductiveLoops loops;

    private BlockReads(Spirv module, VectorSource source, Target target) {
        this.module = module;
        this.source = source;
        types = module.types();
        loops = target == Target.GLES20 ? new InductiveLoops(module) : null;
    }

    /** Leaves {@code variable} unused. */
    public static void lower(Spirv module, int variable, VectorSource source, Target target) {
        BlockReads reads = new BlockReads(module, source, target);
        reads.places.put(variable, BlockAddress.of(module.types().pointee(module.get(variable))));
        Rewriter.rewriteOnly(module, new int[] {SpvOpAccessChain, SpvOpLoad, SpvOpArrayLength}, reads::rewrite);
    }

    /** The type of the words that {@code target} reads. */
    static int wordType(Types types, Target target) {
        return target == Target.GLES20 ? types.floatType() : types.uintType();
    }

    private void rewrite(Instruction instruction, Rewriter out) {
        BlockAddress place = places.get(instruction.operand(0));
        if (place == null) {
            out.keep(instruction);
        } else if (instruction.is(SpvOpAccessChain)) {
            places.put(instruction.id(), place.follow(module, instruction));
            module.annotations().removeAll(instruction.id());
        } else if (instruction.is(SpvOpLoad)) {
            new Load(out, place).value(place);
            out.replace(instruction);
        } else {
            BlockAddress array = place.part(module, instruction.operand(1));
            int integer = types.intType();
            int bytes = out.emit(
                    SpvOpISub, integer, ((VectorSource.Texture) source).size(out), types.intConstant(array.offset()));
            int stride = module.annotations().value(array.type(), SpvDecorationArrayStride);
            out.emit(SpvOpBitcast, instruction.type(), out.emit(SpvOpSDiv, integer, bytes, types.intConstant(stride)));
            out.replace(instruction);
        }
    }

    /** One load. All its words share the run-time part of their offset, and often a vector. */
    private final class Load {
        private final Rewriter out;
        private final BlockAddress whole;
        private final int integer = types.intType();
        private final int word = loops != null ? types.floatType() : types.uintType();
        private final Map<Integer, Integer> vectors = new HashMap<>();
        private int base;

        Load(Rewriter out, BlockAddress whole) {
            this.out = out;
            this.whole = whole;
        }

        /** Emits the value at a place, as its last instruction. */
        int value(BlockAddress place) {
            int type = place.type();
            int[] parts = new int[types.partCount(type)];
            if (parts.length > 0 && !module.get(type).is(SpvOpTypeVector)) {
                for (int i = 0; i < parts.length; i++) {
                    parts[i] = value(place.part(module, i));
                }
                return out.emit(SpvOpCompositeConstruct, type, parts);
            }
            int words = parts.length == 0 ? word(place.offset()) : words(place, parts.length);
            if (module.get(words).type() == type) {
                return words;
            }
            return out.emit(loops != null ? SpvOpConvertFToS : SpvOpBitcast, type, words);
        }

        /** Emits the words of a vector, which mostly lie side by side in one of the source's. */
        private int words(BlockAddress place, int count) {
            int first = place.offset() / 4 % 4;
            if (whole.movesByVectors() && place.componentStride() == Integer.BYTES && first + count <= 4) {
                int vector = vector(place.offset() - source.firstByte());
                int[] swizzle = {vector, vector, first, first + 1, first + 2, first + 3};
                return out.emit(SpvOpVectorShuffle, types.vector(word, count), Arrays.copyOf(swizzle, 2 + count));
            }
            int[] words = new int[count];
            for (int i = 0; i < count; i++) {
                words[i] = word(place.part(module, i).offset());
            }
            return out.emit(SpvOpCompositeConstruct, types.vector(word, count), words);
        }

        private int vector(int offset) {
            Integer vector = loops == null ? vectors.get(offset / 16) : null;
            if (vector == null) {
                vector = source.fetch(out, index(16, offset));
                vectors.put(offset / 16, vector);
            }
            return vector;
        }

        private int word(int offsetInBlock) {
            int offset = offsetInBlock - source.firstByte();
            if (whole.movesByVectors()) {
                return out.emit(SpvOpCompositeExtract, word, vector(offset), offset / 4 % 4);
            }
            int four = types.intConstant(4);
            if (loops != null) {
                int vector = source.fetch(out, out.emit(SpvOpSDiv, integer, index(4, offset), four));
                int start = out.emit(SpvOpIMul, integer, out.emit(SpvOpSDiv, integer, index(4, offset), four), four);
                return out.emit(
                        SpvOpVectorExtractDynamic, word, vector, out.emit(SpvOpISub, integer, index(4, offset), start));
            }
            int index = index(4, offset);
            int vector = source.fetch(out, out.emit(SpvOpShiftRightArithmetic, integer, index, types.intConstant(2)));
            return out.emit(
                    SpvOpVectorExtractDynamic,
                    word,
                    vector,
                    out.emit(SpvOpBitwiseAnd, integer, index, types.intConstant(3)));
        }

        /** Emits the run-time offset plus {@code offset}, in units of {@code unit} bytes. */
        private int index(int unit, int offset) {
            int constant = types.intConstant(offset / unit);
            if (whole.terms().isEmpty()) {
                return constant;
            }
            // spvc keeps a value that is used twice in a variable, which ESSL 1.00 would not take as an index.
            if (base == 0 || loops != null) {
                base = 0;
                for (BlockAddress.Term term : whole.terms()) {
                    int index = signed(term.index());
                    int steps = term.stride() / unit;
                    int scaled = steps == 1 ? index : out.emit(SpvOpIMul, integer, index, types.intConstant(steps));
                    base = base == 0 ? scaled : out.emit(SpvOpIAdd, integer, base, scaled);
                }
            }
            return offset < unit ? base : out.emit(SpvOpIAdd, integer, base, constant);
        }

        private int signed(int index) {
            if (loops != null) {
                return loops.isConstantIndex(index) ? Essl100.recompute(module, out, index) : index;
            }
            // Scaled to words, a mediump index could overflow.
            Instruction value = module.get(index);
            module.annotations()
                    .remove(
                            value.is(SpvOpLoad) ? module.root(value.operand(0)).id() : index,
                            SpvDecorationRelaxedPrecision);
            return value.type() == integer ? index : out.emit(SpvOpBitcast, integer, index);
        }
    }
}
