package dev.kiln.pipeline.engine.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pipeline.engine.diff.Change.Type;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackDiffTest {
    private static final String LONG = "line of text\n".repeat(50_000);

    @TempDir
    Path folder;

    @Test
    void aPatchHoldsWhatWasAddedChangedAndRemoved() {
        Path older =
                baked(pack("old").put("same.txt", "s").put("gone.txt", "bye").put("long.txt", LONG + "a"));
        Path newer = baked(pack("new").put("same.txt", "s").put("empty.txt", "").put("long.txt", LONG + "b"));

        PackDiff diff = PackDiff.between(older, newer);
        Pack patch = patchOf(diff);

        assertThat(diff.changes())
                .containsExactly(
                        new Change(Type.ADDED, "empty.txt", "raw", 0, 0),
                        new Change(Type.REMOVED, "gone.txt", "raw", 3, 0),
                        new Change(Type.CHANGED, "long.txt", "raw", LONG.length() + 1, LONG.length() + 1));
        assertThat(diff.unchanged()).isEqualTo(1);
        assertThat(patch.baseHash()).contains(Pack.open(older).contentHash());
        assertThat(patch.entries())
                .map(Entry::toString)
                .containsExactly("raw 'empty.txt'", "removed 'gone.txt'", "raw 'long.txt'");
        assertThat(patch.get(Raw.KIND.key("long.txt")).text()).isEqualTo(LONG + "b");
        assertThat(patch.targets()).isEmpty();
    }

    @Test
    void compressionIsNoChangeAndAPatchKeepsTheNewerPacks() {
        Path plain = baked(pack("plain").put("same.txt", LONG).put("edited.txt", LONG + "a"));
        Path deflated = baked(pack("deflated")
                .set("pack.compression=deflate")
                .put("same.txt", LONG)
                .put("edited.txt", LONG + "b"));

        Entry forwards = patchOf(PackDiff.between(plain, deflated)).entries().get(0);
        List<Entry> backwards = patchOf(PackDiff.between(deflated, plain)).entries();

        assertThat(forwards.storedSize()).isLessThan(LONG.length() / 10);
        assertThat(forwards.as(Raw.KIND).text()).isEqualTo(LONG + "b");
        assertThat(backwards).map(Entry::storedSize).containsExactly(LONG.length() + 1);
    }

    @Test
    void equalPacksGiveAnEmptyPatch() {
        Path pack = baked(pack("only").put("a.txt", "a"));
        assertThat(patchOf(PackDiff.between(pack, pack)).entries()).isEmpty();
    }

    @Test
    void aPatchWithShadersNamesTheirTargets() {
        String shader = "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }\n";
        Path older = baked(pack("old").set("kind=raw").put("a.frag", shader));
        Path newer = baked(pack("new").set("shader.targets=['gl33', 'gles30']").put("a.frag", shader));

        assertThat(patchOf(PackDiff.between(older, newer)).targets()).containsExactly(Target.GL33, Target.GLES30);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void neitherInputIsOverwrittenUnderAnyName() throws IOException {
        Path older = baked(pack("old").put("a.txt", "a"));
        Path newer = baked(pack("new").put("a.txt", "b"));
        PackDiff diff = PackDiff.between(older, newer);
        Path link = Files.createSymbolicLink(folder.resolve("link.kpak"), older);
        Path linkedFolder = Files.createSymbolicLink(folder.resolve("linked"), newer.getParent());

        for (Path output : List.of(older, newer, link, linkedFolder.resolve("game.kpak"))) {
            assertThatThrownBy(() -> diff.writePatch(output))
                    .isInstanceOf(WriteException.class)
                    .hasMessageContaining("this is an input");
        }
        assertThat(PackDiff.between(older, newer).changes()).isEqualTo(diff.changes());
    }

    @Test
    void aDamagedPackOrAPatchIsRefused() throws IOException {
        Path older = baked(pack("old").put("a.txt", "a"));
        Path newer = baked(pack("new").put("a.txt", "b"));
        Path patch = Path.of(patchOf(PackDiff.between(older, newer)).name());
        byte[] bytes = Files.readAllBytes(newer);
        bytes[bytes.length - 1] ^= 1;
        Path damaged = Files.write(folder.resolve("damaged.kpak"), bytes);

        assertThatThrownBy(() -> PackDiff.between(older, damaged))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("damaged.kpak", "a.txt", "checksum");
        assertThatThrownBy(() -> PackDiff.between(older, patch)).hasMessageContaining("this is a patch");
    }

    @Test
    void anAssetFarLargerThanMemoryIsStreamed() throws IOException {
        Path older = baked(withZeros(pack("old"), 0));
        Path newer = baked(withZeros(pack("new").set("pack.compression=deflate"), 1));
        Path patch = folder.resolve("patch.kpak");

        Command.java("-Xmx16m", "-XX:MaxDirectMemorySize=8m", Run.class.getName(), older, newer, patch)
                .run()
                .ok();

        assertThat(Pack.open(patch).contentHash()).isEqualTo(Pack.open(newer).contentHash());
    }

    static final class Run {
        public static void main(String[] files) {
            PackDiff.between(Path.of(files[0]), Path.of(files[1])).writePatch(Path.of(files[2]));
        }
    }

    private static Bakery withZeros(Bakery bakery, int last) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(bakery.put("big.bin", "").source("big.bin").toFile(), "rw")) {
            file.seek(40 << 20);
            file.write(last);
        }
        return bakery;
    }

    private Bakery pack(String name) {
        return new Bakery(folder.resolve(name));
    }

    private static Path baked(Bakery bakery) {
        assertThat(bakery.result().succeeded()).isTrue();
        return bakery.packFile();
    }

    private Pack patchOf(PackDiff diff) {
        Path file = folder.resolve("patches/" + diff.baseHash() + ".kpak");
        assertThat(diff.writePatch(file)).isEqualTo(file.toFile().length());
        Pack patch = Pack.open(file);
        patch.verify();
        return patch;
    }
}
