package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pipeline.kinds.image.Pictures.difference;
import static dev.kiln.pipeline.kinds.image.Pictures.noise;
import static dev.kiln.pipeline.kinds.image.Pictures.paint;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static dev.kiln.pipeline.kinds.sheet.Sheets.RULES;
import static dev.kiln.pipeline.kinds.sheet.Sheets.animation;
import static dev.kiln.pipeline.kinds.sheet.Sheets.names;
import static dev.kiln.pipeline.kinds.sheet.Sheets.picture;
import static dev.kiln.pipeline.kinds.sheet.Sheets.sprite;
import static dev.kiln.pipeline.kinds.sheet.Sheets.untidy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonSheetTest {
    static final String HASH = """
            {"frames": {
              "run_2.png": {"frame": {"x": 2, "y": 3, "w": 4, "h": 3}, "rotated": true, "trimmed": true,
                "spriteSourceSize": {"x": 1, "y": 2, "w": 4, "h": 3}, "sourceSize": {"w": 8, "h": 10},
                "pivot": {"x": 0.5, "y": 1}},
              "run_10.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
              "ui/box": {"frame": {"x": 0, "y": 0, "w": 9, "h": 8}, "scale9Borders": {"x": 1, "y": 2, "w": 5, "h": 2}},
              "ui/pixi": {"frame": {"x": 0, "y": 0, "w": 9, "h": 8}, "anchor": {"x": 1, "y": 0},
                "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4}}},
             "animations": {"back": ["run_10.png", "run_2.png"]},
             "meta": {"image": "art/p.png", "size": {"w": 16, "h": 16}, "scale": "1"}}
            """;

    static final String ASEPRITE = """
            {"frames": [
              {"filename": "hero 0.ase", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 30,
               "spriteSourceSize": {"x": 0, "y": 0, "w": 6, "h": 6}, "sourceSize": {"w": 6, "h": 6}},
              {"filename": "hero 1.ase", "frame": {"x": 8, "y": 0, "w": 6, "h": 6}, "duration": 40},
              {"filename": "hero 2.ase", "frame": {"x": 0, "y": 8, "w": 6, "h": 6}, "duration": 50}],
             "meta": {"image": "C:\\\\Users\\\\me\\\\p.png",
              "frameTags": [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"},
                {"name": "die", "from": 1, "to": 2, "direction": "reverse", "repeat": "2"}],
              "slices": [{"name": "hit", "keys": [
                {"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 2}},
                {"frame": 2, "bounds": {"x": 3, "y": 1, "w": 2, "h": 2}}]},
               {"name": "box", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 5, "h": 4},
                "center": {"x": 1, "y": 1, "w": 2, "h": 2}}]}]}}
            """;

    private static final String FRAME = "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}";
    private static final RgbaImage PAGE = noise(16, 16, 1);

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void project() {
        bakery = new Bakery(folder).toml(RULES).put("p.png", png(PAGE)).put("art/p.png", png(PAGE));
    }

    @Test
    void texturePackersFramesAreTurnedBackClockwiseWithTheirPivotsBordersAndAnimations() {
        bakery.put("s.json", HASH);
        RgbaImage expected = new RgbaImage(8, 10);
        expected.paste(paint(4, 3, (x, y) -> PAGE.get(4 - y, 3 + x)), 1, 2);
        assertThat(difference(picture(bakery, "s.json#run_2.png"), expected)).isZero();
        SpriteFrame run = sprite(bakery, "s.json#run_2.png").frame();
        assertThat(List.of(run.pivotX(), run.pivotY())).containsExactly(4f, 10f);
        assertThat(sprite(bakery, "s.json#ui/pixi").frame().pivotX()).isEqualTo(9);
        for (String patch : List.of("s.json#ui/box", "s.json#ui/pixi")) {
            assertThat(sprite(bakery, patch).ninePatch().map(NinePatch::borders))
                    .contains(new Insets(1, 2, 3, 4));
        }
        assertThat(animation(bakery, "s.json#back").frames())
                .extracting(SpriteFrame::width)
                .containsExactly(2, 8);

        String clean = bakery.pack().contentHash();
        assertThat(bakery.put("s.json", untidy(HASH, "\\\\")).pack().contentHash())
                .isEqualTo(clean);
    }

    @Test
    void numberedFramesAreJoinedWhenTheSettingAsks() {
        bakery.put("s.json", HASH.replace("animations", "notes")).set("animation.numbered=true", "animation.fps=20");
        assertThat(animation(bakery, "s.json#run").frames())
                .extracting(frame -> frame.width() + " for " + frame.milliseconds())
                .containsExactly("8 for 50", "2 for 50");
    }

    @Test
    void asepritesTagsDurationsAndSlicesAreKept() {
        bakery.put("h.json", ASEPRITE);
        assertThat(difference(picture(bakery, "h.json#hero 0.ase"), PAGE.crop(new Area(1, 1, 6, 6))))
                .isZero();
        assertThat(animation(bakery, "h.json#walk").frames())
                .extracting(SpriteFrame::milliseconds)
                .containsExactly(30, 40, 50, 40);
        Animation die = animation(bakery, "h.json#die");
        assertThat(die.frames()).extracting(SpriteFrame::index).containsExactly(2, 1);
        assertThat(List.of(die.isFinished(0.17f), die.isFinished(0.19f))).containsExactly(false, true);
        Sprite frames = sprite(bakery, "h.json#frames");
        assertThat(List.of(frames.slice("hit", 1).x(), frames.slice("hit", 2).x()))
                .containsExactly(1, 3);
        assertThat(sprite(bakery, "h.json#hero 1.ase").frame().pivotY()).isEqualTo(3);
        assertThat(sprite(bakery, "h.json#box").ninePatch().map(NinePatch::borders))
                .contains(new Insets(1, 1, 2, 1));
    }

    @Test
    void asepritesFramesOfOneNameAreNumberedAndWithNoTagAreOneAnimation() {
        String frame = "\"idle\": " + FRAME.replace("}}", "}, \"duration\": 70}");
        bakery.put("p.json", "{\"frames\": {" + frame + "," + frame + "}}");
        assertThat(names(bakery)).contains("p.json#idle_0", "p.json#idle_1").doesNotContain("p.png");
        assertThat(animation(bakery, "p.json#all").frames()).hasSize(2);
        assertThat(bakery.warnings()).isEmpty();
    }

    /** Each frame lasts as many milliseconds as its place in the sheet, from 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 1,a 2,a 3                                   | go 1 2            | go 2 3
            a (body) 0,a (body) 1,a (hat) 0,a (hat) 1     | go 1 1            | go_body 2,go_hat 4
            a #all 0,a #all 1,a #all 2,a #end 0,a #end 1  | all 0 2,end 1 2   | all 1 2 3,end 4 5
            a #go 0,a #go 1                               | rest 0 1,go 2 3   | go 1 2
            a (x) #go 0,a (x) #go 1,a (y) #go 0,a (y) #go 1 | go 3 4          | go_x 1 2,go_y 3 4
            a #all 0,a #end 0,a #end 1                    | all 0 2,end 1 2   | all 1 2 3,end 2 3
            rest 0,rest 1,go 0,go 1                       | rest 0 1,go 2 3   | go 3 4,rest 1 2
            rest 0,go 1,go 2                              | rest 0 0,go 1 2   | go 2 3,rest 1
            """)
    void aTagFindsItsFramesHoweverTheExportWasSplit(String frames, String tags, String expected) {
        bakery.put("p.json", export(frames, tags));
        assertThat(names(bakery))
                .filteredOn(name -> name.matches("p\\.json#\\w+"))
                .map(name -> name.substring("p.json#".length())
                        + animation(bakery, name).frames().stream()
                                .map(frame -> " " + frame.milliseconds())
                                .collect(joining()))
                .containsExactly(expected.split(","));
    }

    @Test
    void aTitleAndALayerMayHaveParentheses() {
        bakery.put("p.json", export("a (2) (body) 0,a (2) (arm (left)) 0", "go 0 0"));
        assertThat(names(bakery)).contains("p.json#go_body", "p.json#go_arm (left)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a 0,a 2,a 3,a 4                     | go 0 2          | Ignore Empty
            a 3,a 4                             | go 0 1          | Ignore Empty
            a (x) 0,a (x) 1,a (x) 2,a (y) 2     | go 0 2          | Ignore Empty
            a (x) 0,a (x) 1,a (y) 1,a (y) 2     | go 0 1          | Ignore Empty
            a #go 0,a #go 2                     | go 1 3          | Ignore Empty
            king 0,king 1,knight 0,knight 1     | go 0 1,ride 0 1 | a sheet of its own
            """)
    void aTagWhoseFramesCannotBeFoundIsRefused(String frames, String tags, String wayOut) {
        assertThat(bakery.put("p.json", export(frames, tags)).errors()).contains("p.json:1", "the tag 'go'", wayOut);
    }

    private static String export(String names, String tags) {
        List<String> frames = new ArrayList<>();
        for (String name : names.split(",")) {
            frames.add("\"" + name + ".aseprite\": "
                    + FRAME.replace("}}", "}, \"duration\": " + (frames.size() + 1) + "}"));
        }
        return "{\"frames\": {%s}, \"meta\": {\"frameTags\": [%s]}}"
                .formatted(
                        String.join(",", frames),
                        tags.replaceAll("(\\w+) (\\d) (\\d)", "{\"name\": \"$1\", \"from\": $2, \"to\": $3}"));
    }

    @Test
    void aQueryAfterTheNameOfThePageIsNoPartOfIt() {
        String plain = bakery.put("s.json", HASH).pack().contentHash();
        assertThat(bakery.put("s.json", HASH.replace("p.png", "p.png?v=1a2b"))
                        .pack()
                        .contentHash())
                .isEqualTo(plain);
    }

    @Test
    void aNameWithHalfOfASurrogatePairIsRefused() {
        String sheet = "{\"frames\": [{\"filename\": \"%s\", " + FRAME.substring(1) + "]}";
        assertThat(names(bakery.put("p.json", sheet.formatted("\\uD83D\\uDE00"))))
                .contains("p.json#😀");
        assertThat(bakery.put("p.json", sheet.formatted("\\uD83D")).errors())
                .contains("p.json:1", "half of a surrogate pair");
    }

    @Test
    void aMultipackInOneFileHasAllItsPages() {
        String texture = "{\"image\": \"%s\", \"frames\": [{\"filename\": \"%s\", " + FRAME.substring(1) + "]}";
        bakery.put(
                "s.json",
                "{\"textures\": [" + texture.formatted("p.png", "a") + "," + texture.formatted("art/p.png", "b")
                        + "]}");
        assertThat(names(bakery)).containsExactly("s.json", "s.json#a", "s.json#b", "s.json@page0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\"s-0.json\""})
    void aMultipackOfSeveralFilesIsOneAtlas(String backReference) {
        String file = "{\"frames\": {\"%s\": " + FRAME
                + "}, %s \"meta\": {\"image\": \"%s\", \"related_multi_packs\": [%s]}}";
        bakery.put(
                        "s-0.json",
                        file.formatted("a", "\"animations\": {\"both\": [\"a\", \"b\"]},", "p.png", "\"s-1.json\""))
                .put("s-1.json", file.formatted("b", "", "art/p.png", backReference));
        assertThat(names(bakery))
                .containsExactly("s-0.json", "s-0.json#a", "s-0.json#b", "s-0.json#both", "s-0.json@page0");
        assertThat(bakery.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            art/p.png | q.png | s.json:10:10: error: the page 'q.png' is missing
            "w": 2, "h": 2 | "w": 17, "h": 2 | s.json:5:17: error: the region 'run_10.png' reaches to 17, 2
            "trimmed": true | "triangles": [] | s.json:2:16: error: 'run_2.png' is packed as a polygon
            ["run_10.png" | ["gone" | s.json:9:16: error: 'back' is 'gone'
            "scale": "1" | "frameTags": [{"from": 0, "to": 4}] | s.json:10:75: error: the tag '' has the frames 0 to 4
            "1"}} | "1"} | s.json:11:1: error: this is not valid JSON
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, String message) {
        assertThat(bakery.put("s.json", HASH.replace(good, bad)).errors()).startsWith(message);
    }

    @Test
    void whatIsJustPastALimitIsRefused() {
        String sheet = "{\"frames\": [" + (FRAME + ",").repeat(1024) + "], \"meta\": {%s}}";
        String tags = "{\"from\": 0, \"to\": 1023},".repeat(1024) + "{\"from\": 0, \"to\": 0}";
        assertThat(bakery.put("p.json", sheet.formatted("\"frameTags\": [" + tags + "]"))
                        .errors())
                .contains("over 1048576 frames");
        assertThat(bakery.put("p.json", sheet.formatted("\"related_multi_packs\": [" + "\"a\",".repeat(256) + "]"))
                        .errors())
                .contains("over 256 files");
    }
}
