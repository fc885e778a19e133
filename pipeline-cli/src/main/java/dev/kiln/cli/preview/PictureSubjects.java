package dev.kiln.cli.preview;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.asset.Scope;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.kinds.texture.ContactSheet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Previews of textures, sprites, animations and atlases. */
final class PictureSubjects {
    private PictureSubjects() {}

    /**
     * Shows a texture as the canvas draws it. One that the canvas cannot draw, or would draw too dark, is decoded and
     * shown as a contact sheet.
     */
    static final class OfTexture implements Subject {
        private static final int LONGEST_SHEET = 2048;

        private final Device device;
        private final Asset<Texture> texture;
        private final Image sheet;
        private long shown = -1;

        OfTexture(Device device, Asset<Texture> texture) {
            this.device = device;
            this.texture = texture;
            sheet = device.createImage(ImageDesc.of(1, 1));
        }

        private boolean isPlain() {
            Texture view = texture.get();
            return view.shape() == TextureShape.FLAT && !view.isSrgb() && !view.isLinear();
        }

        private Image sheet() {
            // Both counts only grow, so their sum changes at each reload and after each loss of the device.
            long state = texture.version() + device.count(Counter.RESTORES);
            if (shown != state) {
                shown = state;
                var picture = ContactSheet.of(texture.get(), LONGEST_SHEET);
                ByteBuffer pixels = ByteBuffer.allocate(picture.pixels().length * Integer.BYTES);
                pixels.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(picture.pixels());
                ImageDesc desc = ImageDesc.of(picture.width(), picture.height());
                device.replace(sheet, desc.sampler(SamplerDesc.nearest()).data(pixels));
            }
            return sheet;
        }

        @Override
        public int width() {
            return isPlain() ? texture.get().width() : device.describe(sheet()).width();
        }

        @Override
        public int height() {
            return isPlain() ? texture.get().height() : device.describe(sheet()).height();
        }

        @Override
        public void draw(Canvas canvas, double seconds) {
            if (isPlain()) {
                canvas.draw(texture, 0, 0);
            } else {
                canvas.sprite(sheet()).drawAt(0, 0);
            }
        }
    }

    /** Shows a sprite one frame at a time. The left and right arrows step through the frames. */
    static final class OfSprite implements Subject {
        private final Asset<Sprite> sprite;
        private int steps;

        OfSprite(Asset<Sprite> sprite) {
            this.sprite = sprite;
        }

        private int frame() {
            return Math.floorMod(steps, sprite.get().frames().size());
        }

        @Override
        public int width() {
            return sprite.get().frames().get(frame()).width();
        }

        @Override
        public int height() {
            return sprite.get().frames().get(frame()).height();
        }

        @Override
        public void update(Input input) {
            steps += (input.pressed(KeyCode.RIGHT) ? 1 : 0) - (input.pressed(KeyCode.LEFT) ? 1 : 0);
        }

        @Override
        public void draw(Canvas canvas, double seconds) {
            canvas.sprite(sprite, frame()).pivot(0, 0).drawAt(0, 0);
        }
    }

    /** Plays an animation again and again. One that does not loop rests for a second at its end. */
    record OfAnimation(Asset<Animation> animation) implements Subject {
        private static final double REST_SECONDS = 1;

        @Override
        public int width() {
            return animation.get().frames().stream()
                    .mapToInt(SpriteFrame::width)
                    .max()
                    .orElse(1);
        }

        @Override
        public int height() {
            return animation.get().frames().stream()
                    .mapToInt(SpriteFrame::height)
                    .max()
                    .orElse(1);
        }

        @Override
        public void draw(Canvas canvas, double seconds) {
            Animation view = animation.get();
            double time = view.loops() ? seconds : seconds % (view.duration() + REST_SECONDS);
            canvas.animation(animation, time).pivot(0, 0).drawAt(0, 0);
        }
    }

    /** Shows an atlas's pages side by side. */
    static final class OfAtlas implements Subject {
        private static final int GAP = 8;

        private final AssetStore assets;
        private final Asset<Atlas> atlas;
        private Scope scope;
        private List<Asset<Texture>> pages = List.of();
        private int version = -1;

        OfAtlas(AssetStore assets, Asset<Atlas> atlas) {
            this.assets = assets;
            this.atlas = atlas;
            this.scope = assets.scope();
        }

        private List<Asset<Texture>> pages() {
            if (version != atlas.version()) {
                version = atlas.version();
                scope.close();
                scope = assets.scope();
                pages = atlas.get().pages().stream().map(scope::load).toList();
            }
            return pages;
        }

        @Override
        public int width() {
            return pages().stream().mapToInt(page -> page.get().width() + GAP).sum() - GAP;
        }

        @Override
        public int height() {
            return pages().stream().mapToInt(page -> page.get().height()).max().orElse(1);
        }

        @Override
        public void draw(Canvas canvas, double seconds) {
            int x = 0;
            for (Asset<Texture> page : pages()) {
                canvas.draw(page, x, 0);
                x += page.get().width() + GAP;
            }
        }
    }
}
