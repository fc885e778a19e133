package dev.kiln.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedPackTest {
    private final HandMadePack sample = new HandMadePack()
            .add("a", "first payload")
            .addDeflated("b", "abc".repeat(300).getBytes(UTF_8))
            .add("c", "first payload")
            .add("d", "")
            .add("é", "last");

    private static void readAll(Pack pack) {
        for (Entry entry : pack.entries()) {
            pack.find(entry.name());
            assertThat(entry.bytes().capacity()).isEqualTo(entry.size());
        }
    }

    private static void assertRefused(ByteBuffer bytes, Consumer<Pack> use, String cause) {
        assertThatThrownBy(() -> use.accept(Pack.of("bad.kpak", bytes)))
                .isInstanceOf(PackException.class)
                .hasMessageStartingWith("bad.kpak: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileOfAnyOtherLengthIsRefusedWhenOpened() {
        byte[] good = sample.bytes().array();
        for (int length = 0; length < good.length + 20; length++) {
            if (length != good.length) {
                String cause = length == 0 ? "empty" : length < good.length ? "cut off" : "grown";
                assertRefused(ByteBuffer.wrap(Arrays.copyOf(good, length)), pack -> {}, cause);
            }
        }
    }

    @Test
    void anotherFormatOrANewerOneSaysSo() {
        assertRefused(UTF_8.encode("<html>Not found</html>"), pack -> {}, "not a Kiln pack");
        assertRefused(sample.bytes().putInt(4, 3), pack -> {}, "format version 3 is newer");
        assertRefused(sample.bytes().putInt(4, -1).limit(8), pack -> {}, "format version 4294967295 is newer");
    }

    @Test
    void verifyFindsEveryFlippedBit() {
        byte[] good = sample.bytes().array();
        for (int bit = 0; bit < good.length * 8; bit++) {
            byte[] bad = good.clone();
            bad[bit / 8] ^= (byte) (1 << bit % 8);
            assertRefused(ByteBuffer.wrap(bad), Pack::verify, "");
        }
    }

    /** The records of a, b and c are at 112, 152 and 192. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4   | 0          | no format version 0
            84  | 100        | does not fit
            84  | -1         | does not fit
            88  | -1         | does not fit
            88  | 100000     | does not fit
            112 | 0          | 'a' cannot be 13 bytes at offset 0
            112 | 337        | 'a' cannot be 13 bytes at offset 337
            116 | -1         | 'a' cannot be
            120 | 5000       | 'a' cannot be 5000 bytes
            124 | 14         | 'a' cannot hold 14 bytes in 13
            132 | 0          | record 0 points outside the index
            136 | 2147483647 | record 0 points outside the index
            144 | 771        | with storage 3
            164 | 1000000000 | 'b' cannot hold 1000000000 bytes
            164 | 899        | in 'b', the deflated bytes do not come to the 899
            164 | 901        | in 'b', the deflated bytes do not come to the 901
            160 | 9          | in 'b', the deflated bytes do not come to the 900
            """)
    void aFalseNumberUnderGoodChecksumsIsRefusedBeforeItIsFollowed(int offset, int value, String cause) {
        assertRefused(HandMadePack.sealed(sample.bytes().putInt(offset, value)), DamagedPackTest::readAll, cause);
    }

    /** The record of b has its stored size at 160, its size at 164 and its storage at 185. */
    @ParameterizedTest
    @CsvSource({"1, 1032", "2, 16384"})
    void aPayloadMayBeOnlySoManyTimesItsStoredSize(byte storage, int ratio) {
        ByteBuffer file = sample.bytes().putInt(4, 2).put(185, storage);
        int most = ratio * file.getInt(160);
        assertThat(Pack.of("good.kpak", HandMadePack.sealed(file.putInt(164, most)))
                        .entry("b")
                        .size())
                .isEqualTo(most);
        assertRefused(HandMadePack.sealed(file.putInt(164, most + 1)), pack -> pack.entry("b"), "'b' cannot hold");
    }

    @Test
    void verifyFindsWhatReadingCannot() {
        ByteBuffer swapped = sample.bytes();
        swapped.put(HandMadePack.HEADER + swapped.getInt(132), (byte) 'z');
        ByteBuffer replaced = sample.bytes();
        replaced.put(replaced.capacity() - 1, (byte) '!');
        replaced.putInt(112 + 4 * 40 + 16, HandMadePack.crc("las!".getBytes(UTF_8), 0, 4));
        ByteBuffer notText = new HandMadePack()
                .add(new byte[] {(byte) 0xFF}, "raw", 1, new byte[1])
                .bytes();

        assertRefused(HandMadePack.sealed(swapped), Pack::verify, "out of order");
        assertRefused(HandMadePack.sealed(replaced), Pack::verify, "content hash");
        assertRefused(HandMadePack.sealed(sample.bytes().putInt(208, 7)), Pack::verify, "describes it differently");
        assertRefused(notText, Pack::verify, "not UTF-8");
    }
}
