package dev.kiln.pipeline.engine.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.Projects;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScannerTest {
    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void putAFile() {
        bakery = new Bakery(folder).put("a.txt", "a");
    }

    private List<String> names() {
        return Projects.names(bakery.pack());
    }

    @Test
    void namesAreAsPeopleSaveThemAndClutterIsLeftOut() {
        bakery.put("Hero Idle (2).RECIPE", "").put("地図/cafe\u0301.txt", "").put("no extension", "");
        List.of(
                        ".DS_Store",
                        "._a.txt",
                        "ui/Thumbs.db",
                        "a.txt~",
                        "#a.txt#",
                        "~$story.docx",
                        "a.bak",
                        ".git/HEAD",
                        "__MACOSX/a.txt",
                        "kiln.toml",
                        "hero.PSD",
                        "hero.blend1",
                        "lib.glsl")
                .forEach(name -> bakery.put(name, "junk"));

        assertThat(names()).containsExactly("Hero Idle (2).RECIPE", "a.txt", "no extension", "地図/caf\u00e9.txt");
        assertThat(Projects.text(bakery, "Hero Idle (2).RECIPE")).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            caf\u00e9.txt | CAF\u00c9.txt  | differs only by case from
            caf\u00e9.txt | cafe\u0301.txt | is also the name of
            b.txt         | b.txt          | is also the name of
            """)
    void twoSourcesCannotShareAName(String first, String second, String words) {
        bakery.put("../shaders-src/" + first, "").put(second, "");

        assertThat(bakery.errors()).startsWith(second + ": error").contains(words, "shaders-src");
    }

    @Test
    void excludeTakesFilesAndWholeFolders() {
        bakery.toml("exclude = ['drafts/**', 'old', '**/*.md', '*.csv']");
        List.of("drafts/a/b.png", "old/b.png", "older/b.txt", "x/read.md", "top.csv", "x/deep.csv")
                .forEach(name -> bakery.put(name, ""));

        assertThat(names()).containsExactly("a.txt", "older/b.txt", "x/deep.csv");
    }

    @Test
    void theBakesOwnOutputsAreNeverSources() {
        bakery.cached()
                .toml("sources = '.'\njava.package = 'game'\n[[rule]]\nmatch = '**/b.txt'\npack.name = 'dlc'")
                .put("b.txt", "")
                .with(request -> request.cache(Path.of("cache")))
                .bake();
        bakery.bake();

        assertThat(names()).containsExactly("assets-src/a.txt");
    }

    @Test
    void theBuiltinFontIsOptIn() {
        assertThat(names()).containsExactly("a.txt");
        bakery.set("builtin=sans.ttf", "kind=raw");
        assertThat(names()).containsExactly("a.txt", "sans.ttf");
    }

    @Test
    void aMissingSourceFolderIsAnError() {
        assertThat(bakery.toml("sources = ['assets-src', 'art', 'kiln.toml']").errors())
                .contains(
                        "art: error: this source folder does not exist",
                        "kiln.toml: error: this source folder is a file");
        assertThat(new Bakery(folder.resolve("assets-src")).cached().errors())
                .contains("there is no shaders-src or assets-src folder here");
        assertThat(Projects.files(bakery.source("")))
                .as("a bake in the wrong folder leaves nothing")
                .hasSize(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreFollowedAndThoseThatLoopAreErrors() throws IOException {
        bakery.put("../common/b.txt", "b");
        Files.createSymbolicLink(bakery.source("one"), folder.resolve("common"));
        Files.createSymbolicLink(bakery.source("two"), folder.resolve("common"));
        assertThat(names()).containsExactly("a.txt", "one/b.txt", "two/b.txt");

        Files.createSymbolicLink(bakery.source("back"), Path.of("."));
        Files.createSymbolicLink(bakery.source("self"), Path.of("self"));
        Files.createSymbolicLink(bakery.source("void"), Path.of("gone"));
        Command.of(Needs.program("mkfifo"), bakery.source("pipe")).run().ok();
        bakery.bake();

        assertThat(bakery.errors())
                .contains(
                        "back: error: this link loops back",
                        "self: error: this link loops",
                        "void: error: this link loops or leads nowhere",
                        "pipe: error: this is a device or a pipe");
        assertThat(bakery.toml("exclude = '{back,self,void,pipe}'").pack().entries())
                .hasSize(3);
    }
}
