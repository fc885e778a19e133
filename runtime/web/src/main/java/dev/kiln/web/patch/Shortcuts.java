package dev.kiln.web.patch;

import org.jspecify.annotations.Nullable;

/** Quicker forms of calls that are made for each sprite. This class has no initialiser, which each call would check. */
public final class Shortcuts {
    private static @Nullable Thread onlyThread;

    private Shortcuts() {}

    @Replaces("java.lang.Thread")
    public static Thread currentThread() {
        if (onlyThread == null) {
            onlyThread = Thread.currentThread();
        }
        return onlyThread;
    }

    /** TeaVM's version has a branch, which is mispredicted when signs vary. */
    @Replaces("java.lang.Math")
    public static float abs(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) & Integer.MAX_VALUE);
    }
}
