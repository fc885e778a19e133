package dev.kiln.pipeline.kinds.payload;

import dev.kiln.pipeline.baker.BakeException;

/** Refuses work up front if it cannot fit in the heap, since a small file can state a huge size. */
public final class Heap {
    private static final int MIB_SHIFT = 20;

    private Heap() {}

    /**
     * @param bytes the least that must be in memory at once, so that nothing is refused that could have been baked
     * @param what what needs them, such as "an image of 8 x 8 pixels"
     */
    public static void require(long bytes, String what) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap) {
            throw new BakeException(
                    what + " needs at least " + (bytes >> MIB_SHIFT) + " MiB of memory, and Java may use "
                            + (heap >> MIB_SHIFT) + " MiB",
                    "give Java a larger heap with -Xmx, or make it smaller");
        }
    }
}
