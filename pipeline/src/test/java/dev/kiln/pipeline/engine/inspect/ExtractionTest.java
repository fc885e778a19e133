package dev.kiln.pipeline.engine.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ExtractionTest {
    @TempDir
    Path folder;

    /** A pack with names that no bake would give. Each entry holds its own name. */
    private Pack packOf(String... names) throws IOException {
        try (Spool spool = new Spool(folder.resolve("mod.kpak"))) {
            PackWriter writer = new PackWriter(
                    Stream.of(names)
                            .map(name -> new PackEntry(name, "strange", 1, spool.keep(UTF_8.encode(name))))
                            .toList(),
                    0,
                    "");
            ByteBuffer file = ByteBuffer.allocate((int) writer.size());
            writer.writeTo(file::put);
            return Pack.of("mod.kpak", file.flip());
        }
    }

    private Path root() {
        return folder.resolve("two/deep/out");
    }

    private void extract(Pack pack, String name) throws IOException {
        new Extraction(pack, root()).extract(pack.entry(name));
    }

    @Test
    void anUnknownKindIsItsBytesAndItsNameStaysText() throws IOException {
        String name = "地図/it's {a} ..b";
        extract(packOf(name), name);

        assertThat(root().resolve(name + "/data")).content(UTF_8).isEqualTo(name);
        assertThat(root().resolve(name + "/info.json"))
                .content(UTF_8)
                .contains("\"name\": \"" + name + "\"", "\"type\": \"strange\"");
    }

    @Test
    void aNameThatIsNoPathBelowTheFolderMakesNothing() throws IOException {
        String[] names = {
            "..",
            ".",
            "../up",
            "a/../../up",
            "a/./b",
            "a//b",
            "a/",
            "",
            "nul\0byte",
            folder + "/absolute",
            "x".repeat(256),
            "d/".repeat(30_000) + "x"
        };
        Pack pack = packOf(names);
        for (String name : names) {
            assertThatThrownBy(() -> extract(pack, name))
                    .isInstanceOf(PackException.class)
                    .hasMessageStartingWith("mod.kpak: ")
                    .hasMessageContaining("no safe name");
        }

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void entriesInEachOthersWayAreRefusedOneByOne() throws IOException {
        Pack pack = packOf("a", "a/data", "b", "b/info.json/x");
        extract(pack, "a");
        extract(pack, "b/info.json/x");

        for (String name : List.of("a/data", "b")) {
            assertThatThrownBy(() -> extract(pack, name))
                    .isInstanceOf(PackException.class)
                    .hasMessageContaining("is in the way");
        }
        assertThat(root().resolve("a/data")).hasContent("a");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksInTheFolderAreNotFollowed() throws IOException {
        Path outside = Files.writeString(
                Files.createDirectory(folder.resolve("outside")).resolve("data"), "mine");
        Files.createSymbolicLink(Files.createDirectories(root().resolve("a")).resolve("data"), outside);
        Files.createSymbolicLink(root().resolve("b"), outside.getParent());
        Pack pack = packOf("a", "b", "b/c");

        for (Entry entry : pack.entries()) {
            assertThatThrownBy(() -> extract(pack, entry.name())).hasMessageContaining("is in the way");
        }
        assertThat(outside).hasContent("mine");
        assertThat(outside.getParent().toFile().list()).containsExactly("data");
    }
}
