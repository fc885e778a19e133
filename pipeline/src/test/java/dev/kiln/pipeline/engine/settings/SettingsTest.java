package dev.kiln.pipeline.engine.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pipeline.Projects;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String LAYERS = """
            recipe.salt = 1
            [[rule]]
            match = ["ruled/**", "late.recipe"]
            recipe.salt = 3
            [[rule]]
            match = "late.recipe"
            recipe.salt = 4
            [profile.release]
            recipe.salt = 2
            [[profile.release.rule]]
            match = "ruled/**"
            recipe.salt = 5
            """;

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void putARecipe() {
        bakery = new Bakery(folder).put("a.recipe", "");
    }

    private List<String> salts() {
        return Stream.of("a.recipe", "ruled/b.recipe", "late.recipe")
                .map(name -> Projects.text(bakery, name))
                .toList();
    }

    @Test
    void laterLayersWin() {
        bakery.toml(LAYERS).put("ruled/b.recipe", "").put("late.recipe", "");
        assertThat(salts()).containsExactly("1", "3", "4");

        bakery.with(request -> request.profile("release"));
        assertThat(salts()).containsExactly("2", "5", "4");

        bakery.set("recipe.salt=6", "recipe.salt = 7");
        assertThat(salts()).containsOnly("7");
    }

    @Test
    void theFileBeatsTheDefaultsOfAFront() {
        bakery.with(request -> request.toolOptions().setDefault("output", "front.kpak"));
        assertThat(bakery.result().packs()).containsExactly(folder.resolve("front.kpak"));
        assertThat(bakery.toml("output = 'file.kpak'").result().packs()).containsExactly(folder.resolve("file.kpak"));
    }

    @Test
    void tablesAreMergedKeyByKey() {
        bakery.toml("recipe.notes = { a = 'file', b = 'file' }\n[[rule]]\nmatch = '*'\nrecipe.notes.b = 'rule'")
                .set("recipe.notes.c=bare word", "recipe.notes.\".\"='1'");

        assertThat(Projects.text(bakery, "a.recipe")).isEqualTo("0 .:1 a:file b:rule c:bare word");
    }

    @Test
    void pathsAreRelativeToTheSettingsFile() throws IOException {
        Path config = Files.createDirectory(folder.resolve("conf")).resolve("other.toml");
        Files.writeString(config, "sources = '..\\assets-src'\noutput = 'out/x.kpak'");
        bakery.with(request -> request.config(Path.of("conf/other.toml")));

        assertThat(Projects.names(bakery.pack())).containsExactly("a.recipe");
        assertThat(bakery.result().packs()).containsExactly(folder.resolve("conf/out/x.kpak"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void theFileIsReadAsWindowsSavesIt(String encoding) throws IOException {
        Files.write(
                folder.resolve("kiln.toml"), ("\uFEFF# notes\r\n[recipe.notes]\r\na = \"café\"").getBytes(encoding));

        assertThat(Projects.text(bakery, "a.recipe")).isEqualTo("0 a:café");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~[texture]~mipmap = true             | 3:1 | unknown setting 'texture.mipmap'; did you mean 'texture.mipmaps'
            source = "a"                         | 1:1 | did you mean 'sources'
            mipmaps = true                       | 1:1 | did you mean 'texture.mipmaps'
            [shader]~output = "a.kpak"           | 2:1 | 'output' belongs above the first [table]
            [shader]~texture.mipmaps = true      | 2:1 | 'texture.mipmaps' belongs above the first [table]
            [[rules]]~match = "*"                | 1:1 | did you mean 'rule'
            texture.mipmaps = "yes"              | 1:1 | texture.mipmaps cannot be "yes"; use true or false
            kind = "textrue"                     | 1:1 | did you mean 'texture'?
            [[rule]]~kind = "raw"                | 1:1 | this rule has no 'match'
            [[rule]]~match = "*.{png"            | 2:1 | has a '{' with no '}'
            [[rule]]~match = "*"~output = "b"    | 3:1 | holds for the whole project and cannot be in a rule
            [profile.quick]~kind = 1             | 2:1 | kind cannot be 1
            profile = "quick"                    | 1:1 | start it with [profile.NAME]
            pack.name = "../up"                  | 1:1 | a name of lower-case letters
            java.package = "com.my-studio"       | 1:1 | such as "com.my_studio"
            cache.size = 500                     | 1:1 | a size with a unit
            cache.remote = "ftp://cache.invalid" | 1:1 | is not an HTTP URL
            builtin = ["serif.ttf"]              | 1:1 | sans.ttf
            output = game.kpak                   | 1:10 | text goes in "quotes"
            output = "c:\\games"                 | 1:13 | write paths with /
            kind =\u00a0"raw"                    | 1:7 | no-break space or curly quote
            kind = \u201craw\u201d               | 1:8 | no-break space or curly quote
            kind = "raw"~a = { b = { c = 4, &#0; = 1 } }~[font]~size = 9 | 2:20 | correct the TOML
            kind = "raw"~kind = "raw"            | 2:1 | each key is set once
            """)
    void aMistakeHasItsPlaceAndTheWayOut(String toml, String place, String words) {
        assertThat(bakery.toml(toml.replace('~', '\n')).errors())
                .startsWith("kiln.toml:" + place + ": error: ")
                .contains(words);
        assertThat(bakery.packFile()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            recipe.slat=1      | did you mean 'recipe.salt'
            recipe.salt=much   | recipe.salt cannot be "much"
            recipe.salt        | write KEY=VALUE
            exclude=[a, b]     | quote it for the shell
            recipe."salt=1     | unknown setting
            rule.match=*       | a rule cannot be an override
            """)
    void aMistakeInAnOverrideNamesTheFlag(String override, String words) {
        assertThat(bakery.set(override).errors()).startsWith("--set: error: ").contains(words);
    }

    @Test
    void allMistakesAreReportedAtOnceAndNoneRepeatsAPassword() {
        bakery.toml("colour = 1\nrecipe.salt = -1\ncache.remote = 'https://me:secret@cache.invalid'");

        assertThat(bakery.errors()).hasLineCount(3).doesNotContain("secret");
    }

    @Test
    void anUnknownProfileOrAMissingFileIsAnError() {
        assertThat(bakery.toml(LAYERS)
                        .with(request -> request.profile("relaese"))
                        .errors())
                .contains("did you mean 'release'?");
        assertThat(bakery.with(request -> request.config(Path.of("gone.toml"))).errors())
                .startsWith("gone.toml: error: cannot be read: no such file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSettingsFileThatLinksNowhereIsNotPassedOver() throws IOException {
        Files.createSymbolicLink(folder.resolve("kiln.toml"), Path.of("gone.toml"));

        assertThat(bakery.errors()).startsWith("kiln.toml: error: cannot be read");
    }

    @Test
    void eachPatternOfARuleThatMatchesNothingIsAWarning() {
        bakery.toml("[[rule]]\nmatch = ['*.recipe', 'b.*']\n[[rule]]\nmatch = 'ui/**'")
                .pack();

        assertThat(bakery.warnings().lines())
                .satisfiesExactly(
                        first -> assertThat(first).matches("kiln.toml:2:.*this rule matches nothing with \"b.*"),
                        second -> assertThat(second).startsWith("kiln.toml:4:1: warning: this rule matches nothing"));
    }

    @Test
    void aRuleWrittenWithItsSourceFolderIsAnError() {
        assertThat(bakery.toml("[[rule]]\nmatch = 'assets-src/**'\npack.name = 'dlc'")
                        .errors())
                .startsWith("kiln.toml:2:1: error:")
                .contains("names a source folder");
    }

    @Test
    void kindSendsAFileToAnotherBaker() {
        bakery.put("b.dat", "pepper")
                .put("c.psd", "layers")
                .toml("rule = [{ match = ['a.*', 'c.*'], kind = 'raw' }, { match = 'b.*', kind = 'recipe' }]");

        assertThat(List.of("a.recipe", "b.dat", "c.psd"))
                .map(name -> Projects.text(bakery, name))
                .containsExactly("", "0 pepper", "layers");
    }

    @Test
    void rulesSendAssetsToNamedPacks() {
        String text = "la ".repeat(1000);
        bakery.put("music/a.txt", text).put("dlc/b.recipe", "need a.recipe").toml("""
                rule = [
                  { match = "music/", pack.name = "music", pack.compression = "deflate" },
                  { match = "dlc/", pack.name = "dlc" },
                ]""");
        List<Pack> packs = bakery.result().packs().stream().map(Pack::open).toList();

        assertThat(bakery.result().packs())
                .map(file -> file.getFileName().toString())
                .containsExactly("game.kpak", "dlc.kpak", "music.kpak");
        assertThat(packs)
                .map(Projects::names)
                .containsExactly(List.of("a.recipe"), List.of("dlc/b.recipe"), List.of("music/a.txt"));
        assertThat(packs.get(2).entry("music/a.txt").storedSize()).isLessThan(100);
        assertThat(packs.get(2).get(Raw.KIND.key("music/a.txt")).text()).isEqualTo(text);
    }

    @Test
    void aGroupCannotBeSplitOverPacks() {
        bakery.put("a.recipe", "group soup")
                .put("b.recipe", "group soup")
                .toml("[[rule]]\nmatch = 'b.*'\npack.name = 'dlc'");

        assertThat(bakery.errors())
                .startsWith("b.recipe: error: this is baked into 'soup' with a.recipe, which has another pack.name");
    }

    @Test
    void aNamedPackThatNothingGoesToIsRemovedUnlessItWasReplaced() throws IOException {
        bakery.cached()
                .put("b.txt", "")
                .toml("rule = [{ match = 'a.*', pack.name = 'old' }, { match = 'b.*', pack.name = 'mod' }]")
                .pack();
        Path replaced = Files.writeString(folder.resolve("build-output/mod.kpak"), "someone else's");
        bakery.toml("").put("c.recipe", "error burnt").errors();
        assertThat(folder.resolve("build-output/old.kpak")).exists();

        bakery.remove("c.recipe").pack();
        assertThat(Projects.files(folder.resolve("build-output"))).containsExactly(bakery.packFile(), replaced);
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aRowOfStarsIsOneWildcard() {
        Glob glob = new Glob("*".repeat(60) + ".png");

        assertThat(glob.matches("sprites/heroes/knight_walks_to_the_left.png")).isTrue();
        assertThat(glob.matches("sprites/heroes/knight_walks_to_the_left.jpg")).isFalse();
    }

    @Test
    void keysAndValuesThatNestWithoutEndAreRefused() {
        assertThat(bakery.toml("a" + ".a".repeat(20_000) + " = 1").errors()).startsWith("kiln.toml");
        assertThat(bakery.toml("a = " + "[".repeat(20_000)).errors()).startsWith("kiln.toml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.png           | a.PNG              | ui/a.png
            **/*.png        | a.png              | a.png.txt
            **.png          | ui/deep/a.png      | png
            ui/**           | UI/deep/a.png      | gui/a.png
            ui/             | ui/a.png           | ui
            ./ui\\*         | ui/a.png           | ui/deep/a.png
            a/**/b          | a/b                | a/xb
            a**/b           | ax/y/b             | ab
            hero?.png       | hero😀.png         | hero/.png
            *.{png,{j,m}pg} | a.mpg              | a.pg
            Sans[wght].ttf  | Sans[wght].ttf     | Sansw.ttf
            a+(1),$^}.png   | a+(1),$^}.png      | aa1.png
            cafe\u0301/*    | CAF\u00c9/a        | cafe/a
            """)
    void aPatternMatchesWholeNames(String pattern, String matched, String unmatched) {
        assertThat(new Glob(pattern).matches(matched)).isTrue();
        assertThat(new Glob(pattern).matches(unmatched)).isFalse();
    }
}
