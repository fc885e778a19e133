package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.cli.console.Terminal;
import dev.kiln.testing.Command.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String PACK = "build-output/game.kpak";
    private static final String ESCAPE = "\033";

    @TempDir
    Path folder;

    private boolean onTerminal;

    @BeforeEach
    void sources() throws IOException {
        put("assets-src/notes/one.txt", "one");
        put(
                "shaders-src/flat.frag",
                "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }\n");
    }

    @Test
    void aBakeEndsWithASummaryAndTheNextTakesAllFromTheCache() {
        Result first = kiln("bake").ok();
        assertThat(first.out())
                .matches(
                        "build-output.game.kpak: 2 assets, [\\d.]+ K?i?B \\([1-9] baked, 0 cached\\) in \\d+\\.\\d\\d s\\R");
        assertThat(first.err()).isEmpty();
        assertThat(kiln("bake", "--json").ok().out())
                .startsWith("{")
                .contains("\"baked\": 0,", "\"assets\": 2,", "\"succeeded\": true");
    }

    @Test
    void aPackIsListedInspectedExtractedAndVerified() {
        kiln("bake").ok();
        assertThat(kiln("list", PACK).ok().out()).matches("shader .* flat.frag\\Rraw +3 B  notes/one.txt\\R");
        assertThat(kiln("list", PACK, "--json").ok().out())
                .contains("\"name\": \"notes/one.txt\"", "\"type\": \"raw\"", "\"size\": 3");
        assertThat(kiln("inspect", PACK, "flat.frag").ok().out()).contains("type: shader", "color");
        assertThat(kiln("verify", PACK).ok().out()).contains("intact, 2 assets");

        kiln("extract", PACK, "notes/one.txt", "-o", "out").ok();
        assertThat(folder.resolve("out").toFile().list()).containsExactly("notes");
        assertThat(folder.resolve("out/notes/one.txt/data")).hasContent("one");
        assertThat(folder.resolve("out/notes/one.txt/info.json"))
                .hasContent(
                        kiln("inspect", PACK, "notes/one.txt", "--json").ok().out());
    }

    @Test
    void flagsReachTheBake() throws IOException {
        put("art/long.txt", "x".repeat(1000));
        put("art/draft.txt", "not yet");
        put("conf/other.toml", "[profile.small]\npack.compression = 'deflate'\n");
        kiln(
                        "bake",
                        "art",
                        "-o",
                        "dist/a.kpak",
                        "--config",
                        "conf/other.toml",
                        "--profile",
                        "small",
                        "--set",
                        "exclude=draft.txt",
                        "--cache",
                        "kept",
                        "-j",
                        "1")
                .ok();

        assertThat(kiln("list", "dist/a.kpak", "--json").ok().out())
                .containsPattern("\"storedSize\": \\d\\d\\R")
                .doesNotContain("draft");
        assertThat(folder.resolve("kept")).isNotEmptyDirectory();
        assertThat(folder.resolve("conf/.kiln")).doesNotExist();
    }

    @Test
    void explainSaysWhyEachStepRanAndWhereTheTimeWent() throws IOException {
        kiln("bake").ok();
        put("assets-src/notes/one.txt", "edited");
        assertThat(kiln("bake", "--explain").ok().out())
                .contains("  notes/one.txt (raw): its file changed", " ms  raw, 1 step", "Slowest steps:", " ms  link")
                .doesNotContain("flat.frag");

        put("assets-src/two.txt", "two");
        assertThat(kiln("bake", "--explain", "--json").ok().out())
                .startsWith("{")
                .contains("\"name\": \"two.txt\"", "\"reason\": \"it is new");
    }

    @Test
    void shardsLeaveTheLastBakeNothingToRun() {
        assertThat(kiln("bake", "--shard", "1/2").ok().out()).startsWith("The cache has this shard's 2 steps (2 baked");
        kiln("bake", "--shard", "2/2").ok();
        assertThat(folder.resolve(PACK)).doesNotExist();
        assertThat(kiln("bake").ok().out()).contains("(0 baked, 3 cached)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/2", "3/2", "2", "a/b", "1/2 --no-cache"})
    void aShardThatCannotBeIsBadUsage(String words) {
        Result refused = kiln(("bake --shard " + words).split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--shard");
    }

    @Test
    void badInputIsLocatedOnStderrAndKeepGoingStillFails() throws IOException {
        put("shaders-src/bad.frag", "#version 450\nvoid main() {\n  nothing = 1;\n}\n");
        Result failed = kiln("bake", "--no-cache");
        assertThat(failed.status()).isOne();
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err())
                .containsPattern("^shaders-src.bad.frag:3(:\\d+)?: error: .*nothing")
                .contains("nothing was written");
        assertThat(folder.resolve(PACK)).doesNotExist();

        assertThat(kiln("bake", "--keep-going").status()).isOne();
        assertThat(kiln("list", PACK).ok().out()).contains("flat.frag").doesNotContain("bad.frag");
    }

    @Test
    void strictMakesAWarningFail() throws IOException {
        put("kiln.toml", "[[rule]]\nmatch = 'absent/**'\nkind = 'raw'\n");
        assertThat(kiln("bake", "--strict").status()).isOne();
        assertThat(kiln("bake").ok().err()).startsWith("kiln.toml:2:1: warning: this rule matches nothing");
    }

    @Test
    void aMissingDamagedOrMisspeltThingIsNamed() throws IOException {
        assertFails(kiln("list", "absent.kpak"), "absent.kpak: error: cannot be read: no such file");
        kiln("bake").ok();
        assertFails(kiln("inspect", PACK, "flat.frg"), "did you mean 'flat.frag'?");
        assertFails(kiln("extract", PACK, "-o", "assets-src/notes/one.txt"), "one.txt: error: cannot be written");

        byte[] bytes = Files.readAllBytes(folder.resolve(PACK));
        Files.write(folder.resolve("cut.kpak"), Arrays.copyOf(bytes, bytes.length - 1));
        assertFails(kiln("verify", "cut.kpak"), "cut.kpak: error: damaged: the file is cut off");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "bak",
                "bake --frob",
                "bake -j 0",
                "bake -j x",
                "bake -o a -o b",
                "bake -o --json",
                "bake -j",
                "bake --set x",
                "bake --cache c --no-cache",
                "list",
                "extract a.kpak"
            })
    void badUsageExitsWithTwo(String line) {
        Result result = kiln(line.isEmpty() ? new String[0] : line.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("--help");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bake", "watch", "list", "inspect", "extract", "verify", "preview", "report", "diff", "init", "doctor"
            })
    void everyCommandHasHelpWithExamples(String command) {
        assertThat(kiln("--help").ok().out()).contains("\n  " + command + " ");
        assertThat(kiln(command, "--help").ok().out())
                .startsWith("Usage: kiln " + command)
                .containsPattern("Examples:\\R  (\\S+ )?kiln " + command);
    }

    @Test
    void colourAndProgressAppearOnATerminalOnly() throws IOException {
        put("assets-src/empty.png", "");
        assertThat(kiln("bake").err()).contains("error:").doesNotContain(ESCAPE, "\r[");
        onTerminal = true;
        assertThat(kiln("bake").err()).contains(ESCAPE + "[1;31merror:").containsPattern("\\[[#-]{24}\\] \\d+/\\d+");
    }

    @Test
    void initReplacesNothing() throws IOException {
        put("game/README.md", "mine");
        kiln("init", "game").ok();
        assertThat(folder.resolve("game/README.md")).hasContent("mine");

        put("game/kiln.toml", "# edited");
        assertFails(kiln("init", "game"), "already has pom.xml, kiln.toml");
        assertThat(folder.resolve("game/kiln.toml")).hasContent("# edited");
    }

    @Test
    void initMakesLegalNamesOfAnyFolderAndQuotesItInTheCommand() {
        String quoted = OS.WINDOWS.isCurrentOs() ? "\"2 Caf\u00e9's & $Co\"" : "'2 Caf\u00e9'\\''s & $Co'";
        assertThat(kiln("init", "2 Caf\u00e9's & $Co").ok().out()).contains("cd " + quoted + " && ");
        assertThat(folder.resolve("2 Caf\u00e9's & $Co/pom.xml"))
                .content()
                .contains("<artifactId>2-cafe-s-co<", "<groupId>com.example._2cafesco<");
    }

    private static void assertFails(Result result, String message) {
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains(message).doesNotContain("\tat ");
    }

    private Result kiln(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), onTerminal, onTerminal);
        return new Result(Main.run(terminal, folder, arguments), out.toString(), err.toString());
    }

    private void put(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
