package dev.kiln.desktop;

import static dev.kiln.core.canvas.Colors.WHITE;
import static org.assertj.core.api.Assertions.*;

import dev.kiln.core.canvas.Camera;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Allocations;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is the same on every backend. The pictures are checked in {@link CanvasScenesTest}. */
class CanvasTest {
    @ParameterizedTest
    @EnumSource(names = {"VULKAN", "GL33", "GLES20"})
    void aSteadyFrameAllocatesNothing(Target backend) {
        Allocations drawing = new Allocations();
        Allocations whole = new Allocations();
        Setup counted = game -> {
            Scene scene = busy(game);
            return frame -> {
                drawing.begin();
                scene.draw(frame);
                drawing.end();
            };
        };
        Desktop desktop = Desktop.window("Busy", 32, 32).mount(Samples.pack());
        try (Headless game =
                Easels.start(desktop.device(DeviceOptions.defaults().backend(backend)), counted)) {
            Runnable round = () -> {
                whole.begin();
                game.step(5);
                whole.end();
            };
            // From JDK 25 on LWJGL's own calls allocate, so only the part of a frame that makes none can be counted.
            (Runtime.version().feature() < 25 ? whole : drawing).assertNoneInParts(round);
        }
    }

    @Test
    void aColoursChannelsAreRoundedAndHeldInRange() {
        assertThat(Colors.rgba(1, 0.5f, 0.2f, 0.25f)).isEqualTo(0xFF803340);
        assertThat(Colors.rgba(-1, 2, Float.NaN, Float.POSITIVE_INFINITY)).isEqualTo(0x00FF00FF);
    }

    @Test
    void aGameThatThrowsShowsItsOwnErrorAndFreesTheThreadsDevice() {
        Desktop desktop =
                Desktop.window("Faulty", 8, 8).device(DeviceOptions.defaults().backend(Target.GL33));
        Setup failsToStart = game -> {
            throw new AssertionError("in the setup");
        };
        Setup failsToDraw = game -> frame -> {
            throw new AssertionError("in the frame");
        };
        Easels.start(desktop, game -> frame -> {}).close();
        assertThatThrownBy(() -> desktop.headless(failsToStart)).hasMessage("in the setup");
        try (Headless game = desktop.headless(failsToDraw)) {
            assertThatThrownBy(game::step).hasMessage("in the frame");
        }
    }

