package dev.kiln.core.input;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private final Player player =
            new Player(new NullPlatform(8, 8), GameOptions.defaults(), List.of(), game -> frame -> {});
    private final Controls controls = newControls();
    private final Action jump = controls.add("jump", SPACE, PadButton.SOUTH);
    private final Action left = controls.add("left", A, PadButton.LEFT_STICK_LEFT);

    private Controls newControls() {
        return new Controls(player.input, player.game.storage());
    }

    @AfterEach
    void stop() {
        player.close();
    }

    @Test
    void anActionFollowsAllOfItsButtons() {
        player.press(SPACE).press(PadButton.SOUTH);
        assertThat(List.of(jump.pressed(), jump.down(), left.down())).containsExactly(true, true, false);
        player.step().release(SPACE);
        assertThat(List.of(jump.pressed(), jump.released())).containsOnly(false);
        player.step().release(PadButton.SOUTH);
        assertThat(jump.released()).isTrue();
    }

    @Test
    void aStickGivesAValueAndPressesOnlyWhenPushedFar() {
        player.input.onPadAxis(0, PadAxis.LEFT_X, -0.575f);
        assertThat(left.value()).isCloseTo(0.5f, within(1e-5f));
        assertThat(left.down()).isFalse();
        player.input.onPadAxis(0, PadAxis.LEFT_X, -1);
        player.input.onPadAxis(0, PadAxis.LEFT_X, -0.575f);
        assertThat(left.down()).as("on the way back").isTrue();
        player.input.onPadAxis(0, PadAxis.LEFT_X, 1);
        assertThat(left.value()).isZero();
    }

    @Test
    void aPlayersControlsIgnoreTheOtherPads() {
        controls.gamepad(1);
        player.input.onPadButton(0, PadButton.SOUTH, true);
        assertThat(jump.down()).isFalse();
        player.input.onPadButton(1, PadButton.SOUTH, true);
        assertThat(jump.down()).isTrue();
    }

    @Test
    void bindingATakenButtonSwapsAndOutlastsTheGame() {
        jump.bind(0, A);
        jump.bind(9, MouseButton.LEFT);
        assertThat(player.game.storage().text("controls").orElseThrow().lines())
                .containsExactlyInAnyOrder("jump=key.A pad.SOUTH mouse.LEFT", "left=key.SPACE pad.LEFT_STICK_LEFT");
        Controls later = newControls();
        assertThat(later.add("jump", Z).buttons()).containsExactly(A, PadButton.SOUTH, MouseButton.LEFT);
        later.reset();
        assertThat(newControls().add("jump", X).buttons()).containsExactly(X);
        assertThat(newControls().add("left", X).buttons())
                .as("an action that the resetting version did not know")
                .containsExactly(SPACE, PadButton.LEFT_STICK_LEFT);
    }

    @Test
    void aButtonThatIsStoredTwiceCountsOnceSoThatASwapTakesItAway() {
        player.game.storage().put("controls", "left=key.A key.a");
        Controls later = newControls();
        Action other = later.add("left", Z);
        later.add("jump", SPACE).bind(0, A);
        assertThat(other.buttons()).containsExactly(SPACE);
    }

    @Test
    void aDamagedLineGivesTheDefaults() {
        player.game.storage().put("controls", "\uFEFFdive = key.s  key.HYPER\r\njunk\r\njump=???\r\n");
        Controls later = newControls();
        assertThat(later.add("dive", DOWN).buttons()).containsExactly(S);
        assertThat(later.add("jump", UP).buttons()).containsExactly(UP);
        assertThatIllegalArgumentException().isThrownBy(() -> later.add("a=b"));
    }
}
