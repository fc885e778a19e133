package dev.kiln.cli.preview;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.pack.PackException;
import dev.kiln.pack.level.Level;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Shows a whole level. Parallax is off, since there is no camera that the layers could lag behind. */
final class LevelSubject implements Subject {
    private final LevelRenderer renderer;

    /** @param level a name or an id, or null for the asset's first */
    LevelSubject(Asset<Level> asset, @Nullable String level) {
        try {
            renderer = (level == null ? new LevelRenderer(asset) : new LevelRenderer(asset, level)).parallax(false);
        } catch (NoSuchElementException e) {
            throw new PackException("--level", String.valueOf(e.getMessage()));
        }
    }

    @Override
    public int width() {
        return renderer.level().width();
    }

    @Override
    public int height() {
        return renderer.level().height();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        Level level = renderer.level();
        renderer.draw(canvas.save().translate(-level.left(), -level.top()), seconds);
        canvas.restore();
    }
}
