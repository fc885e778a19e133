package dev.kiln.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryUtil;

class NativesTest {
    @TempDir
    Path cache;

    public static void main(String[] arguments) {
        Natives.prepare();
        MemoryUtil.memFree(MemoryUtil.memAlloc(16));
    }

    @Test
    void aDamagedLibraryIsReplacedBeforeItIsLoaded() throws Exception {
        start();
        Path library;
        try (Stream<Path> files = Files.walk(cache)) {
            library = files.filter(file -> file.endsWith(System.mapLibraryName("lwjgl")))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] sound = Files.readAllBytes(library);
        FileTime time = Files.getLastModifiedTime(library);
        byte[] flipped = sound.clone();
        flipped[sound.length / 2] ^= 1;

        for (byte[] damaged : List.of(Arrays.copyOf(sound, 8192), new byte[sound.length], flipped)) {
            Files.setLastModifiedTime(Files.write(library, damaged), time);
            start();
            assertThat(library).hasBinaryContent(sound);
        }
    }

    private void start() throws Exception {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dkiln.cache.home=" + cache,
                        "-cp",
                        System.getProperty("java.class.path"),
                        NativesTest.class.getName())
                .directory(cache.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(game.getInputStream()).isEmpty();
        assertThat(game.waitFor()).isZero();
    }
}
