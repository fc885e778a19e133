package dev.kiln.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.view.View;
import dev.kiln.android.phone.Display;
import dev.kiln.android.phone.Mesa;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.core.game.Game;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.pack.Target;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Set;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.annotation.Config;

@RunWith(PhoneRunner.class)
@Config(
        sdk = {26, 34},
        qualifiers = "land-xhdpi")
public class LifeCycleTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private final Probe probe = new Probe();

    /** A red square of 10 units in the top left corner, on blue. */
    @Before
    public void draw() {
        probe.onDraw = game -> {
            game.canvas().background(0x0000FFFF);
            game.canvas().rect(0, 0, 10, 10, 0xFF0000FF);
        };
    }

    private static void expectPicture(Phone phone, int width, int height) {
        int before = Display.frames;
        phone.frames(1);
        assertThat(Display.frames).isEqualTo(before + 1);
        BufferedImage shown = Display.picture();
        assertThat(List.of(shown.getWidth(), shown.getHeight())).containsExactly(width, height);
        // At xhdpi a unit is two pixels.
        assertThat(List.of(shown.getRGB(0, 0), shown.getRGB(19, 19), shown.getRGB(21, 19), shown.getRGB(19, 21)))
                .containsExactly(RED, RED, BLUE, BLUE);
    }

    @Test
    public void theGameDrawsInDensityIndependentUnitsAndClosesWithItsActivity() {
        try (Phone phone = probe.launch()) {
            expectPicture(phone, 160, 96);
            List<Number> window = probe.ask(game -> List.of(
                    game.window().width(), game.window().height(), game.window().density()));
            assertThat(window).containsExactly(80, 48, 2f);
        }
        assertThat(probe.calls).containsExactly("start", "pause", "close");
    }

    @Test
    public void theNewestVersionThatThePhoneAndTheGameHaveIsTaken() {
        assertThat(List.of(backend(32, Target.values()), backend(30, Target.values()), backend(20, Target.values())))
                .containsExactly(Target.GLES32, Target.GLES30, Target.GLES20);
        assertThat(backend(32, Target.VULKAN, Target.GLES30, Target.GLES20)).isEqualTo(Target.GLES30);
    }

    private Target backend(int version, Target... baked) {
        Mesa.version = version;
        probe.options = options -> options.device(DeviceOptions.defaults().targets(Set.of(baked)));
        try (Phone phone = probe.launch()) {
            expectPicture(phone, 160, 96);
            return probe.game.device().capabilities().backend();
        }
    }

    @Test
    public void aPauseHoldsTheLoopAndIsNotMadeUpFor() {
        try (Phone phone = probe.launch()) {
            phone.frames(6);
            assertThat(probe.updates).isEqualTo(5);
            phone.controller.pause();
            assertThat(probe.calls).as("by the time onPause returns").containsExactly("start", "pause");
            phone.frames(20);
            assertThat(List.of(probe.updates, Display.frames)).containsExactly(5, 6);

            phone.controller.resume();
            phone.frames(3);
            assertThat(probe.updates).isEqualTo(7);
            assertThat(probe.calls).containsExactly("start", "pause", "resume");
        }
    }

    @Test
    public void theContextOutlivesTheSurface() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            phone.takeSurface();
            phone.frames(3);
            assertThat(Display.frames).isEqualTo(1);
            phone.giveSurface();
            expectPicture(phone, 160, 96);
            phone.leave();
            phone.comeBack();
            expectPicture(phone, 160, 96);
            assertThat(Display.contextsMade).isEqualTo(1);
            assertThat(probe.calls).containsExactly("start", "pause", "resume", "pause", "resume");
        }
    }

    @Test
    public void aSurfaceMayDieBeforeTheGameIsTold() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            phone.breakSurface();
            phone.frames(3);
            phone.takeSurface();
            phone.giveSurface();
            expectPicture(phone, 160, 96);
            assertThat(Display.contextsMade).isEqualTo(1);
        }
    }

    @Test
    public void aContextThatIsLostInPlayIsRebuiltOnceTheDriverIsBack() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            Display.loseContexts();
            Display.resetting = true;
            phone.frames(5);
            assertThat(Display.frames).isEqualTo(1);
            Display.resetting = false;
            expectPicture(phone, 160, 96);
            assertThat(probe.calls).containsExactly("start", "restore");
        }
    }

    @Test
    public void aContextThatIsLostWhileAwayIsRebuilt() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            phone.leave();
            Display.loseContexts();
            phone.comeBack();
            expectPicture(phone, 160, 96);
            assertThat(probe.calls).containsExactly("start", "pause", "resume", "restore");
        }
    }

    @Test
    public void aGameClosesCleanlyWithALostContext() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            Display.loseContexts();
            phone.takeSurface();
        }
        assertThat(probe.calls).containsExactly("start", "pause", "close");
    }

    @Test
    public void theGameGoesOnThroughRotationAndInANewActivity() {
        try (Phone phone = probe.launch()) {
            phone.frames(1);
            phone.rotate();
            expectPicture(phone, 96, 160);
            assertThat(probe.calls).containsExactly("start");

            View old = phone.view();
            phone.recreate();
            assertThat(phone.view()).isNotSameAs(old);
            expectPicture(phone, 96, 160);
            assertThat(probe.calls).containsExactly("start", "pause", "resume");
        }
    }

    @Test
    public void whatIsStoredInPauseIsOnDiskWhenAndroidMayKillTheProcess() {
        probe.onPause = game -> game.storage().put("level", "seven");
        try (Phone phone = probe.launch()) {
            phone.controller.pause();
            probe.onPause = game -> {};
            assertThat(phone.activity().getFilesDir().toPath().resolve("saves/level"))
                    .hasContent("seven");
        }
        Probe next = new Probe();
        try (Phone phone = next.launch()) {
            phone.frames(1);
            assertThat(next.<String>ask(game -> game.storage().text("level").orElseThrow()))
                    .isEqualTo("seven");
        }
    }

    @Test
    public void quittingClosesTheGameAndEndsTheActivity() {
        try (Phone phone = probe.launch()) {
            probe.run(Game::quit);
            assertThat(phone.activity().isFinishing()).isTrue();
        }
        assertThat(probe.calls).containsExactly("start", "close");
    }
}
