package dev.kiln.examples.ember;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Scene;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.widget.Rect;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Kinds;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The whole game, played by script on real drivers. */
class EmberTest {
    /** The window is this many times smaller than the canvas, to spare the software renderer. */
    private static final int SHRINK = 8;

    private static Screenshot firstPicture;

    private final PrintStream standardError = System.err;
    private final Allocations allocations = new Allocations();
    private Headless game;
    private EmberScene ember;

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        System.setErr(standardError);
        if (game != null) {
            game.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void collectsACoinDiesAndRestarts(Target backend) throws IOException {
        launch(DeviceOptions.defaults().backend(backend).debug(true));
        assertThat(game.game().device().capabilities().backend()).isEqualTo(backend);
        assertThat(ember.screen()).isEqualTo(Screen.TITLE);
        game.tap(KeyCode.ENTER);

        // The first section has ice at 32 m, under an arc of coins, and then a gap.
        playUntil(() -> ember.run().metres() > 28.5f);
        game.press(KeyCode.SPACE);
        playUntil(() -> ember.run().score().coins() >= 3);
        expectTheSamePictureAsOnOtherBackends();
        game.release(KeyCode.SPACE);

        playUntil(() -> ember.screen() == Screen.OVER);
        assertThat(ember.run().metres()).as("in the gap").isBetween(47f, 51f);
        int points = 5 * ember.run().score().coins() + (int) ember.run().metres();
        assertThat(Files.readString(folder.resolve("best.txt"))).isEqualTo(points + "\n");

        game.step(2).tap(KeyCode.ENTER).step(2);
        assertThat(ember.screen()).isEqualTo(Screen.PLAYING);
        assertThat(ember.run().ball().isOut()).isFalse();
        assertThat(ember.run().score().coins()).isZero();
        assertThat(ember.run().metres()).isBetween(0.1f, 1f);
    }

    private void expectTheSamePictureAsOnOtherBackends() {
        Screenshot picture = game.screenshot();
        int sky = picture.pixel(60, 2);
        assertThat(sky >>> 8 & 0xFF).as("the blue of the sky").isGreaterThan((sky >>> 16 & 0xFF) + 20);
        int ballY = Math.round((360 + 54 * (ember.run().ball().y() + 3.2f)) / SHRINK);
        assertThat(picture.pixel(38, ballY) >>> 24).as("the red of the ball").isGreaterThan(230);

        firstPicture = firstPicture == null ? picture : firstPicture;
        double difference = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                for (int shift = 8; shift < 32; shift += 8) {
                    difference += Math.abs(
                            (picture.pixel(x, y) >>> shift & 0xFF) - (firstPicture.pixel(x, y) >>> shift & 0xFF));
                }
            }
        }
        assertThat(difference / (3 * picture.width() * picture.height())).isLessThan(1);
    }

    @Test
    void pausesByPadAndResumesWithoutAJump() {
        launch(DeviceOptions.defaults());
        game.tap(PadButton.SOUTH).step(10).tap(PadButton.START);
        long paused = ember.run().world().hash();
        game.step(10);
        assertThat(ember.run().world().hash()).isEqualTo(paused);

        // On a fast display, a frame sees the press before any update does.
        game.press(PadButton.SOUTH).frameAfter(0.001).step(5);
        assertThat(ember.screen()).isEqualTo(Screen.PLAYING);
        assertThat(ember.run().ball().isGrounded()).isTrue();
    }

    @Test
    void isPlayedAndQuitByMouseAlone() {
        launch(DeviceOptions.defaults());
        click(640, 335);
        assertThat(ember.screen()).isEqualTo(Screen.PLAYING);
        game.step(5).press(MouseButton.LEFT).step(10).release(MouseButton.LEFT);
        assertThat(ember.run().ball().y()).isLessThan(-2);
        assertThat(game.tap(MouseButton.RIGHT).stepUntil(ember.run().ball()::isGrounded, 8))
                .isTrue();

        game.tap(MouseButton.MIDDLE).step();
        click(640, 495);
        assertThat(ember.screen()).isEqualTo(Screen.TITLE);
        click(640, 455);
        assertThat(game.hasQuit()).isTrue();
    }

    @Test
    void aSwipeDivesAndTheButtonPausesWithoutAJump() {
        launch(DeviceOptions.defaults());
        game.tap(KeyCode.ENTER).step(5).touch(1, 80, 40).step(10);
        assertThat(ember.run().ball().y()).isLessThan(-2);
        assertThat(game.touch(1, 80, 50).stepUntil(ember.run().ball()::isGrounded, 8))
                .isTrue();
        game.lift(1).step(5);
        click(640, 50);
        assertThat(ember.screen()).isEqualTo(Screen.PAUSED);
        assertThat(game.tap(KeyCode.ESCAPE).step(5).hasQuit()).isFalse();
        assertThat(ember.run().ball().isGrounded()).isTrue();
    }

    @Test
    void theSettingsTakeANameALanguageAndAButtonAndKeepThem() throws IOException {
        launch(DeviceOptions.defaults());
        game.tap(KeyCode.DOWN)
                .tap(KeyCode.ENTER)
                .step()
                .tap(KeyCode.DOWN)
                .type("Zoë")
                .step();
        game.tap(KeyCode.DOWN).tap(KeyCode.ENTER).step();
        choose("Français");
        choose("Commandes");
        choose("Space");
        game.tap(KeyCode.J).step();
        choose("Retour");
        game.close();
        assertThat(Files.readString(folder.resolve("name"))).isEqualTo("Zoë");
        assertThat(Files.readString(folder.resolve("language"))).isEqualTo("fr");

        launch(DeviceOptions.defaults());
        game.tap(KeyCode.ENTER).step(5).tap(KeyCode.SPACE).step(5);
        assertThat(ember.run().ball().isGrounded()).isTrue();
        game.tap(KeyCode.J).step(5);
        assertThat(ember.run().ball().isGrounded()).isFalse();
    }

    @Test
    void theVolumesAndFullScreenOutlastTheGameAndADamagedVolumeIsTheDefault() throws IOException {
        Files.writeString(folder.resolve("music"), "-1e9");
        launch(DeviceOptions.defaults());
        assertThat(game.game().mixer().music().gain()).isEqualTo(0.6f);
        game.tap(KeyCode.DOWN).tap(KeyCode.ENTER).step();
        choose("Full screen");
        game.game().mixer().music().gain(0.25f);
        game.close();

        launch(DeviceOptions.defaults());
        assertThat(game.game().window().isFullScreen()).isTrue();
        assertThat(game.game().mixer().music().gain()).isEqualTo(0.25f);
        game.tap(KeyCode.ENTER).step(2).tap(KeyCode.ESCAPE).step();
        game.game().mixer().effects().gain(0);
        game.tap(KeyCode.ESCAPE).step().close();

        launch(DeviceOptions.defaults());
        assertThat(game.game().mixer().effects().gain()).isZero();
    }

    private void choose(String label) {
        Rect widget = ember.settings().ui.find(label).orElseThrow();
        click(widget.centerX(), widget.centerY());
    }

    @Test
    void goingOutOfSightPausesAndKeepsTheScore() throws IOException {
        launch(DeviceOptions.defaults());
        game.tap(KeyCode.ENTER).step(60).paused(true);
        assertThat(ember.screen()).isEqualTo(Screen.PAUSED);
        assertThat(Files.readString(folder.resolve("best.txt")))
                .isEqualTo(ember.run().points() + "\n");
    }

    @Test
    void theBestScoreOutlastsTheGameAndADamagedFileIsOnlyReported() throws IOException {
        ByteArrayOutputStream printed = listen();
        Files.writeString(folder.resolve("best.txt"), "lots");
        launch(DeviceOptions.defaults());
        assertThat(new BestScore(game.game().storage()).offer(70)).isTrue();
        assertThat(printed.toString(UTF_8)).contains("best.txt: cannot be read");
        assertThat(new BestScore(game.game().storage()).offer(60)).isFalse();
        assertThat(new BestScore(game.game().storage()).points()).isEqualTo(70);
    }

    @Test
    void anEditedSectionIsPlayedAtOnceAndAMistakeChangesNothing() {
        ByteArrayOutputStream printed = listen();
        launch(DeviceOptions.defaults());
        game.game().assets().mount(stepsWith("good", "{ Kind: Gem  Position: [ 2 -1 ] }"));
        game.step(3);
        assertThat(ember.screen()).isEqualTo(Screen.PLAYING);
        assertThat(ember.run().metres()).isBetween(500f, 501f);
        assertThat(ember.run().world().query(Kinds.GEM).count()).isEqualTo(1);

        game.game().assets().mount(stepsWith("bad", "{ Kind: Gem  Postion: [ 2 -1 ] }"));
        playUntil(() -> ember.run().score().coins() == 20);
        assertThat(printed.toString(UTF_8)).contains("sections/steps.archetype", "did you mean 'Position'");
        game.close();
        assertThat(folder.resolve("best.txt")).as("a rehearsal sets no record").doesNotExist();
    }

    @Test
    void aFrameAllocatesNothingUnlessItLaysASection() {
        launch(DeviceOptions.defaults());
        game.tap(KeyCode.ENTER);
        allocations.assertNoneInParts(() -> game.step(5));
    }

    private void launch(DeviceOptions options) {
        try {
            game = Desktop.window("Ember", Ember.WIDTH / SHRINK, Ember.HEIGHT / SHRINK)
                    .mount(Assets.pack())
                    .device(options)
                    .saveFolder(folder)
                    .headless(given -> counted(ember = new EmberScene(given, 1)));
        } catch (GpuException e) {
            Needs.missing("a graphics driver: " + e.getMessage());
        }
        game.step();
    }

    private Scene counted(Scene scene) {
        return new Scene() {
            @Override
            public void update(float seconds) {
                allocations.begin();
                scene.update(seconds);
                allocations.end();
            }

            @Override
            public void pause() {
                scene.pause();
            }

            @Override
            public void draw(Frame frame) {
                allocations.begin();
                scene.draw(frame);
                allocations.end();
            }

            @Override
            public void close() {
                scene.close();
            }
        };
    }

    private void playUntil(BooleanSupplier condition) {
        for (int frame = 0; frame < 200 && !condition.getAsBoolean(); frame++) {
            game.frameAfter(0.1);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }

    private void click(float x, float y) {
        game.pointAt(x / SHRINK, y / SHRINK).tap(MouseButton.LEFT).step(2);
    }

    private Pack stepsWith(String version, String entity) {
        String text = "Width: 30  From: 500  Entities: [ { Kind: Ground  Position: [ 15 2 ]  Size: [ 30 4 ] } %s ]";
        return new Bakery(folder.resolve(version))
                .put("sections/steps.archetype", text.formatted(entity))
                .pack();
    }

    private static ByteArrayOutputStream listen() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, UTF_8));
        return printed;
    }
}
