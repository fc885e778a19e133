package dev.kiln.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kiln.ship.android.AndroidPackager;
import dev.kiln.ship.web.WebPackager;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each limit of shipping, at its bound and just past it. The game has no code and the machine no tools, so what is
 * within a limit gets as far as the message about those, and what is past it is refused before any work is done.
 */
class LimitsTest {
    private static final String NO_SETUP = "Setup class";
    private static final String NO_TOOLS = "sdkmanager";

    /** The signature and the header chunk. */
    private static final int PNG_HEADER_BYTES = 33;

    @TempDir
    Path folder;

    @Test
    void anIconMayHave4096PixelsASideAndALargerOneIsRefusedFromItsHeader() throws Exception {
        assertThat(Icon.read(icon(4096))).isNotNull();
        Path large = icon(4097);
        Files.write(large, Arrays.copyOf(Files.readAllBytes(large), PNG_HEADER_BYTES));
        assertThatThrownBy(() -> Icon.read(large))
                .isInstanceOf(ShipException.class)
                .hasMessageContainingAll("icon.png", "4097 x 4097", "at most 4096", "1024 x 1024");
    }

    @Test
    void aPackForABrowserMayHave1GiB() throws IOException {
        Path main = pack("game.kpak", 1L << 30);
        assertThat(refusal(new WebPackager(), "1", Map.of(), main)).contains(NO_SETUP);
        assertThat(refusal(new WebPackager(), "1", Map.of(), main, pack("music.kpak", (1L << 30) + 1)))
                .contains("music.kpak", "1,073,741,825 bytes", "at most 1 GiB", "pack.name");
    }

    @Test
    void thePacksOfAnApkMayHave2GbTogether() throws IOException {
        Path main = pack("game.kpak", 1_500_000_000);
        assertThat(android("1", Map.of(), main, pack("music.kpak", 500_000_000)))
                .contains(NO_TOOLS);
        assertThat(android("1", Map.of(), main, pack("voices.kpak", 500_000_001)))
                .contains("voices.kpak", "2,000,000,001 bytes", "at most 2 GB", "leave assets out");
    }

    @Test
    void aVersionCodeMayBe2100000000() {
        assertThat(android("1", Map.of("versionCode", "2100000000"))).contains(NO_TOOLS);
        assertThat(android("2099.999.999", Map.of())).contains(NO_TOOLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2100000001", "4294967297", "21000000000"})
    void aHigherVersionCodeIsRefused(String code) {
        assertThat(android("1", Map.of("versionCode", code)))
                .contains("kiln.android.versionCode", code, "from 1 to 2100000000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2100.0.1", "1.1000", "1.0.1000", "20261231"})
    void aVersionWithANumberThatDoesNotFitInACodeIsRefused(String version) {
        assertThat(android(version, Map.of())).contains(version, "2099", "999", "set kiln.android.versionCode");
    }

    private Path icon(int side) throws IOException {
        Path file = folder.resolve("icon.png");
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", file.toFile());
        return file;
    }

    private Path pack(String name, long size) throws IOException {
        Path file = folder.resolve(name);
        try (SeekableByteChannel sparse = Files.newByteChannel(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            sparse.position(size - 1).write(ByteBuffer.allocate(1));
        }
        return file;
    }

    private String android(String version, Map<String, String> options, Path... packs) {
        Map<String, String> environment = Map.of("PATH", "", "ANDROID_HOME", folder.toString());
        return refusal(new AndroidPackager(environment), version, options, packs);
    }

    private String refusal(Packager packager, String version, Map<String, String> options, Path... packs) {
        Shipment game = new Shipment(
                "game",
                "Game",
                "com.example.game",
                version,
                folder.resolve("icon.png"),
                Orientation.ANY,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(packs),
                List.of(),
                options,
                folder,
                folder,
                folder);
        return catchThrowableOfType(ShipException.class, () -> packager.write(game, line -> {}))
                .getMessage();
    }
}
