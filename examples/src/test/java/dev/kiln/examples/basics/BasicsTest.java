package dev.kiln.examples.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.strings.Strings;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.world.Body;
import dev.kiln.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BasicsTest {
    private static final int WATER = 0x14506EFF;
    private static final int LINE = 0x5DC1D9FF;

    @BeforeAll
    static void findADriver() {
        try {
            Triangle.draw(Assets.pack());
        } catch (GpuException e) {
            Needs.missing("a graphics driver: " + e.getMessage());
        }
    }

    @Test
    void helloRunsUnchangedFromAnyFolderAndShowsItsCoin(@TempDir Path folder) throws IOException {
        Command.java("-Dkiln.headless=true", "-Dkiln.frames=1", "-Dkiln.screenshot=hello.png", Hello.class.getName())
                .in(folder)
                .run()
                .ok();
        BufferedImage picture = ImageIO.read(folder.resolve("hello.png").toFile());
        assertThat(picture.getRGB(100 + 48, 100 + 48)).as("the star").isEqualTo(0xFFFFF3C4);
        assertThat(picture.getRGB(100 + 6, 100 + 48)).as("the rim").isEqualTo(0xFFB9770E);
        assertThat(picture.getRGB(100 + 2, 100 + 48)).isEqualTo(0xFF000000);
    }

    @Test
    void theWritersValuesBendThePondAsTheShaderSays() {
        try (Headless game = Desktop.headless(320, 180, Assets.pack(), Ripple::new)) {
            Screenshot stirred = game.press(KeyCode.SPACE).step(120).screenshot();

            int onLines = 0;
            for (int x = 0; x < 120; x++) {
                double awayX = (x + 0.5) / 320 - 0.5;
                double awayY = 90.5 / 180 - 0.5;
                double swell = Math.sin(Math.hypot(awayX, awayY) * 40 - 2 * 6) * 0.1;
                double fromLine = Math.abs(Math.IEEEremainder(x + 0.5 + 320 * awayX * swell - 10, 30));
                if (fromLine < 0.45 || fromLine > 1.55) {
                    assertThat(stirred.pixel(x, 90)).as("x = %d", x).isEqualTo(fromLine < 1 ? LINE : WATER);
                    onLines += fromLine < 1 ? 1 : 0;
                }
            }
            assertThat(onLines).isPositive();
        }
    }

    @Test
    void theSunIsAheadAndTheMoonAQuarterTurnToItsRight() {
        try (Headless game = Desktop.headless(64, 64, Assets.pack(), Sky::new)) {
            // They stand 15 and 20 degrees high, and the picture is one unit tall at a distance of one.
            Screenshot ahead = game.step().screenshot();
            assertThat(ahead.pixel(32, (int) (32 - 64 * Math.tan(Math.toRadians(15)))))
                    .isEqualTo(0xFFF3C4FF);
            assertThat(ahead.pixel(32, 60)).as("the ground").isEqualTo(0x22303CFF);
            Screenshot right = game.step(15 * 60 - 1).screenshot();
            assertThat(right.pixel(32, (int) (32 - 64 * Math.tan(Math.toRadians(20)))))
                    .isEqualTo(0xDFE6F0FF);
        }
    }

    @Test
    void theTriangleIsLitFromItsLowerCorners() {
        Screenshot picture = Triangle.draw(Assets.pack());
        int lit = (int) Math.round(255 * (0.2 + 1 - Math.hypot(16.5, 0.5) / 32));
        assertThat(picture.pixel(0, 0)).isEqualTo(0x000000FF);
        assertThat(picture.pixel(32, 8)).as("the ambient light alone").isEqualTo(0x333333FF);
        assertThat(picture.pixel(16, 63) >>> 24).as("red").isCloseTo(lit, within(1));
        assertThat(picture.pixel(47, 63) >>> 8 & 0xFF).as("blue").isCloseTo(lit, within(1));
    }

    @Test
    void theMenuRingsTurnsTheSoundDownAndLeaves() {
        try (Headless options = Desktop.headless(640, 360, Assets.pack(), Options::new)) {
            Mixer mixer = options.game().mixer();
            options.step().tap(KeyCode.ENTER);
            assertThat(mixer.playingCount()).as("the hum and the chime").isEqualTo(2);
            options.tap(KeyCode.DOWN).tap(KeyCode.LEFT);
            assertThat(mixer.master().gain()).isCloseTo(0.9f, within(1e-6f));
            assertThat(options.tap(KeyCode.ESCAPE).hasQuit()).isTrue();
        }
    }

    @Test
    void theMenuGoesThroughFiveLanguagesWithNoPlaceholder() {
        List<List<Integer>> titles = new ArrayList<>();
        try (Headless options = Desktop.headless(640, 360, Assets.pack(), Options::new)) {
            options.step().tap(KeyCode.DOWN).tap(KeyCode.DOWN).tap(KeyCode.DOWN);
            for (int language = 0; language <= 5; language++) {
                Screenshot picture = options.step().screenshot();
                titles.add(IntStream.range(0, 640)
                        .mapToObj(x -> picture.pixel(x, 40))
                        .toList());
                options.tap(KeyCode.ENTER);
            }
        }
        assertThat(titles.subList(0, 5)).doesNotHaveDuplicates().startsWith(titles.get(5));

        try (Pack pack = Assets.pack()) {
            Font font = pack.get(Assets.Fonts.FONTS_MENU);
            TextLayout box = new TextLayout().set(font, "\uE000", 16);
            Strings defaults = pack.get(Assets.Strings.TEXT_UI);
            for (Locale locale : defaults.locales()) {
                Strings table = pack.get(defaults.translation(locale));
                for (String key : table.keys()) {
                    TextLayout line =
                            new TextLayout().set(font, table.message(key).with("count", 12), 16);
                    assertThat(IntStream.range(0, line.quadCount()))
                            .as("%s in %s", key, locale)
                            .noneMatch(quad -> line.u0(quad) == box.u0(0) && line.v0(quad) == box.v0(0));
                }
            }
        }
    }

    @Test
    void theHeroCrossesTheSlopeAndTheBridgePushesTheCrateAndJumpsUpThroughALedge() {
        List<Platformer> started = new ArrayList<>();
        try (Headless game = Desktop.headless(256, 128, Assets.pack(), given -> {
            started.add(new Platformer(given));
            return started.get(0);
        })) {
            World world = started.get(0).world;
            long hero = started.get(0).hero;
            game.press(KeyCode.RIGHT).step(240);
            assertThat(world.get(world.first(Platformer.CRATE), Body.X)).isCloseTo(15 * 16 - 6, within(0.2f));
            assertThat(world.get(hero, Body.X)).isCloseTo(15 * 16 - 12 - 6, within(0.2f));
            assertThat(world.get(hero, Body.Y)).isCloseTo(5 * 16 - 8, within(0.01f));

            game.tap(KeyCode.SPACE).step(10);
            assertThat(world.get(hero, Body.GROUNDED)).isFalse();
            Screenshot landed = game.step(60).screenshot();
            assertThat(world.get(hero, Body.GROUNDED)).isTrue();
            assertThat(world.get(hero, Body.Y)).isCloseTo(2 * 16 - 8, within(0.01f));
            assertThat(landed.pixel(234, 31)).as("the hero's feet").isEqualTo(0xE74C3CFF);
            assertThat(landed.pixel(234, 32)).as("the ledge").isEqualTo(0xB9770EFF);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theBallTakesEveryCoinAndItsWorldStaysSmall() {
        Archetype section = Assets.pack().get(Assets.Archetypes.SECTION);
        World world = Rolling.roll(section, 50);
        assertThat(world.get(world.first(Rolling.BALL), Rolling.COINS)).isEqualTo(50);
        assertThat(world.snapshot().size())
                .isEqualTo(Rolling.roll(section, 5).snapshot().size());
    }
}
