package dev.kiln.core.level;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Bounds;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.internal.level.PreparedLevel;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.ObjectLayer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Draws one level, with its origin at that of the canvas. A frame costs the tiles that can be seen and allocates
 * nothing. After a hot reload, the level of the same id is drawn.
 */
public final class LevelRenderer {
    private final Asset<Level> asset;
    private final List<LayerPainter> painters = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Set<String> everNamed = new HashSet<>();
    private Level level;
    private @Nullable PreparedLevel prepared;
    private boolean objects;
    private boolean parallax = true;

    /** A renderer of the asset's first level. */
    public LevelRenderer(Asset<Level> asset) {
        this(asset, asset.get());
    }

    /**
     * A renderer of the level that has this name or id.
     *
     * @throws NoSuchElementException if the asset has none
     */
    public LevelRenderer(Asset<Level> asset, String level) {
        this(asset, asset.get().level(level));
    }

    private LevelRenderer(Asset<Level> asset, Level level) {
        this.asset = asset;
        this.level = level;
    }

    /**
     * Sets whether {@link #draw} also shows the objects that have tiles. This is off by default, because games usually
     * spawn those as entities.
     */
    public LevelRenderer objects(boolean shown) {
        objects = shown;
        return this;
    }

    /** Sets whether layers scroll at their own speeds. This is on by default. */
    public LevelRenderer parallax(boolean on) {
        parallax = on;
        return this;
    }

    /** The level that is drawn, as it is now. */
    public Level level() {
        PreparedLevel present = asset.prepared(PreparedLevel.class);
        if (present != prepared) {
            follow(present);
        }
        return level;
    }

    /** Draws the background colour and the visible layers, with animated tiles as they are at this time. */
    public void draw(Canvas canvas, double seconds) {
        drawBackground(canvas);
        for (int i = 0; i < painters.size(); i++) {
            Layer layer = painters.get(i).layer;
            if (layer.isVisible() && (objects || !(layer instanceof ObjectLayer))) {
                paint(canvas, painters.get(i), seconds);
            }
        }
    }

    /** Fills the level's bounds with its background colour, if it has one. */
    public void drawBackground(Canvas canvas) {
        Level now = level();
        if (now.background() != 0) {
            // A soft edge would show as a line between two levels that touch.
            canvas.save().smooth(false).rect(now.left(), now.top(), now.width(), now.height(), now.background());
            canvas.restore();
        }
    }

    /**
     * Draws the layers of tiles, images or objects that have this name, even if the editor hides them. Call this for
     * each layer to put the game's own sprites between them. A layer that a reload took away draws nothing.
     *
     * @throws NoSuchElementException if there has never been one
     */
    public void drawLayer(Canvas canvas, String name, double seconds) {
        Level now = level();
        if (!everNamed.contains(name)) {
            throw new NoSuchElementException(
                    now + " has no layer '" + name + "' to draw; it has " + String.join(", ", names));
        }
        for (int i = 0; i < painters.size(); i++) {
            if (names.get(i).equals(name)) {
                paint(canvas, painters.get(i), seconds);
            }
        }
    }

    private void paint(Canvas canvas, LayerPainter painter, double seconds) {
        Layer layer = painter.layer;
        canvas.save().fade(layer.opacity());
        if (parallax && (layer.parallaxX() != 1 || layer.parallaxY() != 1)) {
            Bounds view = canvas.visible();
            canvas.translate(
                    (1 - layer.parallaxX()) * ((view.left() + view.right()) / 2 - level.parallaxOriginX()),
                    (1 - layer.parallaxY()) * ((view.top() + view.bottom()) / 2 - level.parallaxOriginY()));
        }
        painter.paint(canvas, seconds);
        canvas.restore();
    }

    /**
     * Finds this level again after a reload. If the edit removed it, the asset's first level is shown, so that the game
     * goes on.
     */
    private void follow(PreparedLevel present) {
        List<Level> levels = asset.get().levels();
        String id = level.id();
        level = level.index() < levels.size() && levels.get(level.index()).id().equals(id)
                ? levels.get(level.index())
                : levels.stream()
                        .filter(each -> each.id().equals(id))
                        .findFirst()
                        .orElse(asset.get());
        painters.clear();
        names.clear();
        for (Layer layer : level.layers()) {
            LayerPainter painter = LayerPainter.of(layer, level, present);
            if (painter != null) {
                painters.add(painter);
                names.add(layer.name());
            }
        }
        everNamed.addAll(names);
        prepared = present;
    }
}
