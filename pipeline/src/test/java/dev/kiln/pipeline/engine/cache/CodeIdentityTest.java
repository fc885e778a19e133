package dev.kiln.pipeline.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.RecipeBaker;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.kinds.raw.RawBaker;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeIdentityTest {
    @TempDir
    Path folder;

    private CodeIdentity with(String jarName) throws IOException {
        Path jar = folder.resolve(jarName);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(jarName + ".class"));
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            return CodeIdentity.of(loader, new StatCache());
        }
    }

    @Test
    void kilnsBakersHaveOneIdentityUnderAnyFrontAndAGamesOwnDoNot() throws IOException {
        CodeIdentity command = with("picocli-4.7.7.jar");
        CodeIdentity maven = with("kiln-maven-plugin-0.2.0.jar");
        assertThat(command.of(new RawBaker())).isEqualTo(maven.of(new RawBaker()));
        assertThat(command.of(new RecipeBaker())).isNotEqualTo(maven.of(new RecipeBaker()));
    }

    @Test
    void aLibraryOfThePipelineCountsAndAnotherPlatformsNativesDoNot() throws IOException {
        Hash usual = with("other-1.jar").kiln();
        assertThat(with("jsvg-0.1.jar").kiln()).isNotEqualTo(usual);
        assertThat(with("lwjgl-3.4.3-natives-freebsd.jar").kiln()).isEqualTo(usual);
    }
}
