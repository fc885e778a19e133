package dev.kiln.pipeline.kinds.image.formats;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.Java2d;
import dev.kiln.pipeline.kinds.image.svg.SvgFile;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Adapts SVG files to the other formats: an SVG file is read as an image, and may itself show images. */
final class Svg {
    static {
        Java2d.withoutDisplay();
    }

    private final SvgFile file;

    Svg(SourceFile source) {
        file = new SvgFile(source);
    }

    Size size(double scale) {
        return Size.checked(Math.round(file.width() * scale), Math.round(file.height() * scale));
    }

    Artwork read(double scale, Images.Neighbours neighbours) {
        Size size = size(scale);
        return Artwork.still(
                size, () -> Java2d.image(file.draw(size.width(), size.height(), new Links(neighbours)), size));
    }

    private record Links(Images.Neighbours neighbours) implements SvgFile.Links {
        @Override
        public Optional<SourceFile> find(SourceFile from, String path) {
            return neighbours.find(from, path);
        }

        @Override
        public Optional<BufferedImage> decode(SourceFile shown) {
            if (Images.isSvg(shown)) {
                return Optional.empty();
            }
            Artwork artwork = Images.read(shown, 1);
            if (artwork.frameCount() > 1) {
                throw new BakeException("there is more than one frame", "use a still picture");
            }
            return Optional.of(Java2d.picture(artwork.frame(0)));
        }
    }
}
