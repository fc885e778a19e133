package dev.kiln.pipeline.kinds.packing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackerTest {
    private static List<Size> sizes(Random random, int count, int longest) {
        return Stream.generate(() -> new Size(1 + random.nextInt(longest), 1 + random.nextInt(longest)))
                .limit(count)
                .toList();
    }

    @Test
    void rectanglesStayOnTheirPagesAndApart() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Packer packer = new Packer(64, random.nextBoolean(), random.nextBoolean());
            List<Size> sizes = sizes(random, random.nextInt(60), 1 + random.nextInt(64));
            Packing packing = packer.pack(sizes);
            BitSet taken = new BitSet();
            for (int i = 0; i < sizes.size(); i++) {
                Place place = packing.places().get(i);
                Size size = place.rotated()
                        ? new Size(sizes.get(i).height(), sizes.get(i).width())
                        : sizes.get(i);
                assertThat(place.rotated() && !packer.rotate()).isFalse();
                assertThat(place.x() + size.width())
                        .isLessThanOrEqualTo(packing.pages().get(place.page()).width());
                assertThat(place.y() + size.height())
                        .isLessThanOrEqualTo(packing.pages().get(place.page()).height());
                for (int y = place.y(); y < place.y() + size.height(); y++) {
                    int start = (place.page() * 64 + y) * 64 + place.x();
                    taken.set(start, start + size.width());
                }
            }
            assertThat(taken.cardinality())
                    .isEqualTo(sizes.stream().mapToLong(Size::area).sum());
            assertThat(packing.pages()).allMatch(page -> Math.max(page.width(), page.height()) <= 64);
            assertThat(packing.pages()).allMatch(page -> !packer.powersOfTwo() || Long.bitCount(page.area()) == 1);
        }
    }

    @Test
    void manyRectanglesFillTheirPages() {
        List<Size> sizes = sizes(new Random(2), 3000, 100);
        long used = new Packer(2048, true, false)
                .pack(sizes).pages().stream().mapToLong(Size::area).sum();
        assertThat(sizes.stream().mapToDouble(Size::area).sum() / used).isGreaterThan(0.97);
    }

    @Test
    void aFewRectanglesGetASmallPage() {
        List<Size> pages = new Packer(2048, true, false)
                .pack(Collections.nCopies(16, new Size(10, 10)))
                .pages();
        assertThat(pages).extracting(Size::area).containsExactly(1600L);
    }
}
