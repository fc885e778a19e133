package dev.kiln.integration;

import static dev.kiln.integration.Tutorial.BLUE;
import static dev.kiln.integration.Tutorial.EARTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each step of the tutorial bakes, compiles, and shows what the page says. {@link TutorialIT} runs its commands. */
class TutorialTest {
    private static final int CELL = 80;
    private static final int WHITE = 0xFFFFFF;

    /** With {@code -Dkiln.pictures}, the page's picture is taken anew. */
    private static final boolean TAKES_PICTURE = System.getProperty("kiln.pictures") != null;

    /** The canvas's units for each pixel of the window. A small window keeps a software driver quick. */
    private static final int SCALE = TAKES_PICTURE ? 1 : 4;

    @TempDir
    static Path folder;

    private static boolean canDraw;

    @BeforeAll
    static void typeAndBuildEveryStep() throws IOException {
        Path game = folder.resolve("hopper");
        Command.java("dev.kiln.cli.Main", "init", game).run().ok();
        canDraw = Command.java("dev.kiln.cli.Main", "doctor").run().status() == 0;
        Tutorial tutorial = new Tutorial();
        for (int step = 2; step < tutorial.steps(); step++) {
            tutorial.type(step, game);
            bake(step);
            List<String> words = new ArrayList<>(List.of("-proc:none", "-d", built(step) + ""));
            try (Stream<Path> files = Files.walk(game)) {
                files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(words::add);
            }
            var messages = new ByteArrayOutputStream();
            ToolProvider.getSystemJavaCompiler().run(null, messages, messages, words.toArray(String[]::new));
            assertThat(messages.toString()).as("step %d", step).isEmpty();
        }
    }

    @Test
    void theHeroHangsInTheSkyAndThenHasGround() throws Exception {
        for (int step : new int[] {2, 3}) {
            try (Hopper hopper = new Hopper(step)) {
                Screenshot picture = hopper.game.step().screenshot();
                assertThat(rgb(picture, 120, 620)).isEqualTo(BLUE);
                assertThat(rgb(picture, 120, 700) == EARTH).isEqualTo(step == 3);
            }
        }
    }

    @Test
    void theHeroRunsByKeyOrStickJumpsThreeCellsAndStartsAgainAfterAFall() throws Exception {
        try (Hopper hopper = new Hopper(4)) {
            float standing = 8 * CELL - 32;
            hopper.game.step(10).tap(KeyCode.SPACE).step(23);
            assertThat(hopper.y()).isCloseTo(standing - 3 * CELL, within(12f));
            hopper.game.press(KeyCode.RIGHT).step(30).release(KeyCode.RIGHT);
            assertThat(hopper.x()).isCloseTo(120 + 240, within(1f));
            assertThat(hopper.y()).isCloseTo(standing, within(1f));

            hopper.game.gamepad(0, PadAxis.LEFT_X, 1);
            assertThat(hopper.game.stepUntil(() -> hopper.y() > 9 * CELL, 120)).isTrue();
            assertThat(hopper.game.stepUntil(() -> hopper.x() == 120, 60)).isTrue();
        }
    }

    @Test
    void theCameraBringsTheHeroToTheMiddle() throws Exception {
        try (Hopper hopper = new Hopper(5)) {
            hopper.game.press(KeyCode.RIGHT).step(95).release(KeyCode.RIGHT).step(45);
            assertThat(hopper.x()).isCloseTo(11 * CELL, within(1f));
            assertThat(rgb(hopper.game.screenshot(), 640, 620)).isEqualTo(BLUE);
        }
    }

    @Test
    void aCoinChimesAndGoes() throws Exception {
        try (Hopper hopper = new Hopper(6)) {
            assertThat(hopper.coins()).isEqualTo(8);
            assertThat(hopper.game.press(KeyCode.RIGHT).stepUntil(() -> hopper.coins() == 7, 30))
                    .isTrue();
            assertThat(hopper.game.game().mixer().playingCount()).isOne();
        }
    }

