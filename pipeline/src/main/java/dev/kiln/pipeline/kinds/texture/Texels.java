package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One layer of one level as it is stored, which decodes to what a device would sample with no sRGB decoding. */
public record Texels(TextureFormat format, Size size, ByteBuffer bytes) {
    private static final int BAND_ROWS = 256;

    /** One of the layers that follow each other in a level's bytes. */
    public static Texels of(TextureFormat format, Size size, ByteBuffer level, int layer) {
        int length = (int) format.size(size.width(), size.height());
        return new Texels(format, size, level.slice(layer * length, length));
    }

    public Raster raster() {
        return raster(new Area(0, 0, size.width(), size.height()));
    }

    /** Only the blocks that the area touches are decoded. */
    Raster raster(Area area) {
        if (format.isCompressed() && format != TextureFormat.BC6H) {
            return Raster.of(image(area));
        }
        Area whole = inWholeBlocks(area);
        ByteBuffer blocks = blocksOf(whole);
        Raster raster = new Raster(new Size(whole.width(), whole.height()));
        if (format == TextureFormat.BC6H) {
            for (int y = 0; y < whole.height(); y += format.blockSide()) {
                for (int x = 0; x < whole.width(); x += format.blockSide()) {
                    new Bc6h(blocks.getLong(), blocks.getLong()).decode(raster, x, y);
                }
            }
            return raster.crop(within(whole, area));
        }
        Sample sample = Sample.of(format);
        int channels = Sample.channels(format);
        float[] values = raster.values();
        for (int i = 0; i < values.length; i++) {
            int channel = i % Raster.CHANNELS;
            values[i] = channel < channels ? sample.get(blocks) : channel == Raster.ALPHA ? 1 : 0;
        }
        return raster;
    }

    /** As {@link #raster(Area)}, in 8 bits. */
    RgbaImage image(Area area) {
        if (format == TextureFormat.RGBA8) {
            return RgbaImage.of(area.width(), area.height(), blocksOf(area));
        } else if (!format.isCompressed() || format == TextureFormat.BC6H) {
            return raster(area).toImage();
        }
        Area whole = inWholeBlocks(area);
        return decode(whole.width(), whole.height(), blocksOf(whole)).crop(within(whole, area));
    }

    public boolean isOpaque() {
        for (int top = 0; top < size.height() && Sample.channels(format) == Raster.CHANNELS; top += BAND_ROWS) {
            if (!raster(new Area(0, top, size.width(), Math.min(BAND_ROWS, size.height() - top)))
                    .isOpaque()) {
                return false;
            }
        }
        return true;
    }

    private Area inWholeBlocks(Area area) {
        int side = format.blockSide();
        int left = area.x() / side * side;
        int top = area.y() / side * side;
        return new Area(
                left,
                top,
                (area.x() + area.width() - left + side - 1) / side * side,
                (area.y() + area.height() - top + side - 1) / side * side);
    }

    private static Area within(Area whole, Area area) {
        return new Area(area.x() - whole.x(), area.y() - whole.y(), area.width(), area.height());
    }

    private ByteBuffer blocksOf(Area whole) {
        int side = format.blockSide();
        int rowBytes = (int) format.size(whole.width(), 1);
        ByteBuffer blocks =
                ByteBuffer.allocate(rowBytes * (whole.height() / side)).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < whole.height(); y += side) {
            long from = format.size(size.width(), whole.y() + y) + format.size(whole.x(), 1);
            blocks.put(y / side * rowBytes, bytes, (int) from, rowBytes);
        }
        return blocks;
    }

    private RgbaImage decode(int width, int height, ByteBuffer blocks) {
        if (format == TextureFormat.ASTC) {
            return Libktx.decodeAstc(width, height, blocks);
        }
        RgbaImage image = new RgbaImage(width, height);
        RgbaImage block = new RgbaImage(format.blockSide(), format.blockSide());
        for (int y = 0; y < height; y += block.height()) {
            for (int x = 0; x < width; x += block.width()) {
                long first = blocks.getLong();
                switch (format) {
                    case BC1 -> Bc.decodeBc1(first, RgbaImage.ALPHA, block.pixels());
                    case BC1A -> Bc.decodeBc1(first, 0, block.pixels());
                    case BC2 -> Bc.decodeBc2(first, blocks.getLong(), block.pixels());
                    case BC3 -> Bc.decodeBc3(first, blocks.getLong(), block.pixels());
                    case BC4 -> Bc.decodeBc5(first, 0, block.pixels());
                    case BC5 -> Bc.decodeBc5(first, blocks.getLong(), block.pixels());
                    case BC7 -> new Bc7(first, blocks.getLong()).decode(block.pixels());
                    case ETC1 -> Etc.decodeColours(first, block.pixels());
                    default -> Etc.decodeEtc2(first, blocks.getLong(), block.pixels());
                }
                image.paste(block, x, y);
            }
        }
        return image;
    }
}
