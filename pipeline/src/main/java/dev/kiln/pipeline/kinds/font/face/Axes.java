package dev.kiln.pipeline.kinds.font.face;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.kiln.pipeline.baker.BakeException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_MM_Var;
import org.lwjgl.util.freetype.FT_Var_Axis;

/** The axes of a variable font, such as its weight. */
public final class Axes {
    /** One, in FreeType's fixed point. */
    private static final double ONE = 1 << 16;

    private record Axis(String tag, double least, double standard, double most) {
        @Override
        public String toString() {
            return tag + " from " + plain(least) + " to " + plain(most);
        }
    }

    private Axes() {}

    /** Refuses values that the face has no axis for, or that lie beyond an axis. */
    static void check(Face face, Map<String, Double> values) {
        List<Axis> axes = of(face);
        String remedy = axes.isEmpty()
                ? "it is not a variable font, so take font.axes off it"
                : "it has " + axes.stream().map(Axis::toString).collect(Collectors.joining(", "));
        values.forEach((tag, value) -> {
            if (axes.stream().noneMatch(axis -> axis.tag.equals(tag) && value >= axis.least && value <= axis.most)) {
                throw new BakeException(
                        face.file().whole(), "this font cannot be set to " + tag + " = " + plain(value), remedy);
            }
        });
    }

    /**
     * Sets the face's axes to the values, clamped to their ranges, and the others to their defaults. Returns the
     * coordinates.
     */
    public static float[] set(Face face, Map<String, Double> values) {
        List<Axis> axes = values.isEmpty() ? List.of() : of(face);
        float[] coordinates = new float[axes.size()];
        if (axes.isEmpty()) {
            return coordinates;
        }
        CLongBuffer fixed = MemoryUtil.memAllocCLong(axes.size());
        try {
            for (int i = 0; i < axes.size(); i++) {
                Axis axis = axes.get(i);
                double value = Math.max(axis.least, Math.min(axis.most, values.getOrDefault(axis.tag, axis.standard)));
                coordinates[i] = (float) value;
                fixed.put(i, Math.round(value * ONE));
            }
            face.check(FT_Set_Var_Design_Coordinates(face.handle(), fixed), "its axes cannot be set");
        } finally {
            MemoryUtil.memFree(fixed);
        }
        return coordinates;
    }

    static String describe(Map<String, Double> values) {
        return values.entrySet().stream()
                .map(value -> value.getKey() + "=" + plain(value.getValue()))
                .collect(Collectors.joining(" "));
    }

    private static List<Axis> of(Face face) {
        List<Axis> axes = new ArrayList<>();
        if (!FT_HAS_MULTIPLE_MASTERS(face.handle())) {
            return axes;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            face.check(FT_Get_MM_Var(face.handle(), out), "its axes cannot be read");
            FT_MM_Var variation = FT_MM_Var.create(out.get(0));
            for (FT_Var_Axis axis : variation.axis()) {
                byte[] tag = ByteBuffer.allocate(4).putInt((int) axis.tag()).array();
                axes.add(new Axis(
                        new String(tag, ISO_8859_1).strip(),
                        axis.minimum() / ONE,
                        axis.def() / ONE,
                        axis.maximum() / ONE));
            }
            FT_Done_MM_Var(face.library(), variation);
        }
        return axes;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
