package dev.kiln.core.level;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Bounds;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.internal.level.PreparedLevel;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.ObjectLayer;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.TileQuad;
import dev.kiln.pack.texture.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the content of one layer. It makes all its views beforehand, so drawing allocates nothing. It may leave the
 * canvas's transform and clip changed.
 */
abstract class LayerPainter {
    final Layer layer;
    final PreparedLevel prepared;

    private LayerPainter(Layer layer, PreparedLevel prepared) {
        this.layer = layer;
        this.prepared = prepared;
    }

    /** The painter for a layer, or null if such a layer shows nothing. */
    static @Nullable LayerPainter of(Layer layer, Level level, PreparedLevel prepared) {
        if (layer instanceof TileLayer tiles) {
            return new TilePainter(tiles, prepared);
        } else if (layer instanceof ImageLayer image) {
            return new ImagePainter(image, level, prepared);
        }
        return layer instanceof ObjectLayer objects ? new ObjectPainter(objects, prepared) : null;
    }

    abstract void paint(Canvas canvas, double seconds);

    final Tile frame(int number, double seconds) {
        return prepared.tile(prepared.tile(number).frameAt(seconds));
    }

    final void stamp(Canvas canvas, Tile tile, float x, float y, float width, float height, int flips, float opacity) {
        Asset<? extends Picture> picture = prepared.picture(tile);
        if (picture != null) {
            int tint = Colors.fade(layer.tint(), opacity);
            canvas.tile(
                    picture,
                    tile.sourceX(),
                    tile.sourceY(),
                    tile.width(),
                    tile.height(),
                    x,
                    y,
                    width,
                    height,
                    flips,
                    tint);
        }
    }

    private static int flips(boolean x, boolean y) {
        return (x ? Canvas.FLIP_X : 0) | (y ? Canvas.FLIP_Y : 0);
    }

    private static final class TilePainter extends LayerPainter {
        private final TileCursor cursor;

        TilePainter(TileLayer layer, PreparedLevel prepared) {
            super(layer, prepared);
            cursor = new TileCursor(layer);
        }

        @Override
        void paint(Canvas canvas, double seconds) {
            Bounds view = canvas.translate(layer.offsetX(), layer.offsetY()).visible();
            cursor.within(view.left(), view.top(), view.right(), view.bottom());
            while (cursor.next()) {
                Tile tile = frame(cursor.tile(), seconds);
                float x = cursor.x();
                float y = cursor.y();
                float width = cursor.width();
                float height = cursor.height();
                int flips = LayerPainter.flips(cursor.flipX(), cursor.flipY());
                if (cursor.rotationDegrees() == 0) {
                    stamp(canvas, tile, x, y, width, height, flips, cursor.opacity());
                } else if (cursor.rotationDegrees() == 90) {
                    // A quarter turn is drawn as flips, which keeps the corners exactly on those of the neighbours.
                    int turned = Canvas.FLIP_DIAGONAL | LayerPainter.flips(!cursor.flipY(), cursor.flipX());
                    float shift = (width - height) / 2;
                    stamp(canvas, tile, x + shift, y - shift, height, width, turned, cursor.opacity());
                } else {
                    canvas.save().translate(x + width / 2, y + height / 2).rotate((float)
                            Math.toRadians(cursor.rotationDegrees()));
                    stamp(canvas, tile, -width / 2, -height / 2, width, height, flips, cursor.opacity());
                    canvas.restore();
                }
            }
        }
    }

    private static final class ImagePainter extends LayerPainter {
        /** More copies than this along a side are too small to be told apart. */
        private static final int MOST_COPIES = 4096;

        private final ImageLayer image;
        private final Level level;
        private final @Nullable Asset<? extends Picture> picture;

        ImagePainter(ImageLayer layer, Level level, PreparedLevel prepared) {
            super(layer, prepared);
            this.level = level;
            image = layer;
            picture = prepared.picture(layer.image());
        }

