package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.EnumSet;
import java.util.Set;

/**
 * Supplies the built-in functions that GLSL 3.30 and ESSL 3.00 lack. Each is defined under a name of its own, and a macro redirects the calls, since some drivers declare the real name.
 */
final class Polyfills {
    private static final String OPTIONAL_HIGHP = """
            #ifndef GL_FRAGMENT_PRECISION_HIGH
            #define highp mediump
            #endif
            """;

    /** In a body, {@code $} stands for the function's name, and {@code ivecN} and its kin for each width in turn. */
    enum Polyfill {
        PACK_UNORM_4X8("packUnorm4x8", """
                uint $(vec4 v) {
                    uvec4 b = uvec4(round(clamp(v, 0.0, 1.0) * 255.0)) << uvec4(0u, 8u, 16u, 24u);
                    return b.x | b.y | b.z | b.w;
                }
                """),
        PACK_SNORM_4X8("packSnorm4x8", """
                uint $(vec4 v) {
                    uvec4 b = (uvec4(ivec4(round(clamp(v, -1.0, 1.0) * 127.0))) & 255u) << uvec4(0u, 8u, 16u, 24u);
                    return b.x | b.y | b.z | b.w;
                }
                """),
        UNPACK_UNORM_4X8("unpackUnorm4x8", """
                vec4 $(uint p) { return vec4(uvec4(p) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 255.0; }
                """),
        UNPACK_SNORM_4X8("unpackSnorm4x8", """
                vec4 $(uint p) { return max(vec4(ivec4(uvec4(p) << uvec4(24u, 16u, 8u, 0u)) >> 24) / 127.0, -1.0); }
                """),
        PACK_UNORM_2X16("packUnorm2x16", """
                uint $(vec2 v) {
                    uvec2 b = uvec2(round(clamp(v, 0.0, 1.0) * 65535.0));
                    return b.x | b.y << 16;
                }
                """),
        PACK_SNORM_2X16("packSnorm2x16", """
                uint $(vec2 v) {
                    uvec2 b = uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0)));
                    return b.x & 65535u | b.y << 16;
                }
                """),
        UNPACK_UNORM_2X16("unpackUnorm2x16", """
                vec2 $(uint p) { return vec2(p & 65535u, p >> 16) / 65535.0; }
                """),
        UNPACK_SNORM_2X16("unpackSnorm2x16", """
                vec2 $(uint p) { return max(vec2(ivec2(p << 16, p) >> 16) / 32767.0, -1.0); }
                """),
        PACK_HALF_2X16("packHalf2x16", """
                uint $(float f) {
                    uint bits = floatBitsToUint(f);
                    uint size = bits & 0x7FFFFFFFu;
                    uint rounded = size < 0x38800000u ? uint(roundEven(abs(f) * 16777216.0))
                        : min(size - 0x38000000u + 0xFFFu + (size >> 13 & 1u) >> 13, 0x7C00u);
                    return bits >> 16 & 0x8000u | (size > 0x7F800000u ? 0x7E00u : rounded);
                }
                uint $(vec2 v) { return $(v.x) | $(v.y) << 16; }
                """),
        UNPACK_HALF_2X16("unpackHalf2x16", """
                float $Low(uint h) {
                    uint size = h & 0x7FFFu;
                    uint bits = size < 0x400u ? floatBitsToUint(float(size) / 16777216.0)
                        : (size << 13) + (size < 0x7C00u ? 0x38000000u : 0x70000000u);
                    return uintBitsToFloat(bits | (h & 0x8000u) << 16);
                }
                vec2 $(uint p) { return vec2($Low(p), $Low(p >> 16)); }
                """),
        BITFIELD_EXTRACT("bitfieldExtract", """
                uvecN $(uvecN v, int at, int bits) { return bits == 0 ? uvecN(0u) : v << 32 - at - bits >> 32 - bits; }
                ivecN $(ivecN v, int at, int bits) { return bits == 0 ? ivecN(0) : v << 32 - at - bits >> 32 - bits; }
                """),
        BITFIELD_INSERT("bitfieldInsert", """
                uvecN $(uvecN v, uvecN field, int at, int bits) {
                    uint mask = 0xFFFFFFFFu >> 32 - bits << at;
                    return bits == 0 ? v : v & ~mask | field << at & mask;
                }
                ivecN $(ivecN v, ivecN field, int at, int bits) { return ivecN($(uvecN(v), uvecN(field), at, bits)); }
                """),
        BITFIELD_REVERSE("bitfieldReverse", """
                uvecN $(uvecN v) {
                    v = v >> 1 & 0x55555555u | (v & 0x55555555u) << 1;
                    v = v >> 2 & 0x33333333u | (v & 0x33333333u) << 2;
                    v = v >> 4 & 0x0F0F0F0Fu | (v & 0x0F0F0F0Fu) << 4;
                    v = v >> 8 & 0x00FF00FFu | (v & 0x00FF00FFu) << 8;
                    return v >> 16 | v << 16;
                }
                ivecN $(ivecN v) { return ivecN($(uvecN(v))); }
                """),
        BIT_COUNT("bitCount", """
                ivecN $(uvecN v) {
                    v -= v >> 1 & 0x55555555u;
                    v = (v & 0x33333333u) + (v >> 2 & 0x33333333u);
                    return ivecN((v + (v >> 4) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
                }
                ivecN $(ivecN v) { return $(uvecN(v)); }
                """),
        FIND_MSB("findMSB", """
                ivecN $(uvecN v) {
                    v |= v >> 1; v |= v >> 2; v |= v >> 4; v |= v >> 8; v |= v >> 16;
                    return bitCount(v) - 1;
                }
                ivecN $(ivecN v) { return $(uvecN(v ^ v >> 31)); }
                """),
        FIND_LSB("findLSB", """
                ivecN $(uvecN v) { return findMSB(v & ~v + 1u); }
                ivecN $(ivecN v) { return $(uvecN(v)); }
                """),
        LDEXP("ldexp", """
                vecN $(vecN v, ivecN e) {
                    return v * intBitsToFloat((e >> 1) + 127 << 23) * intBitsToFloat(e - (e >> 1) + 127 << 23);
                }
                """);

