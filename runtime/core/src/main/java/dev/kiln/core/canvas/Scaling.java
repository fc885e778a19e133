package dev.kiln.core.canvas;

import dev.kiln.core.internal.batch.Pen;

/** Maps the canvas's units to the pixels of its target. */
final class Scaling {
    enum Mode {
        /** As large as the window, in the desktop's units. */
        WINDOW,
        /** Of a fixed size, drawn as large as fits. */
        FIT,
        /** Of a fixed size, drawn at that size and then enlarged by a whole number. */
        PIXEL_ART
    }

    private Mode wantedMode = Mode.WINDOW;
    private float wantedWidth = 1;
    private float wantedHeight = 1;
    private int wantedPixelWidth;
    private int wantedPixelHeight;
    private float density = 1;

    boolean pixelArt;
    int pixelWidth;
    int pixelHeight;

    // The size in units, and the pixels that each of them takes.
    float width;
    float height;
    float scale;

    // The pixels that show the canvas.
    int left;
    int top;
    int right;
    int bottom;

    void choose(Mode mode, float width, float height) {
        if (!(width > 0 && height > 0 && Float.isFinite(width + height))) {
            throw new IllegalArgumentException("a canvas cannot be " + width + " x " + height + "; give sides above 0");
        }
        wantedMode = mode;
        wantedWidth = width;
        wantedHeight = height;
    }

    /** Returns an action that chooses the current mode and size again. */
    Runnable choice() {
        Mode mode = wantedMode;
        float chosenWidth = wantedWidth;
        float chosenHeight = wantedHeight;
        return () -> choose(mode, chosenWidth, chosenHeight);
    }

    void resize(int width, int height, float density) {
        if (width <= 0 || height <= 0 || !(density > 0)) {
            throw new IllegalArgumentException("a canvas cannot be shown in " + width + " x " + height
                    + " pixels at a density of " + density + "; give numbers above 0");
        }
        wantedPixelWidth = width;
        wantedPixelHeight = height;
        this.density = density;
    }

    /** Works out the mapping from the latest choices of mode and size. */
    void apply() {
        pixelArt = wantedMode == Mode.PIXEL_ART;
        pixelWidth = wantedPixelWidth;
        pixelHeight = wantedPixelHeight;
        width = wantedMode == Mode.WINDOW ? pixelWidth / density : wantedWidth;
        height = wantedMode == Mode.WINDOW ? pixelHeight / density : wantedHeight;
        scale = wantedMode == Mode.WINDOW ? density : Math.min(pixelWidth / width, pixelHeight / height);
        if (pixelArt && scale > 1) {
            scale = (int) scale;
        }
        int shownWidth = Math.round(width * scale);
        int shownHeight = Math.round(height * scale);
        left = (pixelWidth - shownWidth) / 2;
        top = (pixelHeight - shownHeight) / 2;
        right = left + shownWidth;
        bottom = top + shownHeight;
    }

    /** Gives a pen the transform with which a frame begins. */
    void place(Pen pen) {
        if (pixelArt) {
            pen.place(1, 0, 0);
        } else {
            pen.place(scale, left, top);
        }
    }
}
