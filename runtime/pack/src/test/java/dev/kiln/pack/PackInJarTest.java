package dev.kiln.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.internal.host.Unpacked;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackInJarTest {
    @TempDir
    Path folder;

    @BeforeEach
    void moveTheCache() {
        System.setProperty("kiln.cache.home", folder.resolve("cache").toString());
    }

    @AfterEach
    void restoreTheCache() {
        System.clearProperty("kiln.cache.home");
    }

    private static byte[] packOf(String text) {
        return new HandMadePack().add("a", text).bytes().array();
    }

    private URL inJar(String jarName, byte[] pack) throws IOException {
        Path jar = folder.resolve(jarName);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("game.kpak"));
            zip.write(pack);
        }
        return URI.create("jar:" + jar.toUri() + "!/game.kpak").toURL();
    }

    private static String read(URL resource) {
        return Pack.open(resource).get(Raw.KIND.key("a")).text();
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.startsWith(folder.resolve("cache")) && Files.isRegularFile(file))
                    .toList();
        }
    }

    @Test
    void aStoredPackIsMappedWhereItLies() throws IOException {
        byte[] pack = packOf("in place");
        CRC32 checksum = new CRC32();
        checksum.update(pack);
        ZipEntry stored = new ZipEntry("päcks/my game.kpak");
        stored.setMethod(ZipEntry.STORED);
        stored.setSize(pack.length);
        stored.setCrc(checksum.getValue());
        stored.setExtra(new byte[] {0x35, (byte) 0xD9, 3, 0, 4, 0, 0});
        Path apk = folder.resolve("my game.apk");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(apk))) {
            zip.setComment("a comment");
            zip.putNextEntry(new ZipEntry("päcks/my game.kpak.txt"));
            zip.write(packOf("another"));
            zip.putNextEntry(stored);
            zip.write(pack);
        }

        URL resource =
                URI.create("jar:" + apk.toUri() + "!/p%C3%A4cks/my%20game.kpak").toURL();
        assertThat(read(resource)).isEqualTo("in place");
        assertThat(copies()).isEmpty();
    }

    @Test
    void eachContentIsUnpackedOnce() throws IOException {
        assertThat(read(inJar("my game.jar", packOf("one")))).isEqualTo("one");
        Path copy = copies().get(0);
        Files.setLastModifiedTime(copy, FileTime.fromMillis(1000));

        assertThat(read(inJar("moved.jar", packOf("one")))).isEqualTo("one");
        assertThat(copies()).containsExactly(copy);
        assertThat(Files.getLastModifiedTime(copy).toMillis()).isEqualTo(1000);
        assertThat(read(inJar("update.jar", packOf("two")))).isEqualTo("two");
        assertThat(copies()).hasSize(2);
    }

    @Test
    void aPackInAFolderIsMappedWhereItLies() throws IOException {
        Path file = Files.write(folder.resolve("a b#é.kpak"), packOf("one"));

        assertThat(read(file.toUri().toURL())).isEqualTo("one");
        assertThat(copies()).isEmpty();
    }

    @Test
    void aPathIntoAZipOpensToo() throws IOException {
        inJar("mod.zip", packOf("one"));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("mod.zip"))) {
            assertThat(Pack.open(zip.getPath("game.kpak")).contains("a")).isTrue();
            assertThatThrownBy(() -> Pack.open(zip.getPath("other.kpak")))
                    .isInstanceOf(PackException.class)
                    .hasMessageContainingAll("other.kpak", "cannot be read");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCutOffCopyAndWhatAKilledGameLeftAreReplaced() throws IOException {
        URL resource = inJar("game.jar", packOf("one"));
        read(resource);
        Path copy = copies().get(0);
        Files.delete(copy);
        Files.write(copy, Arrays.copyOf(packOf("one"), 120));
        Files.setLastModifiedTime(Files.createFile(copy.resolveSibling("partial1.tmp")), FileTime.fromMillis(1000));

        assertThat(read(resource)).isEqualTo("one");
        assertThat(copies()).containsExactly(copy);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCopyWithAnyByteFlippedIsReplacedThoughItsTimeIsTheSame() throws IOException {
        byte[] pack = packOf("one");
        URL resource = inJar("game.jar", pack);
        read(resource);
        Path copy = copies().get(0);
        FileTime time = Files.getLastModifiedTime(copy);
        for (int at = 0; at < pack.length; at++) {
            byte[] damaged = pack.clone();
            damaged[at] ^= 1;
            Files.setLastModifiedTime(Files.write(copy, damaged), time);

            assertThat(read(resource)).isEqualTo("one");
            assertThat(copy).hasBinaryContent(pack);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLargeCopyIsReadOnlyOnceItHasBeenWrittenTo() throws IOException {
        URL resource = folder.resolve("large").toUri().toURL();
        Path copy = folder.resolve("copy");
        try (RandomAccessFile original =
                        new RandomAccessFile(folder.resolve("large").toFile(), "rw");
                RandomAccessFile copied = new RandomAccessFile(copy.toFile(), "rw")) {
            original.setLength((128 << 20) + 1);
            copied.setLength(original.length());
            assertThat(Unpacked.isIntact(resource, copy)).isTrue();
            FileTime sealed = Files.getLastModifiedTime(copy);

            copied.write(1);
            assertThat(Unpacked.isIntact(resource, copy)).isFalse();
            Files.setLastModifiedTime(copy, sealed);
            assertThat(Unpacked.isIntact(resource, copy)).isTrue();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDamagedDownloadDoesNotSpoilTheNextOne() throws IOException {
        byte[] damaged = packOf("one");
        damaged[damaged.length - 1] ^= 1;
        URL resource = inJar("first.jar", damaged);

        assertThatThrownBy(() -> read(resource))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("first.jar", "checksum");
        assertThat(read(inJar("second.jar", packOf("one")))).isEqualTo("one");
    }

    @Test
    void gamesThatStartTogetherAllRead() throws IOException {
        String text = "x".repeat(2 << 20);
        URL resource = inJar("game.jar", packOf(text));
        List<CompletableFuture<String>> games = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> read(resource), game -> new Thread(game).start()))
                .limit(6)
                .toList();

        assertThat(games).allMatch(game -> game.join().equals(text));
        assertThat(copies()).hasSize(1);
    }

    @Test
    void copiesThatNobodyUsesAreCleared() throws IOException {
        read(inJar("old.jar", packOf("one")));
        Path old = copies().get(0);
        Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(1000));
        read(inJar("new.jar", packOf("two")));

        assertThat(copies()).hasSize(1).doesNotContain(old);
    }

    @Test
    void aPlayerWithNoCacheFolderStillPlays() throws IOException {
        Files.createFile(folder.resolve("cache"));

        assertThat(read(inJar("game.jar", packOf("one")))).isEqualTo("one");
    }
}
