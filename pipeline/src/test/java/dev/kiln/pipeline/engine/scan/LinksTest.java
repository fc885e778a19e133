package dev.kiln.pipeline.engine.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.Projects;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class LinksTest {
    @TempDir
    Path folder;

    private Bakery bakery;

    /** The project lies in a hidden folder, as it does on many build servers. */
    @BeforeEach
    void putFilesInAndAroundAProject() throws IOException {
        bakery = new Bakery(folder.resolve(".work/game"))
                .put("a.txt", "a")
                .put("../.env", "secret")
                .put("../.git/config", "secret")
                .put("../prod.env", "secret")
                .put("../../game-notes/diary.txt", "secret")
                .put("../../game-notes/.netrc", "secret");
        link("../relay", "../game-notes");
    }

    private void link(String name, String target) throws IOException {
        Files.createDirectories(bakery.source(name).getParent());
        Files.createSymbolicLink(bakery.source(name), Path.of(target));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../../game-notes           | lies outside the project and its source folders; remove the link, or add "../game-notes"
            ../../game-notes/diary.txt | add "../game-notes" to 'links.allow'
            ../relay/diary.txt         | is a link to ../game-notes/diary.txt, which lies outside
            ../.env                    | is a link to .env, which is hidden; remove the link, or put a copy
            ../.git                    | which is hidden
            ../.git/config             | which is hidden
            ../prod.env                | by its name, 'prod.env' holds an environment's secrets
            """)
    void aLinkToWhatIsPrivateIsAnErrorAndNothingOfItShips(String target, String words) throws IOException {
        link("more", target);

        assertThat(bakery.with(request -> request.keepGoing(true)).errors())
                .startsWith("more: error:")
                .contains(words);
        assertThat(bakery.packFile()).content(ISO_8859_1).contains("a.txt").doesNotContain("secret");
    }

    @Test
    void anAllowedFolderShipsButForItsHiddenFilesAndItsOwnLinks() throws IOException {
        link("more", "../../game-notes");
        assertThat(Projects.names(bakery.toml("links.allow = '../game-notes'").pack()))
                .containsExactly("a.txt", "more/diary.txt");

        link("login", "../../game-notes/.netrc");
        link("more/up", "../..");
        bakery.bake();
        assertThat(bakery.errors().lines())
                .satisfiesExactly(
                        login -> assertThat(login).startsWith("login:").contains("is hidden"),
                        up -> assertThat(up).startsWith("more/up:").contains("lies outside"));
    }

    @Test
    void linksMayLeadFromOneSourceFolderToAnother() throws IOException {
        link("b.txt", "../relay/diary.txt");

        assertThat(Projects.names(
                        bakery.toml("sources = ['assets-src', 'relay']").pack()))
                .containsExactly("a.txt", "b.txt", "diary.txt");
    }

    @Test
    void noBakerReadsOverALinkThatTheScanPassedBy() throws IOException {
        link("excluded", "../../game-notes");
        link(".hidden", "../../game-notes");
        link("../include/lib", "../../game-notes");
        bakery.toml("exclude = 'excluded'\nshader.include = 'include'\nshader.targets = 'vulkan'")
                .put("a.recipe", "beside excluded/diary.txt")
                .put("b.frag", "#version 450\n#include \".hidden/diary.txt\"\n")
                .put("c.frag", "#version 450\n#include <lib/diary.txt>\n")
                .put("d.tmx", """
                        <map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>
                        <tileset firstgid='1' source='excluded/diary.txt'/></map>""");

        assertThat(bakery.errors().lines())
                .hasSize(4)
                .allMatch(line -> line.contains("is a link to ../game-notes/diary.txt, which lies outside"));
    }

    @Test
    void aCachedStepDoesNotOutliveThePermission() throws IOException {
        link(".more", "../../game-notes");
        bakery.cached().put("a.recipe", "beside .more/diary.txt").toml("links.allow = '../game-notes'");
        assertThat(Projects.text(bakery, "a.recipe")).isEqualTo("0 secret");

        assertThat(bakery.toml("").errors()).contains("lies outside");
    }
}
