package dev.kiln.examples.ember.view;

/** The game's colours. What is warm helps, and what is icy harms. */
public final class Palette {
    public static final int PLUM = 0x2A1233FF;
    public static final int DUSK = 0x552A5EFF;
    public static final int CREAM = 0xFFF6DCFF;
    public static final int GOLD = 0xFFC247FF;
    static final int FLAME = 0xFF6B2BFF;
    static final int ROSE = 0xFF3D71FF;
    static final int CLAY = 0xE58450FF;
    static final int ICE = 0xBDF1FFFF;

    private Palette() {}
}
