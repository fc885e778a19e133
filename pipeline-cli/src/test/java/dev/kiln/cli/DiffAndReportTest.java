package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.cli.console.Terminal;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.desktop.gpu.Devices;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command.Result;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffAndReportTest {
    @TempDir
    Path folder;

    @BeforeEach
    void bakeTwoReleases() {
        bake(
                "old.kpak",
                new Bakery(folder.resolve("old")).put("edited.txt", "one").put("gone.txt", "bye"));
        bake(
                "new.kpak",
                new Bakery(folder.resolve("new"))
                        .set("pack.compression=deflate")
                        .put("edited.txt", "three")
                        .put("added.txt", "a".repeat(2048)));
    }

    @Test
    void diffPrintsEachChange() {
        assertThat(kiln("diff", "old.kpak", "new.kpak").ok().out()).isEqualToNormalizingNewlines("""
                        added    raw           +2.0 KiB  added.txt
                        changed  raw               +2 B  edited.txt
                        removed  raw               -3 B  gone.txt
                        1 added, 1 changed, 1 removed, 1 unchanged
                        """);
        assertThat(kiln("diff", "old.kpak", "new.kpak", "--json").ok().out())
                .contains("\"change\": \"removed\"", "\"unchanged\": 1");
    }

    @Test
    void theBaseWithItsPatchReadsAsTheNewPackAndNoOtherBaseTakesIt() {
        kiln("diff", "old.kpak", "new.kpak", "-o", "patch.kpak").ok();
        kiln("verify", "patch.kpak").ok();
        Pack newer = open("new.kpak");

        try (Device device = device()) {
            try (AssetStore assets = new AssetStore(device)) {
                assets.mount(open("old.kpak"));
                assets.mount(open("patch.kpak"));
                assertThat(assets.names(Raw.KIND)).containsExactly("added.txt", "edited.txt", "same.txt");
                for (Entry entry : newer.entries()) {
                    assertThat(assets.load(Raw.KIND, entry.name()).get().bytes())
                            .isEqualTo(entry.bytes());
                }
                assertThat(assets.contains("gone.txt")).isFalse();
            }
            try (AssetStore assets = new AssetStore(device)) {
                assets.mount(newer);
                assertThatThrownBy(() -> assets.mount(open("patch.kpak")))
                        .isInstanceOf(PackException.class)
                        .hasMessageContaining(open("old.kpak").contentHash().substring(0, 12));
            }
        }
    }

    @Test
    void anInputIsNoOutput() {
        for (Result result : new Result[] {
            kiln("diff", "old.kpak", "new.kpak", "-o", "./old.kpak"), kiln("report", "old.kpak", "-o", "old.kpak")
        }) {
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).startsWith("old.kpak: error: this is an input");
        }
        kiln("verify", "old.kpak").ok();
    }

    @Test
    void aDamagedPackGetsItsPageAndStatusOne() throws IOException {
        assertThat(kiln("report", "old.kpak", "-o", "old.html").ok().out())
                .startsWith("Reported on 3 assets in old.html");
        byte[] bytes = Files.readAllBytes(folder.resolve("old.kpak"));
        bytes[bytes.length - 1] ^= 1;
        Files.write(folder.resolve("bad.kpak"), bytes);

        Result result = kiln("report", "bad.kpak", "-o", "bad.html");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).startsWith("bad.kpak: error: damaged: in 'same.txt'");
        assertThat(folder.resolve("bad.html")).content().contains("edited.txt");
    }

    private void bake(String name, Bakery bakery) {
        bakery.put("same.txt", "same")
                .with(request -> request.output(folder.resolve(name)))
                .pack();
    }

    private Pack open(String name) {
        return Pack.open(folder.resolve(name));
    }

    private static Device device() {
        try {
            return Devices.headless(8, 8, DeviceOptions.defaults());
        } catch (GpuException e) {
            return Needs.missing("a graphics driver: " + e.getMessage());
        }
    }

    private Result kiln(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false, false);
        return new Result(KilnCommand.execute(terminal, folder, arguments), out.toString(), err.toString());
    }
}
