package dev.kiln.desktop;

import dev.kiln.pack.Pack;

/**
 * The packs that release 0.1.0 baked, which every later release must read and draw. They are never baked again, and
 * what the tests expect of them follows from their sources, which each test describes. Colours are 0xRRGGBBAA.
 */
final class Released {
    /** The colours of the hero's frames, and row by row those of the quarters of most pictures. */
    static final int[] COLORS = {0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF};

    private Released() {}

    static Pack pack(String name) {
        return Pack.open(Released.class.getResource("/releases/0.1.0/" + name));
    }

    /** A pixel of a picture of 8 by 8. */
    static int quarters(int x, int y) {
        return COLORS[y / 4 * 2 + x / 4];
    }
}
