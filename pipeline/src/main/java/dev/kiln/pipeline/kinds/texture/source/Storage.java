package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.kinds.image.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** How a DDS or KTX file stores its texels. */
sealed interface Storage {
    Storage A8 = new Masks(1, List.of(0, 0, 0, 0xFF));
    Storage RGB8 = new Masks(3, List.of(0xFF, 0xFF00, 0xFF_0000, 0));
    Storage BGR8 = new Masks(3, List.of(0xFF_0000, 0xFF00, 0xFF, 0));
    Storage BGRA8 = new Masks(4, List.of(0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000));
    Storage RGB10A2 = new Masks(4, List.of(0x3FF, 0xF_FC00, 0x3FF0_0000, 0xC000_0000));
    Storage R5G6B5 = new Masks(2, List.of(0xF800, 0x7E0, 0x1F, 0));

    /** The format that holds them with no loss. */
    TextureFormat format();

    /** The bytes that one layer takes in the file. */
    long length(Size size);

    /** The texels in {@link #format}. */
    ByteBuffer convert(ByteBuffer stored);

    /** As one of Kiln's formats does. */
    record Direct(TextureFormat format) implements Storage {
        @Override
        public long length(Size size) {
            return format.size(size.width(), size.height());
        }

        @Override
        public ByteBuffer convert(ByteBuffer stored) {
            return stored;
        }
    }

    /** In little-endian words of up to four bytes, with a mask for each of red, green, blue and alpha; 0 for none. */
    record Masks(int bytes, List<Integer> masks) implements Storage {
        @Override
        public TextureFormat format() {
            boolean deep = masks.stream().anyMatch(mask -> Integer.bitCount(mask) > Byte.SIZE);
            return deep ? TextureFormat.RGBA16 : TextureFormat.RGBA8;
        }

        @Override
        public long length(Size size) {
            return size.area() * bytes;
        }

        @Override
        public ByteBuffer convert(ByteBuffer stored) {
            boolean deep = format() == TextureFormat.RGBA16;
            long full = deep ? 0xFFFF : 0xFF;
            int[] channels = masks.stream().mapToInt(Integer::intValue).toArray();
            int count = stored.remaining() / bytes;
            ByteBuffer texels =
                    ByteBuffer.allocate(count * format().blockBytes()).order(ByteOrder.LITTLE_ENDIAN);
            for (int texel = 0; texel < count; texel++) {
                int word = 0;
                for (int i = 0; i < bytes; i++) {
                    word |= (stored.get(texel * bytes + i) & 0xFF) << i * Byte.SIZE;
                }
                for (int channel = 0; channel < channels.length; channel++) {
                    long most = Integer.toUnsignedLong(channels[channel]);
                    long absent = channel == channels.length - 1 ? full : 0;
                    long value = most == 0 ? absent : ((word & most) * full + most / 2) / most;
                    if (deep) {
                        texels.putChar((char) value);
                    } else {
                        texels.put((byte) value);
                    }
                }
            }
            return texels.flip();
        }
    }
}
