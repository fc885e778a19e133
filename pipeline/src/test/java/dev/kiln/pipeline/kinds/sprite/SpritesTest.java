package dev.kiln.pipeline.kinds.sprite;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pipeline.kinds.image.AsepriteWriter;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpritesTest {
    private Bakery bakery;

    @BeforeEach
    void makeBakery(@TempDir Path folder) {
        bakery = new Bakery(folder);
    }

    private Sprite sprite(String name) {
        return bakery.pack().get(Sprite.KIND.key(name));
    }

    private Animation animation(String name) {
        return bakery.pack().get(Animation.KIND.key(name));
    }

    private RgbaImage image(String name) {
        return load(bakery.extract(name).resolve("image.png"));
    }

    private static AsepriteWriter frames(int... durations) {
        AsepriteWriter file =
                new AsepriteWriter(8, 8, 32).frame(durations[0]).layer().cel(0, noise(8, 8, 0));
        for (int i = 1; i < durations.length; i++) {
            file.frame(durations[i]).cel(0, noise(8, 8, i));
        }
        return file;
    }

    @Test
    void onlyAPlainPictureIsATextureAndTheContentDecidesTheFormat() {
        bakery.put("still.JPG", frames(100).bytes())
                .put("hero.ase", frames(100, 100).bytes());
        assertThat(bakery.pack().entries())
                .extracting(Entry::toString)
                .containsExactly(
                        "sprite 'hero.ase'",
                        "animation 'hero.ase#all'",
                        "texture 'hero.ase@page0'",
                        "texture 'still.JPG'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"atlas.name=all", "atlas.size=4"})
    void framesKeepTheirDurationsInAnAtlasOrOutsideOne(String setting) {
        bakery.put("hero.ase", frames(100, 50, 250).bytes()).set(setting);
        assertThat(difference(image("hero.ase"), noise(8, 8, 0))).isZero();
        assertThat(difference(load(bakery.extract("hero.ase#all").resolve("frame2.png")), noise(8, 8, 2)))
                .isZero();
        Animation all = animation("hero.ase#all");
        assertThat(all.duration()).isEqualTo(0.4);
        assertThat(Stream.of(0.099, 0.1, 0.15, 0.399, 0.4, -0.01)
                        .map(time -> all.frameAt(time).index()))
                .containsExactly(0, 1, 2, 2, 0, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 123123123, 0",
        "1, 0, 321321321, 0",
        "2, 0, 123212321, 0",
        "3, 0, 321232123, 0",
        "0, 2, 123123333, 6",
        "1, 1, 321111111, 3",
        "2, 1, 123333333, 3",
        "2, 2, 123211111, 5",
        "3, 3, 321232111, 7"
    })
    void tagsPlayInTheirDirectionAsOftenAsTheySay(int direction, int repeat, String order, int steps) {
        bakery.put(
                "hero.ase",
                frames(100, 100, 100, 100, 100)
                        .tag("walk", 1, 3, direction, repeat)
                        .bytes());
        Animation walk = animation("hero.ase#walk");
        assertThat(IntStream.range(0, 9)
                        .mapToObj(step -> "" + walk.frameAt(step * 0.1).index())
                        .collect(Collectors.joining()))
                .isEqualTo(order);
        assertThat(walk.isFinished(steps * 0.1)).isEqualTo(repeat > 0);
        assertThat(walk.isFinished(steps * 0.1 - 0.01)).isFalse();
    }

    @Test
    void tagsMayHaveAnyNames() {
        bakery.put(
                "a.ase",
                frames(1, 1)
                        .tag("run/fast", 0, 0, 0, 0)
                        .tag("Idle", 0, 0, 0, 0)
                        .tag("idle", 1, 1, 0, 0)
                        .bytes());
        assertThat(animation("a.ase#run_fast").frames()).hasSize(1);
        assertThat(animation("a.ase#idle 2").frameAt(0).index()).isOne();
        assertThat(bakery.warnings()).contains("'idle 2'");
    }

    @Test
    void animationsGetTypedKeys() throws IOException {
        bakery.put("hero.ase", frames(1, 1).tag("walk", 0, 1, 0, 0).bytes()).set("java.package=game");
        assertThat(Files.readString(bakery.generated().resolve("game/Assets.java")))
                .contains("Key<Animation> HERO_WALK", "Key<Sprite> HERO");
    }

    @Test
    void slicesOfAnAnimationGiveItsPivotAndHitBoxes() {
        int[][] keys = {{0, 1, 1, 4, 4, 2, 3}, {2, 3, 1, 4, 4, 2, 3}};
        bakery.put(
                "hero.ase",
                frames(1, 1, 1)
                        .slice("body", 2, keys)
                        .slice("fist", 0, new int[] {1, 6, 2, 2, 2})
                        .bytes());
        Sprite hero = sprite("hero.ase");
        assertThat(hero.frames()).extracting(SpriteFrame::pivotX).containsExactly(3f, 3f, 5f);
        assertThat(hero.slice("body", 1)).isEqualTo(new Slice("body", 0, 1, 1, 4, 4, 3, 4));
        assertThat(hero.slice("fist", 0)).isNull();
        assertThat(hero.slice("fist", 2).x()).isEqualTo(6);
    }

    @Test
    void slicesOfAStillPictureAreSprites() {
        bakery.put(
                "ui.ase",
                frames(1)
                        .slice("panel", 3, new int[] {0, 2, 1, 6, 7, 1, 2, 2, 1, 3, 4})
                        .bytes());
        Sprite panel = sprite("ui.ase#panel");
        assertThat(panel.ninePatch().orElseThrow().borders()).isEqualTo(new Insets(1, 2, 3, 4));
        assertThat(panel.frame().pivotY()).isEqualTo(4);
        assertThat(image("ui.ase#panel").get(0, 0)).isEqualTo(noise(8, 8, 0).get(2, 1));
    }

    @Test
    void ninePatchGuidesAreReadAndCutOff() {
        RgbaImage framed = new RgbaImage(12, 10);
        framed.paste(noise(6, 6, 1), 3, 2);
        framed.paste(solid(3, 1, BLACK), 3, 0);
        framed.paste(solid(1, 2, BLACK), 0, 4);
        framed.paste(solid(8, 1, BLACK), 2, 9);
        bakery.put("button.9.png", png(framed));
        assertThat(sprite("button.9.png").ninePatch())
                .hasValue(new NinePatch(new Insets(2, 3, 5, 3), new Insets(1, 3, 1, 3)));
        assertThat(sprite("button.9.png").frame().trimmedWidth()).isEqualTo(10);
        assertThat(image("button.9.png").get(2, 1)).isEqualTo(noise(6, 6, 1).get(0, 0));
        framed.set(8, 0, BLUE);
        assertThat(bakery.put("button.9.png", png(framed)).errors()).contains("8, 0 is neither black nor transparent");
    }

    @Test
    void aGuideWithTwoPartsToStretchIsRefusedUnlessTheSettingsGiveTheBorders() {
        RgbaImage framed = new RgbaImage(12, 10);
        framed.set(3, 0, BLACK);
        framed.set(8, 0, BLACK);

        assertThat(bakery.put("bubble.9.png", png(framed)).errors()).contains("bubble.9.png", "several parts");
        bakery.set("sprite.nine-patch=2");
        assertThat(sprite("bubble.9.png").width()).isEqualTo(10);
    }

    @Test
    void guidesForTheContentAloneAreCutOffToo() {
        RgbaImage framed = new RgbaImage(12, 10);
        framed.paste(solid(8, 1, BLACK), 2, 9);
        bakery.put("panel.9.png", png(framed));

        assertThat(sprite("panel.9.png").ninePatch())
                .hasValue(new NinePatch(new Insets(0, 0, 0, 0), new Insets(1, 0, 1, 0)));
    }

    @Test
    void aSheetOfSeveralFramesIsRefused() {
        assertThat(bakery.put("a.ase", frames(1, 1).bytes()).set("sheet.cell=4").errors())
                .contains("a.ase", "has 2 frames");
    }

    @Test
    void aSliceIsFoundByItsWholeName() {
        String stem = "x".repeat(60);
        AsepriteWriter file = frames(1, 1).slice(stem + "a", 0, new int[] {0, 1, 1, 2, 2});
        bakery.put("a.ase", file.slice(stem + "b", 0, new int[] {0, 5, 1, 2, 2}).bytes());

        assertThat(sprite("a.ase").slice(stem + "b", 0).x()).isEqualTo(5);
    }

    @Test
    void aPictureThatIsOnlyNamedAsANinePatchStaysWhole() {
        bakery.put("walk.9.png", png(solid(9, 9, BLUE))).put("run.9.png", png(new RgbaImage(9, 9)));
        assertThat(image("walk.9.png").width()).isEqualTo(9);
        assertThat(image("run.9.png").width()).isEqualTo(9);
        assertThat(bakery.warnings()).contains("walk.9.png", "run.9.png", "has no guides");
    }

    @Test
    void theNinthOfNumberedFilesIsNoNinePatch() {
        RgbaImage outlined = new RgbaImage(9, 9);
        outlined.paste(solid(3, 9, BLACK), 3, 0);
        assertThat(bakery.put("walk.9.png", png(outlined))
                        .pack()
                        .get(Sprite.KIND.key("walk.9.png"))
                        .width())
                .isEqualTo(7);
        bakery.put("walk.8.png", png(outlined));
        assertThat(image("walk.9.png").pixels()).isEqualTo(outlined.pixels());
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void settingsGiveAPivotAndANinePatchThatShrinkWithThePicture() {
        bakery.put("a.png", png(noise(40, 20, 1)))
                .set("sprite.pivot=[0.5, 1]", "sprite.nine-patch=[2, 4, 6, 8]", "texture.max-size=20");
        Sprite sprite = sprite("a.png");
        assertThat(new float[] {sprite.frame().pivotX(), sprite.frame().pivotY(), sprite.originalWidth()})
                .containsExactly(10, 10, 40);
        assertThat(sprite.ninePatch().orElseThrow().borders()).isEqualTo(new Insets(1, 2, 3, 4));
        assertThat(bakery.set("sprite.nine-patch=10").errors()).contains("leave nothing of 40 x 20");
    }

    @Test
    void aSheetIsSplitIntoFramesAndClips() {
        RgbaImage sheet = new RgbaImage(18, 12);
        for (int i = 0; i < 5; i++) {
            sheet.paste(noise(4, 4, i), 1 + i % 3 * 6, 1 + i / 3 * 6);
        }
        bakery.put("hero.png", png(sheet)).toml("""
                [[rule]]
                match = "hero.png"
                sheet = { cell = 4, margin = 1, spacing = 2 }
                animation.fps = 20
                animation.clips.idle = { from = 0, to = 1 }
                animation.clips.jump = { from = 2, to = 4, fps = 4, direction = "reverse", repeat = 1 }
                """);
        assertThat(sprite("hero.png").frames()).hasSize(5);
        assertThat(bakery.warnings()).isEmpty();
        assertThat(difference(load(bakery.extract("hero.png#jump").resolve("frame0.png")), noise(4, 4, 4)))
                .isZero();
        assertThat(animation("hero.png#idle").duration()).isEqualTo(0.1);
        assertThat(animation("hero.png#jump").duration()).isEqualTo(0.75);
        assertThat(bakery.set("sheet.count=4").errors()).contains("'hero.png#jump' runs to frame 4");
        assertThat(bakery.set("sheet.count=7").errors()).contains("holds 6 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"walk_%d.png", "walk/%03d.png", "walk (%d).png", "walk%d.png"})
    void numberedFilesAnimateInNumericOrderOnlyWhenAsked(String pattern) {
        IntStream.of(0, 2, 10, 11).forEach(i -> bakery.put(pattern.formatted(i), png(solid(i + 1, 2, RED))));
        assertThat(bakery.pack().entries()).extracting(Entry::kind).containsOnly("texture");
        bakery.set("animation.numbered=true");
        assertThat(animation("walk#all").frames())
                .extracting(SpriteFrame::width)
                .containsExactly(1, 3, 11, 12);
        assertThat(animation("walk#all").pages()).hasSize(1);
    }
}
