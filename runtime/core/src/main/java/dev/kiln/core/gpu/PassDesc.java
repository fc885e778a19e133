package dev.kiln.core.gpu;

/** Says what a pass does to its target before the first draw. Making one allocates, so make it once and keep it. */
public final class PassDesc {
    private boolean clearsColor;
    private float red;
    private float green;
    private float blue;
    private float alpha;
    private boolean clearsDepthStencil;
    private float depth = 1;
    private int stencil;

    private PassDesc() {}

    /** Keeps all that the target holds. */
    public static PassDesc keep() {
        return new PassDesc();
    }

    /** Clears every colour image to this colour, depth to 1 and stencil to 0. */
    public static PassDesc clear(float red, float green, float blue, float alpha) {
        PassDesc desc = new PassDesc();
        desc.clearsColor = true;
        desc.red = red;
        desc.green = green;
        desc.blue = blue;
        desc.alpha = alpha;
        desc.clearsDepthStencil = true;
        return desc;
    }

    /** Clears depth, from 0 to 1, and stencil, from 0 to 255. */
    public PassDesc clearDepthStencil(float depth, int stencil) {
        PassDesc copy = copy();
        copy.clearsDepthStencil = true;
        copy.depth = depth;
        copy.stencil = stencil;
        return copy;
    }

    /** Keeps depth and stencil. */
    public PassDesc keepDepthStencil() {
        PassDesc copy = copy();
        copy.clearsDepthStencil = false;
        return copy;
    }

    /** Whether the pass clears the colour images. */
    public boolean clearsColor() {
        return clearsColor;
    }

    /** The red of the clear colour. */
    public float red() {
        return red;
    }

    /** The green of the clear colour. */
    public float green() {
        return green;
    }

    /** The blue of the clear colour. */
    public float blue() {
        return blue;
    }

    /** The alpha of the clear colour. */
    public float alpha() {
        return alpha;
    }

    /** Whether the pass clears depth and stencil. */
    public boolean clearsDepthStencil() {
        return clearsDepthStencil;
    }

    /** The value that depth is cleared to. */
    public float depth() {
        return depth;
    }

    /** The value that stencil is cleared to. */
    public int stencil() {
        return stencil;
    }

    private PassDesc copy() {
        PassDesc copy = new PassDesc();
        copy.clearsColor = clearsColor;
        copy.red = red;
        copy.green = green;
        copy.blue = blue;
        copy.alpha = alpha;
        copy.clearsDepthStencil = clearsDepthStencil;
        copy.depth = depth;
        copy.stencil = stencil;
        return copy;
    }
}
