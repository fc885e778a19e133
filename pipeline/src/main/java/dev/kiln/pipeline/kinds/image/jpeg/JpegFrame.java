package dev.kiln.pipeline.kinds.image.jpeg;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import java.util.ArrayList;
import java.util.List;

/** The frame header of a JPEG file (ITU-T T.81, B.2.2): the size as stored, and how each component is sampled. */
record JpegFrame(Size size, boolean progressive, List<Component> components) {
    static final int BASELINE = 0xC0;
    static final int PROGRESSIVE = 0xC2;

    private static final int BLOCK_SIDE = 8;
    private static final int MOST_COMPONENTS = 4;
    private static final int MOST_SAMPLING = 4;

    /** A plane of samples, with {@code across} by {@code down} blocks in each minimum coded unit (MCU). */
    record Component(int id, int across, int down, int quantizationTable) {}

    static JpegFrame read(int marker, ByteReader header) {
        if (marker > PROGRESSIVE || header.u8() != Byte.SIZE) {
            throw new BakeException(
                    "this JPEG file is lossless, arithmetic-coded or deeper than 8 bits",
                    "save it as a baseline or progressive JPEG, or as a PNG");
        }
        int height = header.u16();
        Size size = Size.checked(header.u16(), height);
        int count = header.u8();
        if (count < 1 || count > MOST_COMPONENTS) {
            throw header.damaged("it has " + count + " colour components");
        }
        List<Component> components = new ArrayList<>();
        while (components.size() < count) {
            int id = header.u8();
            int sampling = header.u8();
            int across = sampling >> 4;
            int down = sampling & 0xF;
            if (Math.min(across, down) < 1 || Math.max(across, down) > MOST_SAMPLING) {
                throw header.damaged("a component is sampled " + across + " x " + down);
            }
            components.add(new Component(id, across, down, header.u8()));
        }
        return new JpegFrame(size, marker == PROGRESSIVE, components);
    }

    /** The MCUs of a scan that interleaves components. */
    int units() {
        return count(1, 1);
    }

    /** The blocks of a scan that has this component alone. */
    int blocks(Component component) {
        return count(component.across(), component.down());
    }

    private int count(int across, int down) {
        int unitWidth = 0;
        int unitHeight = 0;
        for (Component component : components) {
            unitWidth = Math.max(unitWidth, BLOCK_SIDE * component.across());
            unitHeight = Math.max(unitHeight, BLOCK_SIDE * component.down());
        }
        int columns = (size.width() * across + unitWidth - 1) / unitWidth;
        return columns * ((size.height() * down + unitHeight - 1) / unitHeight);
    }
}
