package dev.kiln.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
    private static final byte[] LONG = "the same words again; ".repeat(9000).getBytes(UTF_8);

    @TempDir
    Path folder;

    private final HandMadePack sample = new HandMadePack()
            .add("ui/coin.txt", "coin")
            .add("empty", "")
            .add("notes.txt", "\uFEFFnotes")
            .addDeflated("long.txt", LONG)
            .add("path.nav".getBytes(UTF_8), "navmesh", 3, new byte[] {1, 2, 3, 4});

    private Path saved(ByteBuffer bytes) throws IOException {
        return Files.write(folder.resolve("game.kpak"), bytes.array());
    }

    @Test
    void aPackWrittenFromTheFormatPageReadsAndVerifies() throws IOException {
        try (Pack pack = Pack.open(saved(sample.bytes()))) {
            pack.verify();

            assertThat(pack.entries())
                    .extracting(Entry::name)
                    .containsExactly("empty", "long.txt", "notes.txt", "path.nav", "ui/coin.txt");
            assertThat(pack.get(Raw.KIND.key("notes.txt")).text()).isEqualTo("notes");
            assertThat(pack.get(Raw.KIND.key("empty")).stream()).isEmpty();
            assertThat(pack.find("nothing")).isEmpty();
            assertThat(pack.targets()).isEmpty();
            assertThat(pack.baseHash()).isEmpty();
        }
    }

    @Test
    void aPackMayBeEmpty() {
        Pack pack = new HandMadePack().open();
        pack.verify();

        assertThat(pack.entries()).isEmpty();
        assertThat(pack.contains("")).isFalse();
    }

    @Test
    void theHeaderGivesTheTargetsAndTheBase() {
        Pack pack = Pack.of(
                "patch", HandMadePack.sealed(sample.bytes().putInt(80, 0b100101).put(48, (byte) 0xAB)));

        assertThat(pack.targets()).containsExactly(Target.VULKAN, Target.GL33, Target.GLES20);
        assertThat(pack.baseHash()).contains("ab" + "00".repeat(31));
    }

    @Test
    void aPayloadIsAnAlignedReadOnlySliceThatADriverCanTake() throws IOException {
        Entry entry = Pack.open(saved(sample.bytes())).entry("path.nav");
        ByteBuffer bytes = entry.bytes();

        assertThat(bytes.isDirect() && bytes.isReadOnly()).isTrue();
        assertThat(bytes.alignmentOffset(0, 16)).isZero();
        assertThat(bytes.getInt()).isEqualTo(0x04030201);
        assertThat(entry.bytes().remaining())
                .as("each caller has its own position")
                .isEqualTo(4);
        assertThat(List.of(entry.kind(), entry.kindVersion())).containsExactly("navmesh", 3);
    }

    @Test
    void aDeflatedEntryReadsAsABufferAndAsAStream() throws IOException {
        Entry entry = sample.open().entry("long.txt");
        InputStream stream = entry.stream();

        assertThat(entry.storedSize()).isLessThan(entry.size() / 100);
        assertThat(entry.bytes()).isEqualTo(ByteBuffer.wrap(LONG));
        assertThat(entry.stream()).hasBinaryContent(LONG);
        assertThat(stream.skip(4)).isEqualTo(4);
        assertThat(stream.read()).isEqualTo('s');
        stream.close();
        assertThatThrownBy(stream::read).isInstanceOf(IOException.class);
    }

    @Test
    void namesAreInTheOrderOfTheirBytes() {
        List<String> names = List.of("A", "a", "a.b", "a/b", "é", "地図", "\uFF21", "😀", "😀😀");
        HandMadePack made = new HandMadePack();
        names.forEach(name -> made.add(name, name));
        Pack pack = made.open();
        pack.verify();

        assertThat(pack.entries()).extracting(Entry::name).isEqualTo(names);
        assertThat(names).map(name -> pack.get(Raw.KIND.key(name)).text()).isEqualTo(names);
        assertThat(List.of("", "B", "地", "\uD83D", "😀😀😀")).noneMatch(pack::contains);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ui/cion.txt | did you mean 'ui/coin.txt'?
            coin.txt    | did you mean 'ui/coin.txt'?
            NOTES.TXT   | did you mean 'notes.txt'?
            notes       | did you mean 'notes.txt'?
            dragon.png  | 'kiln list' shows the names
            """)
    void aMissingNameSuggestsTheNearest(String name, String advice) {
        assertThatThrownBy(() -> sample.open().entry(name))
                .isInstanceOf(PackException.class)
                .hasMessage("test.kpak: there is no asset '" + name + "'; " + advice);
    }

    @Test
    void aViewOfAnotherKindOrOfANewerVersionIsRefused() {
        Pack pack = sample.open();
        Kind<Integer> current = new Kind<>("navmesh", 3, Integer.class, Entry::size);
        Kind<Integer> older = new Kind<>("navmesh", 2, Integer.class, Entry::size);

        assertThat(pack.get(current.key("path.nav"))).isEqualTo(4);
        assertThatThrownBy(() -> pack.get(Raw.KIND.key("path.nav")))
                .isInstanceOf(PackException.class)
                .hasMessageContaining("'path.nav' is of kind navmesh, not raw");
        assertThatThrownBy(() -> pack.get(older.key("path.nav")))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("version 3", "up to 2");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void viewsOutliveThePackAndItsFile() throws IOException {
        Path file = saved(sample.bytes());
        Pack pack = Pack.open(file);
        Raw coin = pack.get(Raw.KIND.key("ui/coin.txt"));
        pack.close();
        Files.delete(file);
        System.gc();

        assertThat(coin.text()).isEqualTo("coin");
        assertThatThrownBy(() -> pack.contains("empty"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageEndingWith("game.kpak is closed");
    }

    @Test
    void whatIsNoFileIsRefusedByName() {
        assertThatThrownBy(() -> Pack.open(folder.resolve("absent.kpak")))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("absent.kpak", "no such file");
        assertThatThrownBy(() -> Pack.open(folder))
                .isInstanceOf(PackException.class)
                .hasMessageContaining("this is a folder");
        assertThatThrownBy(() -> Pack.open(PackTest.class.getResource("/absent.kpak")))
                .isInstanceOf(PackException.class)
                .hasMessageContaining("classpath");
    }

    /** The file is sparse. The largest payload starts at the worst place: just before the second mapping does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void payloadsAreFoundAnywhereInAPackOfFiveGibibytes() throws IOException {
        long[] offsets = {(256L << 20) - 16, (2L << 30) - 16, (4L << 30) - 16, 5L << 30};
        int[] sizes = {(1792 << 20) - 1, 64, 1 << 20, 8};
        ByteBuffer head = new HandMadePack()
                .add("0", "")
                .add("1", "")
                .add("2", "")
                .add("3", "")
                .bytes();
        Path path = folder.resolve("large.kpak");
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            for (int i = 0; i < offsets.length; i++) {
                head.position(HandMadePack.HEADER + i * HandMadePack.RECORD)
                        .putLong(offsets[i])
                        .putInt(sizes[i])
                        .putInt(sizes[i]);
                file.seek(offsets[i]);
                file.write(10 + i);
                file.seek(offsets[i] + sizes[i] - 1);
                file.write(20 + i);
            }
            file.seek(0);
            file.write(HandMadePack.sealed(head.putLong(8, file.length())).array());
        }
        Pack pack = Pack.open(path);

        for (int i = 0; i < offsets.length; i++) {
            ByteBuffer bytes = pack.entry("" + i).bytes();
            assertThat(new int[] {bytes.capacity(), bytes.get(0), bytes.get(sizes[i] - 1)})
                    .containsExactly(sizes[i], 10 + i, 20 + i);
        }
    }
}
