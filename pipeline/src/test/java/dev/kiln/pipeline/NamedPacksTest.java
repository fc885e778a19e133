package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A named pack that is no longer made leaves the output, and nothing else does. */
class NamedPacksTest {
    @TempDir
    Path folder;

    private Path output;

    @BeforeEach
    void bakeWithADebugPack() {
        output = folder.resolve("build-output");
        project()
                .cached()
                .put("a.txt", "game")
                .put("cheats.txt", "cheats")
                .toml("""
                rule = [{ match = "cheats.txt", pack.name = "debug" }]
                profile.release.exclude = "cheats.txt"
                """)
                .pack();
        assertThat(output.resolve("debug.kpak")).exists();
    }

    private Bakery project() {
        return new Bakery(folder);
    }

    @Test
    void itsListHasANameThatMavenLeavesOutOfAJar() throws IOException {
        assertThat(Projects.outputs(folder)).containsOnlyKeys("game.kpak", "debug.kpak", ".kiln-game.kpak.packs~");
    }

    @Test
    void itGoesWithAChangeOfProfileAndComesBack() throws IOException {
        project().cached().with(request -> request.profile("release")).pack();
        assertThat(Projects.outputs(folder)).containsOnlyKeys("game.kpak");

        project().cached().pack();
        assertThat(output.resolve("debug.kpak")).exists();
    }

    @Test
    void itGoesWithItsSidePackWhenThereIsNoCache() throws IOException {
        Files.writeString(output.resolve("debug.kpak.live"), "edits");
        project().remove("cheats.txt").pack();
        assertThat(Projects.outputs(folder)).containsOnlyKeys("game.kpak");
    }

    @Test
    void itStaysThroughAFailedBakeAndGoesAfterIt() throws IOException {
        project()
                .remove("cheats.txt")
                .put("b.recipe", "error burnt")
                .with(request -> request.keepGoing(true))
                .errors();
        assertThat(output.resolve("debug.kpak")).exists();

        project().remove("b.recipe").pack();
        assertThat(Projects.outputs(folder)).containsOnlyKeys("game.kpak");
    }

    @Test
    void aCopyOfItAndAnotherPackUnderItsNameStay() throws IOException {
        Files.copy(output.resolve("debug.kpak"), output.resolve("debug-v1.kpak"));
        Files.copy(output.resolve("game.kpak"), output.resolve("debug.kpak"), StandardCopyOption.REPLACE_EXISTING);
        project().remove("cheats.txt").pack();
        assertThat(Projects.outputs(folder)).containsOnlyKeys("game.kpak", "debug.kpak", "debug-v1.kpak");
    }

    @Test
    void aBakeOfAnotherMainPackLeavesIt() {
        project()
                .with(request -> request.profile("release").output(output.resolve("demo.kpak")))
                .pack();
        assertThat(output.resolve("debug.kpak")).exists();
    }
}