        private final String function;
        private final String body;

        Polyfill(String function, String body) {
            this.function = function;
            this.body = body;
        }

        String text() {
            StringBuilder text = new StringBuilder();
            String named = body.replace("$", "kiln_" + function);
            if (named.contains("vecN")) {
                text.append(
                        named.replace("uvecN", "uint").replace("ivecN", "int").replace("vecN", "float"));
                for (int width = 2; width <= 4; width++) {
                    text.append(named.replace("vecN", "vec" + width));
                }
            } else {
                text.append(named);
            }
            return text + "#define " + function + " kiln_" + function + "\n";
        }
    }

    private Polyfills() {}

    /** {@code glsl} with what it needs put after its first line. */
    static String addTo(String glsl, Spirv module, Target target) {
        StringBuilder prelude = new StringBuilder();
        if (target == Target.GLES20 && module.stage() == Stage.FRAGMENT) {
            prelude.append(OPTIONAL_HIGHP);
        } else if (target == Target.GL33 || target == Target.GLES30) {
            for (Polyfill polyfill : needed(module, target)) {
                prelude.append(
                        prelude.isEmpty() && target.isEs() ? "precision highp float;\nprecision highp int;\n" : "");
                prelude.append(polyfill.text());
            }
        }
        int secondLine = glsl.indexOf('\n') + 1;
        return prelude.isEmpty() ? glsl : glsl.substring(0, secondLine) + prelude + glsl.substring(secondLine);
    }

    static Set<Polyfill> needed(Spirv module, Target target) {
        Set<Polyfill> needed = EnumSet.noneOf(Polyfill.class);
        for (Instruction each : module.codeWith(
                SpvOpBitFieldSExtract,
                SpvOpBitFieldUExtract,
                SpvOpBitFieldInsert,
                SpvOpBitReverse,
                SpvOpBitCount,
                SpvOpExtInst)) {
            switch (each.opcode()) {
                case SpvOpBitFieldSExtract, SpvOpBitFieldUExtract -> needed.add(Polyfill.BITFIELD_EXTRACT);
                case SpvOpBitFieldInsert -> needed.add(Polyfill.BITFIELD_INSERT);
                case SpvOpBitReverse -> needed.add(Polyfill.BITFIELD_REVERSE);
                case SpvOpBitCount -> needed.add(Polyfill.BIT_COUNT);
                default -> needed.addAll(of(GlslFunction.calledBy(module, each).orElse(GlslFunction.COMMON)));
            }
        }
        if (target == Target.GLES30) {
            needed.removeAll(EnumSet.range(Polyfill.PACK_UNORM_2X16, Polyfill.UNPACK_HALF_2X16));
        }
        return needed;
    }

    private static Set<Polyfill> of(GlslFunction function) {
        return switch (function) {
            case PACK_UNORM_4X8 -> Set.of(Polyfill.PACK_UNORM_4X8);
            case PACK_SNORM_4X8 -> Set.of(Polyfill.PACK_SNORM_4X8);
            case UNPACK_UNORM_4X8 -> Set.of(Polyfill.UNPACK_UNORM_4X8);
            case UNPACK_SNORM_4X8 -> Set.of(Polyfill.UNPACK_SNORM_4X8);
            case PACK_UNORM_2X16 -> Set.of(Polyfill.PACK_UNORM_2X16);
            case PACK_SNORM_2X16 -> Set.of(Polyfill.PACK_SNORM_2X16);
            case UNPACK_UNORM_2X16 -> Set.of(Polyfill.UNPACK_UNORM_2X16);
            case UNPACK_SNORM_2X16 -> Set.of(Polyfill.UNPACK_SNORM_2X16);
            case PACK_HALF_2X16 -> Set.of(Polyfill.PACK_HALF_2X16);
            case UNPACK_HALF_2X16 -> Set.of(Polyfill.UNPACK_HALF_2X16);
            case FIND_S_MSB, FIND_U_MSB -> Set.of(Polyfill.BIT_COUNT, Polyfill.FIND_MSB);
            case FIND_I_LSB -> Set.of(Polyfill.BIT_COUNT, Polyfill.FIND_MSB, Polyfill.FIND_LSB);
            case LDEXP -> Set.of(Polyfill.LDEXP);
            default -> Set.of();
        };
    }
}