    @Test
    void anEditedLevelStartsAgain() throws Exception {
        Path level = folder.resolve("hopper/assets-src/meadow.tilemap");
        Tutorial.replace(level, ".H.c....", "....cc.H");
        bake(0);
        try (Pack edited = Pack.open(built(0).resolve("game.kpak"));
                Hopper hopper = new Hopper(7)) {
            hopper.game.step().game().assets().mount(edited);
            hopper.game.step();
            assertThat(hopper.x()).isEqualTo(7.5f * CELL);
            assertThat(hopper.coins()).isEqualTo(9);
        }
    }

    @Test
    void twoFingersWinTheFinishedGame() throws Exception {
        try (Hopper hopper = new Hopper(8)) {
            Headless game = hopper.game.touch(0, 500 / SCALE, 0);
            for (float column : new float[] {4.5f, 10.3f, 23.3f}) {
                assertThat(game.stepUntil(() -> hopper.x() >= column * CELL, 200))
                        .isTrue();
                game.touch(1, 1000 / SCALE, 0).step().lift(1).step(20);
                if (column == 10.3f && TAKES_PICTURE) {
                    game.screenshot().save(Tutorial.PAGE.resolveSibling("../images/tutorial.png"));
                }
            }
            assertThat(whiteInTheMiddle(game.screenshot())).isZero();
            assertThat(game.stepUntil(() -> hopper.coins() == 0, 100)).isTrue();
            assertThat(whiteInTheMiddle(game.screenshot())).as("You win!").isGreaterThan(50);
        }
    }

    private static int whiteInTheMiddle(Screenshot picture) {
        int white = 0;
        for (int x = 400; x < 880; x++) {
            white += rgb(picture, x, 210) == WHITE ? 1 : 0;
        }
        return white;
    }

    private static int rgb(Screenshot picture, int x, int y) {
        return picture.pixel(x / SCALE, y / SCALE) >>> 8;
    }

    private static void bake(int step) {
        BakeRequest request = new BakeRequest(folder.resolve("hopper"));
        assertThat(Pipeline.bake(request.output(built(step).resolve("game.kpak")))
                        .diagnostics())
                .as("step %d", step)
                .isEmpty();
    }

    private static Path built(int step) {
        return folder.resolve("step " + step);
    }

    /** The game as it is after a step. The page makes nothing public for a test, so this looks into its fields. */
    private static final class Hopper implements AutoCloseable {
        final Headless game;
        private final URLClassLoader classes;
        private final Pack pack;
        private Scene play;

        Hopper(int step) throws Exception {
            Needs.that(canDraw, "a graphics driver");
            classes = new URLClassLoader(new URL[] {built(step).toUri().toURL()});
            pack = Pack.open(built(step).resolve("game.kpak"));
            Setup main = (Setup) type("Main").getConstructor().newInstance();
            game = Desktop.headless(1280 / SCALE, 720 / SCALE, pack, given -> play = main.start(given));
        }

        float x() {
            return world().get(world().first(field("Hero", "KIND", null)), Body.X);
        }

        float y() {
            return world().get(world().first(field("Hero", "KIND", null)), Body.Y);
        }

        int coins() {
            EntityKind coin = field("Coins", "KIND", null);
            return world().query(coin).count();
        }

        private World world() {
            return field("Play", "world", play);
        }

        @SuppressWarnings("unchecked")
        private <T> T field(String type, String name, Object owner) {
            try {
                Field field = type(type).getDeclaredField(name);
                field.setAccessible(true);
                return (T) field.get(owner);
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        }

        private Class<?> type(String name) throws ClassNotFoundException {
            return classes.loadClass("com.example.hopper." + name);
        }

        @Override
        public void close() throws IOException {
            game.close();
            pack.close();
            classes.close();
        }
    }
}