        @Override
        void paint(Canvas canvas, double seconds) {
            if (picture == null) {
                return;
            } else if (image.isClipped()) {
                canvas.clip(level.left(), level.top(), level.width(), level.height());
            }
            Bounds view = canvas.translate(layer.offsetX(), layer.offsetY()).visible();
            float width = image.width();
            float height = image.height();
            double left = image.repeatX() ? Math.floor(view.left() / width) : 0;
            double top = image.repeatY() ? Math.floor(view.top() / height) : 0;
            int columns = image.repeatX() ? (int) Math.min(Math.ceil(view.right() / width) - left, MOST_COPIES) : 1;
            int rows = image.repeatY() ? (int) Math.min(Math.ceil(view.bottom() / height) - top, MOST_COPIES) : 1;
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    canvas.tile(
                            picture,
                            image.sourceX(),
                            image.sourceY(),
                            image.sourceWidth(),
                            image.sourceHeight(),
                            (float) (left + column) * width,
                            (float) (top + row) * height,
                            width,
                            height,
                            0,
                            layer.tint());
                }
            }
        }
    }

    /** Draws the objects that have tiles. Their positions already include the layer's offset. */
    private static final class ObjectPainter extends LayerPainter {
        /** @param reach how far from the pivot the picture can show, however it is turned */
        private record TileObject(LevelObject object, int tile, TileQuad[] quads, float reach) {}

        private final List<TileObject> tileObjects;

        ObjectPainter(ObjectLayer layer, PreparedLevel prepared) {
            super(layer, prepared);
            tileObjects = layer.objects().stream()
                    .filter(LevelObject::isVisible)
                    .flatMap(object -> object.tile().map(tile -> tileObject(object, tile)).stream())
                    .collect(toList());
        }

        private static TileObject tileObject(LevelObject object, Tile tile) {
            TileQuad[] quads = object.quads().toArray(new TileQuad[0]);
            float reach = 0;
            for (TileQuad quad : quads) {
                reach = Math.max(
                        reach,
                        Math.abs(quad.x()) + Math.abs(quad.y()) + Math.abs(quad.width()) + Math.abs(quad.height()));
            }
            return new TileObject(object, tile.number(), quads, reach);
        }

        @Override
        void paint(Canvas canvas, double seconds) {
            Bounds view = canvas.visible();
            for (int i = 0; i < tileObjects.size(); i++) {
                TileObject tileObject = tileObjects.get(i);
                LevelObject object = tileObject.object();
                float reach = tileObject.reach();
                if (view.overlaps(object.x() - reach, object.y() - reach, 2 * reach, 2 * reach)) {
                    canvas.save().translate(object.x(), object.y()).rotate((float)
                            Math.toRadians(object.rotationDegrees()));
                    draw(canvas, tileObject, frame(tileObject.tile(), seconds));
                    canvas.restore();
                }
            }
        }

        /**
         * Draws one object. Its quads are measured in its own tile, so they are scaled if the animation's frame has
         * another size.
         */
        private void draw(Canvas canvas, TileObject tileObject, Tile frame) {
            Asset<? extends Picture> picture = prepared.picture(frame);
            if (picture == null) {
                return;
            }
            Tile own = prepared.tile(tileObject.tile());
            float across = (float) frame.width() / own.width();
            float down = (float) frame.height() / own.height();
            LevelObject object = tileObject.object();
            for (TileQuad quad : tileObject.quads()) {
                canvas.tile(
                        picture,
                        frame.sourceX() + quad.sourceX() * across,
                        frame.sourceY() + quad.sourceY() * down,
                        quad.sourceWidth() * across,
                        quad.sourceHeight() * down,
                        quad.x(),
                        quad.y(),
                        quad.width(),
                        quad.height(),
                        LayerPainter.flips(object.flipX(), object.flipY()),
                        Colors.fade(layer.tint(), object.opacity()));
            }
        }
    }
}
