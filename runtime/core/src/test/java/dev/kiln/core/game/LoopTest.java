package dev.kiln.core.game;

import static org.assertj.core.api.Assertions.*;

import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoopTest implements Scene {
    private final List<String> log = new ArrayList<>();
    private Player player;
    private InputState input;
    private float alpha;
    private float between;
    private double time;

    @BeforeEach
    void start() {
        player = new Player(new NullPlatform(64, 32), GameOptions.defaults().updateRate(50), List.of(), game -> this);
        input = player.input;
    }

    @AfterEach
    void stop() {
        player.close();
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
        player.frameAfter(0.015).frameAfter(0.015).frameAfter(0.035);
        assertThat(log).containsExactly("draw", "update", "draw", "update", "update", "draw");
        assertThat(alpha).isEqualTo(0.25f);
        assertThat(between).isEqualTo(8);
        assertThat(time).isCloseTo(0.065, within(1e-9));
    }

    @Test
    void aStallIsNotMadeUpFor() {
        player.frameAfter(30);
        assertThat(log).hasSize(12 + 1);
    }

    @Test
    void eachChangeIsSeenByOneUpdateAndOneFrame() {
        input.onText("é");
        input.onWheel(0, 1);
        player.press(KeyCode.A).release(KeyCode.A).frameAfter(0.001);
        input.onWheel(0, 2);
        player.frameAfter(0.04);
        assertThat(log).containsExactly("draw+-é1.0", "update+-é3.0", "update", "draw2.0");
        assertThat(input.down(KeyCode.A)).isFalse();
    }

    @Test
    void soIsAChangeOfOnePlayersPadOrOfTheSidewaysWheel() {
        input.onPadButton(1, PadButton.EAST, true);
        input.onWheel(-1, 0);
        player.frameAfter(0.001);
        input.onPadButton(1, PadButton.EAST, false);
        input.onWheel(3, 0);
        player.frameAfter(0.04).press(PadButton.EAST).frameAfter(0.001);
        assertThat(log).containsExactly("drawvx-1.0", "updatev^x2.0", "update", "draw^x3.0", "draw");
    }

    @Test
    void aPauseHoldsTheSoundUnlessTheGameHadPausedIt() {
        var master = player.game.mixer().master();
        player.game.paused(true);
        player.game.paused(true);
        assertThat(master.isPaused()).isTrue();
        player.game.paused(false);
        assertThat(master.isPaused()).isFalse();
        master.pause();
        player.game.paused(true);
        player.game.paused(false);
        assertThat(master.isPaused()).isTrue();
        player.close();
        assertThat(log).containsExactly("pause", "resume", "pause", "resume", "close");
    }

    @Test
    void pointersAreInTheCanvassUnits() {
        player.game.canvas().pixelArt(10, 10);
        input.onTouch(7, 34, 2);
        input.onTouch(9, 94, 62);
        input.onTouch(7, 40, 2);
        player.resize(64, 32, 2).pointAt(64, 8).step();
        // 128 by 64 pixels show the canvas six times enlarged, from (34, 2).
        assertThat(List.of(input.mouseX(), input.mouseY(), input.touchX(0))).containsExactly(5f, 1f, 1f);
        input.onTouchEnded(7);
        assertThat(List.of(input.touchCount(), input.touchId(0), input.touchY(0)))
                .isEqualTo(List.of(1, 9L, 10f));
    }

    @Test
    void theFirstFingerAloneIsTheMouse() {
        input.onTouch(7, 10, 11);
        input.onTouch(9, 30, 31);
        input.onTouch(7, 12, 13);
        assertThat(input.down(MouseButton.LEFT)).isTrue();
        input.onTouchEnded(7);
        input.onTouch(9, 32, 20);
        assertThat(input.down(MouseButton.LEFT)).isFalse();
        assertThat(List.of(input.mouseX(), input.mouseY())).containsExactly(12f, 13f);
    }

    @Test
    void gamepadsCountAloneAndTogetherWithADeadZone() {
        input.onPadAxis(0, PadAxis.LEFT_X, 0.1f);
        input.onPadAxis(2, PadAxis.LEFT_X, -0.575f);
        input.onPadButton(2, PadButton.SOUTH, true);
        assertThat(input.gamepad(0).axis(PadAxis.LEFT_X)).isZero();
        assertThat(input.axis(PadAxis.LEFT_X)).isCloseTo(-0.5f, within(1e-6f));
        assertThat(input.pressed(PadButton.SOUTH)).isTrue();
        assertThat(input.gamepad(0).down(PadButton.SOUTH)).isFalse();
        assertThat(input.gamepad(1).isConnected()).isFalse();
    }
}