    private static Scene busy(Game game) {
        var assets = game.assets();
        var sprite = assets.load(Sprite.KIND, "atlas/0.png");
        var panel = assets.load(Sprite.KIND, "panel.9.png");
        var grid = assets.load(Texture.KIND, "grid.png");
        var walk = assets.load(Animation.KIND, "walk.png#all");
        var font = assets.load(Font.KIND, "sans.ttf");
        Effect effect = game.canvas().createEffect(assets.load(Shader.KIND, "effect.frag"));
        var values = effect.block("Mix");
        Camera camera = new Camera();
        game.canvas().pixelArt(16, 16);
        return (Frame frame) -> {
            Canvas canvas = frame.canvas().save().camera(camera);
            for (int i = 0; i < 20; i++) {
                canvas.layer(i % 3)
                        .sprite(sprite)
                        .centered()
                        .rotate(i)
                        .drawAt(i, frame.input().axis(KeyCode.A, KeyCode.D));
                canvas.tile(grid, 0, 0, 4, 4, i, 0, 4, 4, i & 7, WHITE);
            }
            canvas.restore().clip(0, 0, 9, 9).draw(panel, 0, 0, 12, 12);
            canvas.draw(walk, frame.time(), 0, 0);
            canvas.text(font, "I I I", 8).wrap(9).outline(1, WHITE).drawAt(0, 0);
            canvas.fade(0.5f)
                    .text(font, "II", 8)
                    .outline(1, WHITE)
                    .shadow(1, 1, 0, 0x80)
                    .drawAt(0, 0);
            canvas.blend(Blend.ADD).circle(4, 4, 3, WHITE);
            values.putFloat(0, frame.number());
            canvas.effect(effect).draw(grid, 0, 0);
        };
    }

    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OnOneDevice {
        private Easel easel;

        @BeforeAll
        void open() {
            easel = Easels.of(Samples.pack());
        }

        @BeforeEach
        void reset() {
            easel.reset();
        }

        @AfterAll
        void close() {
            if (easel != null) {
                easel.close();
            }
        }

        @Test
        void theCameraMapsPointsBothWaysAndSaysWhatItSees() {
            Camera camera = new Camera().lookAt(100, 50).zoom(4).rotation((float) Math.PI / 2);
            Shot shot = easel.draw(canvas -> {
                var seen = canvas.clip(0, 0, 64, 32).camera(camera).visible();
                assertThat(new float[] {seen.left(), seen.top(), seen.right(), seen.bottom()})
                        .containsExactly(new float[] {100, 42, 108, 58}, within(1e-3f));
                canvas.rect(104, 49, 1, 2, WHITE);
            });
            Easel.expectAll(shot, (x, y) -> Easel.within(x, y, 28, 12, 8, 4) ? WHITE : Colors.BLACK);
            assertThat(camera.toCanvas(easel.canvas, 104, 51, new Vector2f()).distance(36, 16))
                    .isLessThan(1e-3f);
            assertThat(camera.toWorld(easel.canvas, 36, 16, new Vector2f()).distance(104, 51))
                    .isLessThan(1e-3f);
        }

        @Test
        void turnsAreAsExactAsFloats() {
            Camera camera = new Camera();
            for (float angle = -40; angle < 40; angle += 0.0137f) {
                Vector2f point = camera.rotation(angle)
                        .toWorld(easel.canvas, easel.canvas.width() / 2 + 1, easel.canvas.height() / 2, new Vector2f());
                assertThat(Math.hypot(point.x - Math.cos(angle), point.y - Math.sin(angle)))
                        .isLessThan(2e-7);
            }
        }

        @Test
        void textIsMeasuredOutsideAFrame() {
            var font = easel.assets.load(Font.KIND, "sans.ttf");
            assertThat(easel.canvas.text(font, "II", 2048).width()).isCloseTo(2 * 604, within(1f));
            assertThat(easel.canvas.text(font, "II II", 2048).wrap(1500).lineCount())
                    .isEqualTo(2);
        }

        @Test
        void aKeptLayoutOfRichTextDrawsAsItsPiecesDo() {
            var font = easel.assets.load(Font.KIND, "sans.ttf");
            var walk = easel.sprite("walk.png");
            RichText text = new RichText().font("same", font).sprite("walk", walk);
            TextLayout kept = new TextLayout().set(font.get(), text.markup("I[#ff0000]I[/][same]I[/][walk]I"), 16);
            float step = easel.canvas.text(font, "I", 16).width();
            Shot pieces = easel.draw(canvas -> {
                canvas.draw(font, "I", 2, 2, 16, WHITE);
                canvas.draw(font, "I", 2 + step, 2, 16, 0xFF0000FF);
                canvas.draw(font, "I", 2 + 2 * step, 2, 16, WHITE);
                float middle = (font.get().ascent() + font.get().descent()) * 8;
                canvas.draw(
                        walk,
                        2 + 3 * step,
                        2 + middle - 8,
                        16f * walk.get().width() / walk.get().height(),
                        16);
            });
            Shot whole = easel.draw(canvas -> canvas.text(font, kept).reveal(4).drawAt(2, 2));
            assertThat(whole.distanceTo(pieces)).isLessThanOrEqualTo(1);
            assertThat(easel.draw(canvas -> canvas.text(font, kept).drawAt(2, 2))
                            .distanceTo(pieces))
                    .isGreaterThan(1);
            assertThatIllegalStateException()
                    .isThrownBy(() -> easel.canvas.text(font, kept).wrap(9))
                    .withMessageContaining("on its TextLayout");
        }

        @Test
        void misuseIsNamed() {
            assertThatIllegalStateException()
                    .isThrownBy(() -> easel.canvas.rect(0, 0, 1, 1, WHITE))
                    .withMessageContaining("only within a frame");
            assertThatIndexOutOfBoundsException()
                    .isThrownBy(() -> easel.canvas.sprite(easel.sprite("walk.png"), 3))
                    .withMessageContainingAll("walk.png", "0 to 2");
            easel.draw(canvas -> {
                assertThatIllegalStateException().isThrownBy(canvas::restore).withMessageContaining("no save()");
                assertThat(CompletableFuture.runAsync(() -> canvas.circle(0, 0, 1, WHITE))
                                .handle((none, e) -> e)
                                .join())
                        .hasMessageContaining("belongs to the thread");
            });
        }

        @Test
        void anEffectRefusesWhatTheInterfaceLacksAndLeavesNothingBehind() {
            var greedy = easel.assets.load(Shader.KIND, "greedy.frag");
            var shader = easel.assets.load(Shader.KIND, "effect.frag");
            long handles = easel.device.count(Counter.HANDLES);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> easel.canvas.createEffect(greedy))
                    .withMessageContainingAll("greedy.frag", "set = 1");
            Effect effect = easel.canvas.createEffect(shader);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> effect.block("Mux"))
                    .withMessageContaining("'Mix'");
            effect.close();
            easel.draw(canvas -> assertThatIllegalStateException().isThrownBy(() -> canvas.effect(effect)));
            assertThat(easel.device.count(Counter.HANDLES)).isEqualTo(handles);
        }
    }
}
