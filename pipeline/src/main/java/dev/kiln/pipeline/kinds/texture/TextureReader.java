package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Gives back what a device would sample from a baked texture: its first format, decoded, with alpha as stored. */
public final class TextureReader {
    private TextureReader() {}

    /** One whole level. */
    public static Image read(Texture texture, int level) {
        return read(texture, level, new Area(0, 0, texture.width(level), texture.height(level)));
    }

    /** An area that lies inside a level. Only the blocks that it touches are decoded. */
    public static Image read(Texture texture, int level, Area area) {
        try {
            return texels(texture, level, area);
        } catch (BakeException e) {
            throw new PackException(texture.name(), "cannot be decoded: " + e.problem() + "; " + e.remedy());
        } catch (OutOfMemoryError e) {
            throw new PackException(texture.name(), "does not fit in memory; give Java a larger heap with -Xmx");
        }
    }

    private static Image texels(Texture texture, int level, Area area) {
        TextureFormat format = texture.formats().get(0);
        int side = format.blockSide();
        int left = area.x() / side * side;
        int top = area.y() / side * side;
        int width = (area.x() + area.width() - left + side - 1) / side * side;
        int height = (area.y() + area.height() - top + side - 1) / side * side;

        ByteBuffer stored = texture.level(format, level);
        int rowBytes = (int) format.size(width, 1);
        ByteBuffer blocks = ByteBuffer.allocate(rowBytes * (height / side)).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < height; y += side) {
            long from = format.size(texture.width(level), top + y) + format.size(left, 1);
            blocks.put(y / side * rowBytes, stored, (int) from, rowBytes);
        }
        if (!format.isCompressed()) {
            return Image.of(width, height, blocks);
        }
        return decode(format, width, height, blocks)
                .crop(new Area(area.x() - left, area.y() - top, area.width(), area.height()));
    }

    private static Image decode(TextureFormat format, int width, int height, ByteBuffer blocks) {
        if (format == TextureFormat.ASTC) {
            return Ktx.decodeAstc(width, height, blocks);
        }
        Image image = new Image(width, height);
        Image block = new Image(format.blockSide(), format.blockSide());
        for (int y = 0; y < height; y += block.height()) {
            for (int x = 0; x < width; x += block.width()) {
                long first = blocks.getLong();
                switch (format) {
                    case BC1 -> Bc.decodeBc1(first, block.pixels());
                    case BC3 -> Bc.decodeBc3(first, blocks.getLong(), block.pixels());
                    case BC7 -> new Bc7(first, blocks.getLong()).decode(block.pixels());
                    case ETC1 -> Etc.decodeEtc1(first, block.pixels());
                    default -> Etc.decodeEtc2(first, blocks.getLong(), block.pixels());
                }
                image.paste(block, x, y);
            }
        }
        return image;
    }
}
