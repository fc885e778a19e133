package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.*;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.mixer.MixerOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoopTest implements Scene {
    private final List<String> log = new ArrayList<>();
    private Headless game;
    private Input input;
    private float alpha;
    private float between;
    private double time;

    @BeforeEach
    void start() {
        game = Easel.start(Desktop.window("Loop", 64, 32).updateRate(50), started -> this);
        input = game.game().input();
    }

    @AfterEach
    void stop() {
        if (game != null) {
            game.close();
        }
    }

    @Override
    public void update(float seconds) {
        assertThat(seconds).isEqualTo(0.02f);
        log.add("update" + news());
    }

    @Override
    public void draw(Frame frame) {
        alpha = frame.alpha();
        between = frame.interpolate(10, 2);
        time = frame.time();
        log.add("draw" + news());
    }

    @Override
    public void pause() {
        log.add("pause");
    }

    @Override
    public void resume() {
        log.add("resume");
    }

    @Override
    public void close() {
        log.add("close");
    }

    private String news() {
        return (input.pressed(KeyCode.A) ? "+" : "")
                + (input.released(KeyCode.A) ? "-" : "")
                + (input.gamepad(1).pressed(PadButton.EAST) ? "v" : "")
                + (input.gamepad(1).released(PadButton.EAST) ? "^" : "")
                + input.typed()
                + (input.wheelX() == 0 ? "" : "x" + input.wheelX())
                + (input.wheelY() == 0 ? "" : input.wheelY());
    }

    @Test
    void framesOfAnyLengthGiveWholeUpdatesAndARemainder() {
        game.frameAfter(0.015).frameAfter(0.015).frameAfter(0.035);
        assertThat(log).containsExactly("draw", "update", "draw", "update", "update", "draw");
        assertThat(alpha).isEqualTo(0.25f);
        assertThat(between).isEqualTo(8);
        assertThat(time).isCloseTo(0.065, within(1e-9));
    }

    @Test
    void aStallIsNotMadeUpFor() {
        game.frameAfter(30);
        assertThat(log).hasSize(12 + 1);
    }

    @Test
    void eachChangeIsSeenByOneUpdateAndOneFrame() {
        game.press(KeyCode.A).release(KeyCode.A).type("é").scroll(0, 1).frameAfter(0.001);
        game.scroll(0, 2).frameAfter(0.04);
        assertThat(log).containsExactly("draw+-é1.0", "update+-é3.0", "update", "draw2.0");
        assertThat(input.down(KeyCode.A)).isFalse();
    }

    @Test
    void soIsAChangeOfOnePlayersPadOrOfTheSidewaysWheel() {
        game.gamepad(1, PadButton.EAST, true).scroll(-1, 0).frameAfter(0.001);
        game.gamepad(1, PadButton.EAST, false).scroll(3, 0).frameAfter(0.04);
        game.gamepad(0, PadButton.EAST, true).frameAfter(0.001);
        assertThat(log).containsExactly("drawvx-1.0", "updatev^x2.0", "update", "draw^x3.0", "draw");
    }

    @Test
    void aHeadlessGameStartsWithItsOptions() {
        assertThat(game.game().window().isFullScreen()).isFalse();
        game.close();
        MixerOptions options = MixerOptions.defaults().rate(44_100);
        game = Easel.start(Desktop.window("Loop", 64, 32).fullScreen(true).mixer(options), started -> this);
        assertThat(game.game().window().isFullScreen()).isTrue();
        assertThat(game.game().mixer().options().rate()).isEqualTo(44_100);
    }

    @Test
    void aPausedGameStandsStillAndSoDoesItsSound() {
        var master = game.game().mixer().master();
        game.paused(true).paused(true).step(3);
        assertThat(master.isPaused()).isTrue();
        game.paused(false).step();
        assertThat(master.isPaused()).isFalse();
        master.pause();
        game.paused(true).paused(false).close();
        assertThat(master.isPaused()).isTrue();
        assertThat(log).containsExactly("pause", "resume", "update", "draw", "pause", "resume", "close");
    }

    @Test
    void pointersAreInTheCanvassUnits() {
        game.game().canvas().pixelArt(10, 10);
        game.resize(64, 32, 2)
                .pointAt(32, 4)
                .touch(7, 17, 1)
                .touch(9, 47, 31)
                .touch(7, 20, 1)
                .step();
        // 128 by 64 pixels show the canvas six times enlarged, from (34, 2).
        assertThat(List.of(input.mouseX(), input.mouseY(), input.touchX(0))).containsExactly(5f, 1f, 1f);
        game.lift(7);
        assertThat(List.of(input.touchCount(), input.touchId(0), input.touchY(0)))
                .isEqualTo(List.of(1, 9L, 10f));
    }

    @Test
    void gamepadsCountAloneAndTogetherWithADeadZone() {
        game.gamepad(0, PadAxis.LEFT_X, 0.1f)
                .gamepad(2, PadAxis.LEFT_X, -0.575f)
                .gamepad(2, PadButton.SOUTH, true);
        assertThat(input.gamepad(0).axis(PadAxis.LEFT_X)).isZero();
        assertThat(input.axis(PadAxis.LEFT_X)).isCloseTo(-0.5f, within(1e-6f));
        assertThat(input.pressed(PadButton.SOUTH)).isTrue();
        assertThat(input.gamepad(0).down(PadButton.SOUTH)).isFalse();
        assertThat(input.gamepad(1).isConnected()).isFalse();
    }

    @Test
    void aHeadlessGameSavesIntoAFolderThatGoesWithIt() {
        Path saves = game.game().saveFolder();
        assertThat(saves).isEmptyDirectory();
        game.close();
        assertThat(saves.getParent()).doesNotExist();
    }
}
