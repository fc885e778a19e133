package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.internal.batch.CanvasResources;
import dev.kiln.core.internal.batch.Material;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Trig;
import dev.kiln.pack.Internal;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.Picture;
import dev.kiln.pack.texture.Sprite;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws pictures, shapes and text. x runs right and y down from the top left, angles are clockwise radians, and colours
 * are {@code 0xRRGGBBAA}. Each plain call has a brush beside it for the details.
 *
 * <p>What is drawn later covers what was drawn earlier, unless it is on a lower {@link #layer}. Nothing reaches the GPU
 * until the frame ends, and a steady frame allocates nothing.
 */
public final class Canvas implements AutoCloseable {
    /** A flag for {@link #tile} that swaps left and right. */
    public static final int FLIP_X = 1;

    /** A flag for {@link #tile} that swaps top and bottom. */
    public static final int FLIP_Y = 2;

    /**
     * A flag for {@link #tile} that swaps x and y before the other flips. With {@link #FLIP_X} it makes a quarter turn
     * clockwise.
     */
    public static final int FLIP_DIAGONAL = 4;

    private final Recording recording;
    private final Pen pen;
    private final Bounds bounds = new Bounds();
    private final NineSlice nineSlice = new NineSlice();
    private final TextBrush text;
    private final CanvasResources shared;
    private final ScratchPages scratch;
    private final FramePasses passes;
    private final Scaling scaling;
    private final PictureSource source;
    private final SpriteBrush sprite;
    private final ShapeBrush shape;
    private final TriangleBrush triangles;
    private Pen[] saved = {};
    private int depth;
    private boolean closed;

    /** Makes a canvas for a target of this many pixels. A game is given one, so this is only for a loop of your own. */
    public Canvas(Device device, int pixelWidth, int pixelHeight) {
        this(new CanvasResources(device, ShaderPack.read()), pixelWidth, pixelHeight);
    }

    private Canvas(CanvasResources shared, int pixelWidth, int pixelHeight) {
        this(shared, new ScratchPages(shared), pixelWidth, pixelHeight);
    }

    Canvas(CanvasResources shared, ScratchPages scratch, int pixelWidth, int pixelHeight) {
        this.shared = shared;
        this.scratch = scratch;
        recording = new Recording();
        pen = recording.pen;
        text = new TextBrush(this);
        passes = new FramePasses(shared, scratch, recording);
        scaling = passes.scaling;
        source = new PictureSource(recording, shared.white);
        sprite = new SpriteBrush(pen, source);
        shape = new ShapeBrush(recording, shared.white);
        triangles = new TriangleBrush(recording, source);
        resize(pixelWidth, pixelHeight, 1);
    }

    // Pictures.

    /**
     * Draws a sprite or a texture at its own size, with its pivot at this point. The pivot is the top left corner,
     * unless another was baked.
     */
    public void draw(Asset<? extends Picture> picture, float x, float y) {
        sprite(picture).drawAt(x, y);
    }

    /** Fills a rectangle with a sprite or a texture. A nine-patch keeps the size of its borders. */
    public void draw(Asset<? extends Picture> picture, float x, float y, float width, float height) {
        draw(picture, x, y, width, height, Colors.WHITE);
    }

    /** Fills a rectangle with a sprite, a nine-patch or a texture, tinted. */
    public void draw(Asset<? extends Picture> picture, float x, float y, float width, float height, int tint) {
        Optional<NinePatch> patch = picture.get() instanceof Sprite view ? view.ninePatch() : Optional.empty();
        if (patch.isPresent()) {
            source.set(picture);
            nineSlice.draw(source, patch.get().borders(), x, y, width, height, tint);
        } else {
            sprite(picture).pivot(0, 0).size(width, height).tint(tint).drawAt(x, y);
        }
    }

    /** Draws an animation as it is this many seconds after its start. */
    public void draw(Asset<Animation> animation, double seconds, float x, float y) {
        animation(animation, seconds).drawAt(x, y);
    }

    /** Returns the sprite brush, set to draw a sprite or a texture. */
    public SpriteBrush sprite(Asset<? extends Picture> picture) {
        source.set(picture);
        return sprite.reset();
    }

    /** Returns the sprite brush, set to draw one of a sprite's frames, counted from 0. */
    public SpriteBrush sprite(Asset<Sprite> sheet, int frame) {
        source.set(sheet, frame);
        return sprite.reset();
    }

    /** Returns the sprite brush, set to draw a premultiplied image, such as one that an earlier pass drew into. */
    public SpriteBrush sprite(Image image) {
        ImageDesc desc = shared.device.describe(image);
        source.set(image, desc.width(), desc.height());
        return sprite.reset();
    }

    /** Returns the sprite brush, set to draw an animation as it is this many seconds after its start. */
    public SpriteBrush animation(Asset<Animation> animation, double seconds) {
        source.set(animation, animation.get().positionAt(seconds));
        return sprite.reset();
    }

    /**
     * Fills a rectangle with a part of a picture. No texel outside the part shows, and rectangles that share an edge
     * leave no seam under any transform.
     *
     * @param sourceX with the next three, the part, in the pixels of the file that the picture was baked from
     * @param flips any of {@link #FLIP_X}, {@link #FLIP_Y} and {@link #FLIP_DIAGONAL}
     */
    public void tile(
            Asset<? extends Picture> picture,
            float sourceX,
            float sourceY,
            float sourceWidth,
            float sourceHeight,
            float x,
            float y,
            float width,
            float height,
            int flips,
            int tint) {
        source.set(picture);
        float shrinkX = (float) source.region().width / picture.get().originalWidth();
        float shrinkY = (float) source.region().height / picture.get().originalHeight();
        source.drawPart(
                sourceX * shrinkX,
                sourceY * shrinkY,
                (sourceX + sourceWidth) * shrinkX,
                (sourceY + sourceHeight) * shrinkY,
                x,
                y,
                x + width,
                y + height,
                flips,
                tint);
    }

    // Shapes and text.

    /** Fills a rectangle. */
    public void rect(float x, float y, float width, float height, int color) {
        shape(color).rect(x, y, width, height);
    }

    /** Fills a circle. */
    public void circle(float x, float y, float radius, int color) {
        shape(color).circle(x, y, radius);
    }

    /** Draws a line with square ends. */
    public void line(float x0, float y0, float x1, float y1, float width, int color) {
        shape(color).line(x0, y0, x1, y1, width);
    }

    /** Returns the brush that draws rounded and hollow shapes in this colour. */
    public ShapeBrush shape(int color) {
        return shape.reset(color);
    }

    /** Fills the outline through some points, given as x and y in turn. It may be concave, but must not cross itself. */
    public void polygon(float[] points, int color) {
        triangles().vertices(points, color).drawPolygon();
    }

    /** Returns the brush that draws polygons and triangles with a colour at each vertex. */
    public TriangleBrush triangles() {
        source.set(shared.white, 1, 1);
        return triangles.reset();
    }

    /** Returns the triangle brush, set to fill with a sprite or a texture. */
    public TriangleBrush triangles(Asset<? extends Picture> picture) {
        source.set(picture);
        return triangles.reset();
    }

    /** Returns the triangle brush, set to fill with a premultiplied image. */
    public TriangleBrush triangles(Image image) {
        sprite(image);
        return triangles.reset();
    }

    /** Draws text from its top left. The size is the em, as in CSS. */
    public void draw(Asset<Font> font, CharSequence words, float x, float y, float size, int color) {
        text(font, words, size).color(color).drawAt(x, y);
    }

    /** Returns the brush that measures, wraps, aligns and outlines text. Measuring works outside a frame too. */
    public TextBrush text(Asset<Font> font, CharSequence words, float size) {
        return text.reset(font, words, size);
    }

    /**
     * Returns the text brush, set to draw a layout that the game keeps, which saves laying it out in each frame. The
     * layout is drawn from its own top left corner, and follows its fonts when they are reloaded.
     */
    public TextBrush text(Asset<Font> font, TextLayout layout) {
        return text.reset(font, layout);
    }

    // The drawing state. Each frame begins with the defaults.

    /** Remembers the transform, layer, blend, opacity, smoothing, clip and effect, for {@link #restore}. */
    public Canvas save() {
        recording.requireOpen();
        if (depth == saved.length) {
            saved = Arrays.copyOf(saved, depth + 1);
            saved[depth] = new Pen();
        }
        saved[depth++].set(pen);
        return this;
    }

    /** Goes back to the state at the latest {@link #save}. */
    public Canvas restore() {
        recording.requireOpen();
        if (depth == 0) {
            throw new IllegalStateException("restore() has no save() to match it in this frame");
        }
        recording.restore(saved[--depth]);
        return this;
    }

    /** Moves the origin. */
    public Canvas translate(float x, float y) {
        recording.changePen().translate(x, y);
        return this;
    }

    /** Turns what follows about the origin. */
    public Canvas rotate(float radians) {
        float cos = Trig.cos(radians);
        float sin = Trig.sin(radians);
        recording.changePen().transform(cos, sin, -sin, cos);
        return this;
    }

    /** Enlarges what follows about the origin. */
    public Canvas scale(float x, float y) {
        recording.changePen().transform(x, 0, 0, y);
        return this;
    }

    /** Takes each point (x, y) of what follows to (ax + cy + e, bx + dy + f), as HTML's canvas and SVG do. */
    public Canvas transform(float a, float b, float c, float d, float e, float f) {
        recording.changePen().translate(e, f);
        pen.transform(a, b, c, d);
        return this;
    }

    /** Drops every transform, the camera's too, so that what follows is in the canvas's own units. */
    public Canvas resetTransform() {
        scaling.place(recording.changePen());
        return this;
    }

    /** Draws what follows as the camera now sees it, in place of any other transform. */
    public Canvas camera(Camera camera) {
        resetTransform().translate(width() / 2, height() / 2).rotate(-camera.rotation());
        scale(camera.zoom(), camera.zoom()).translate(-camera.shownX(this), -camera.shownY(this));
        if (!pen.smooth) {
            pen.originX = Math.round(pen.originX);
            pen.originY = Math.round(pen.originY);
        }
        return this;
    }

    /**
     * Puts what follows over all lower layers and under all higher ones. Any int is allowed, and a frame starts on
     * layer 0.
     */
    public Canvas layer(int layer) {
        recording.changeLayer(layer);
        return this;
    }

    /**
     * Sets how what follows is blended with what is under it. The canvas premultiplies its colours before it blends
     * them.
     */
    public Canvas blend(Blend blend) {
        recording.changePaint().blend = blend == Blend.ALPHA ? Blend.PREMULTIPLIED : blend;
        return this;
    }

    /** Multiplies the alpha of each thing that follows, until {@link #restore}. */
    public Canvas fade(float opacity) {
        recording.changePen().opacity *= opacity;
        return this;
    }

    /**
     * Turns smoothing on or off. When it is off, shapes have hard edges, and sprites, text and the camera keep to whole
     * pixels. It is on by default, except after {@link #pixelArt}.
     */
    public Canvas smooth(boolean smooth) {
        recording.changePen().smooth = smooth;
        return this;
    }

    /**
     * Limits drawing to a rectangle, until {@link #restore}. Under a rotation, the limit is the upright rectangle
     * around it.
     */
    public Canvas clip(float x, float y, float width, float height) {
        bounds.inPixels(pen, x, y, width, height);
        recording
                .changePaint()
                .clip(
                        Math.round(bounds.left()),
                        Math.round(bounds.top()),
                        Math.round(bounds.right()),
                        Math.round(bounds.bottom()));
        return this;
    }

    /** Draws the pictures and plain rectangles that follow through an effect. Null turns the effect off. */
    public Canvas effect(@Nullable Effect effect) {
        if (effect != null) {
            effect.material.requireUsableBy(shared);
        }
        recording.changePaint().effect = effect == null ? null : effect.material;
        return this;
    }

    /** Returns what can be seen through the current transform and clip, in the coordinates of the calls that follow. */
    public Bounds visible() {
        recording.requireOpen();
        return bounds.ofClip(pen);
    }

    // Resources and settings that last from frame to frame.

    /** Makes an effect of a fragment shader, in the variant that has these keywords on. */
    public Effect createEffect(Asset<Shader> fragment, String... keywords) {
        return new Effect(new Material(shared, fragment, keywords));
    }

    /** Makes an image of this many pixels to draw into. */
    public Offscreen createOffscreen(int pixelWidth, int pixelHeight) {
        return createOffscreen(ImageDesc.of(pixelWidth, pixelHeight).label("canvas offscreen"));
    }

    /** Makes an image to draw into, with a format or a sampler of your choice. */
    public Offscreen createOffscreen(ImageDesc desc) {
        return new Offscreen(shared, scratch, recording, desc);
    }

    /** Sets the colour that each frame is cleared to. The default is black. */
    public void background(int color) {
        passes.background(color);
    }

    /** Stops the canvas from clearing the screen, so that it lies over what the game's own passes drew. */
    public void noBackground() {
        passes.noBackground();
    }

    /** Gives the canvas a fixed size, shown as large as fits and at the window's full resolution. */
    public void fit(float width, float height) {
        scaling.choose(Scaling.Mode.FIT, width, height);
        rescale();
    }

    /** Makes the canvas draw into an image of this many pixels, which is shown enlarged by a whole number. */
    public void pixelArt(int width, int height) {
        scaling.choose(Scaling.Mode.PIXEL_ART, width, height);
        rescale();
    }

    /** Makes the canvas take the size of the window, as it does by default. */
    public void fillWindow() {
        scaling.choose(Scaling.Mode.WINDOW, 1, 1);
        rescale();
    }

    /** Returns an action that brings back the current size and background, for a tool that borrows the canvas. */
    @Internal
    public Runnable settings() {
        Runnable size = scaling.choice();
        Runnable background = passes.choice();
        return () -> {
            size.run();
            background.run();
            rescale();
        };
    }

    /** The width in the canvas's units. */
    public float width() {
        return scaling.width;
    }

    /** The height in the canvas's units. */
    public float height() {
        return scaling.height;
    }

    /** How many quads the last frame had: one for each sprite, tile, shape, triangle and glyph. */
    public int quadCount() {
        return passes.quads();
    }

    /** How many batches, each one draw, those quads took. */
    public int batchCount() {
        return passes.batches();
    }

    // For a program that runs its own canvas. The game's loop makes these calls for the canvas that it gives out.

    /** Says how many pixels the target has, and how many of them make a unit of a canvas that fills it. */
    public void resize(int pixelWidth, int pixelHeight, float density) {
        scaling.resize(pixelWidth, pixelHeight, density);
        rescale();
    }

    /** Converts an x in the target's pixels to the canvas's units. */
    public float fromPixelX(float pixelX) {
        return (pixelX - scaling.left) / scaling.scale;
    }

    /** Converts a y in the target's pixels to the canvas's units. */
    public float fromPixelY(float pixelY) {
        return (pixelY - scaling.top) / scaling.scale;
    }

    /** Converts an x in the canvas's units to the target's pixels. */
    public float toPixelX(float x) {
        return x * scaling.scale + scaling.left;
    }

    /** Converts a y in the canvas's units to the target's pixels. */
    public float toPixelY(float y) {
        return y * scaling.scale + scaling.top;
    }

    /** Begins a frame, and drops any that was not ended. */
    public void begin() {
        if (closed) {
            throw new IllegalStateException("this canvas is closed");
        }
        depth = 0;
        passes.begin();
    }

    /** Draws the frame into a target, within a frame of the device and outside its passes. */
    public void end(RenderTarget target) {
        recording.requireOpen();
        shared.keepFilled();
        passes.end(target);
    }

    /** Destroys its GPU objects, its effects and its offscreens. */
    @Override
    public void close() {
        if (!closed) {
            release();
            shared.destroy();
            scratch.destroy();
        }
    }

    Recording recording() {
        return recording;
    }

    Groups groups() {
        return passes.groups;
    }

    /** Destroys this canvas's own objects, and leaves those that it shares with its offscreens. */
    void release() {
        closed = true;
        recording.close();
        passes.destroy();
    }

    /** Applies a new scaling, unless a frame is open. That frame keeps the scaling that it began with. */
    private void rescale() {
        if (!recording.isOpen()) {
            scaling.apply();
        }
    }
}
