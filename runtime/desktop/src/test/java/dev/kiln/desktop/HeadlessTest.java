package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.platform.VirtualWindow;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.core.widget.Menu;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.TextureFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadlessTest implements Setup, Scene {
    private final List<String> log = new ArrayList<>();

    @Override
    public GameOptions configure(GameOptions options) {
        return options.size(48, 24);
    }

    @Override
    public Scene start(Game game) {
        return this;
    }

    @Override
    public void draw(Frame frame) {
        log.add("draw");
    }

    @Override
    public void deviceRestored() {
        log.add("restore");
    }

    private static Desktop desktop() {
        return Desktop.window("Test", 64, 32);
    }

    @Test
    void anIconReachesTheWindowWithStraightAlphaAndTheSceneMayRefuseToClose() {
        Scene asking = new Scene() {
            @Override
            public void draw(Frame frame) {}

            @Override
            public boolean mayClose() {
                return !log.add("asked");
            }
        };
        try (Headless game = Easels.start(desktop().mount(Samples.pack()), started -> asking)) {
            game.game().icon(game.game().assets().load(Texture.KIND, "translucent.png"));
            byte[] icon = ((VirtualWindow) game.step().game().window()).icon();
            assertThat(new Shot(2, 2, icon)
                            .distanceTo(new Shot(2, 2, HexFormat.of().parseHex("C8643280".repeat(4)))))
                    .isLessThan(2);
            assertThat(game.closeWindow().hasQuit()).isFalse();
            assertThat(log).containsExactly("asked");
        }
    }

    @Test
    void anIconOfMoreThan256PixelsIsScaledDown(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder).put("icon.png", TextureFiles.png(257, 257, (x, y) -> -1));
        try (Headless game = Easels.start(desktop().mount(bakery.pack()), this)) {
            game.game().icon(game.game().assets().load(Texture.KIND, "icon.png"));
            byte[] icon = ((VirtualWindow) game.step().game().window()).icon();
            assertThat(icon).hasSize(4 * 256 * 256).containsOnly(-1);
        }
    }

    @Test
    void aGameStartsWithItsOptionsAndItsSetupHasTheLastWord() {
        MixerOptions mixer = MixerOptions.defaults().rate(44_100);
        try (Headless game = Easels.start(desktop().fullScreen(true).mixer(mixer), this)) {
            assertThat(game.game().window().isFullScreen()).isTrue();
            assertThat(game.game().mixer().options().rate()).isEqualTo(44_100);
            assertThat(game.step().screenshot().width()).isEqualTo(48);
        }
        try (Headless game = Desktop.headless(10, 10, Samples.pack(), this)) {
            assertThat(game.game().window().isFullScreen()).isFalse();
            assertThat(game.step().screenshot().width()).isEqualTo(10);
        }
    }

    @Test
    void aGameWithNoTitleIsRefusedSinceItsSavesWouldHaveNoName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Desktop.run(Samples.pack(), this))
                .withMessageContainingAll("HeadlessTest", "options.title");
    }

    @Test
    void aPausedGameStandsStillAndALostDeviceComesBack() {
        try (Headless game = Easels.start(desktop(), this)) {
            game.paused(true).step(3).paused(false).step().loseDevice().step();
            assertThat(log).containsExactly("draw", "restore", "draw");
        }
    }

    @Test
    void inputIsGivenInTheWindowsUnits() {
        try (Headless game = Easels.start(desktop(), this)) {
            Input input = game.game().input();
            game.resize(64, 32, 2).step().touch(7, 17, 1).touch(9, 5, 6).lift(7).pointAt(32, 4);
            game.type("é").scroll(1, 2).gamepad(1, PadButton.EAST, true).gamepad(1, PadAxis.LEFT_TRIGGER, 0.5f);
            assertThat(List.of(input.mouseX(), input.mouseY(), input.touchX(0), input.wheelX(), input.wheelY()))
                    .containsExactly(32f, 4f, 5f, 1f, 2f);
            assertThat(input.typed()).hasToString("é");
            assertThat(input.gamepad(1).down(PadButton.EAST)).isTrue();
            assertThat(input.gamepad(1).axis(PadAxis.LEFT_TRIGGER)).isEqualTo(0.5f);
        }
    }

    @Test
    void aMenuShowsWhichRowHasTheFocus() {
        int plain = 0x0000FFFF;
        Setup setup = game -> {
            Menu menu = new Menu(game.assets().load(Font.KIND, "sans.ttf")).colors(plain, -1);
            return frame -> {
                menu.begin(frame, 160, 20);
                menu.button("Play");
                menu.button("Quit");
            };
        };
        try (Headless game = Easels.start(Desktop.window("Menu", 320, 220).mount(Samples.pack()), setup)) {
            Screenshot hovered = game.step().pointAt(100, 110).step(2).screenshot();
            assertThat(List.of(hovered.pixel(8, 46), hovered.pixel(8, 110))).containsExactly(plain, -1);
            Screenshot keyed = game.tap(KeyCode.UP).step(2).screenshot();
            assertThat(List.of(keyed.pixel(8, 46), keyed.pixel(8, 110))).containsExactly(-1, plain);
        }
    }

    @Test
    void savesGoIntoAFolderThatGoesWithTheGame() {
        Path saves;
        try (Headless game = Easels.start(desktop(), this)) {
            saves = game.game().saveFolder();
            assertThat(saves).isEmptyDirectory();
            game.game().storage().put("best", "1");
        }
        assertThat(saves.getParent()).doesNotExist();
    }

    @Test
    void storageFindsTheFilesThatAGameWroteItself(@TempDir Path saves) throws IOException {
        Files.writeString(saves.resolve("best.txt"), "12");
        try (Headless game = Easels.start(desktop().saveFolder(saves), this)) {
            assertThat(game.game().storage().text("best.txt")).contains("12");
        }
    }
}
