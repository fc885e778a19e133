package dev.kiln.core.canvas;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.text.Caption;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What translucent text costs. Its pixels are checked in {@code FadedTextScenes}. */
class GroupsTest {
    private final Easel easel = new Easel(new NullPlatform(1024, 1024), Samples.pack(), DeviceOptions.defaults());
    private final Asset<Font> sans = easel.assets.load(Font.KIND, "sans.ttf");

    @AfterEach
    void close() {
        easel.close();
    }

    private long passesOf(Consumer<Canvas> drawing) {
        easel.draw(drawing);
        return easel.device.count(Counter.PASSES);
    }

    private TextBrush outlined(Canvas canvas, float size) {
        return canvas.text(sans, "II", size).outline(1, BLACK);
    }

    @Test
    void textThatIsOpaqueUnseenOrHasLettersApartTakesNoPass() {
        assertThat(passesOf(canvas -> {
                    outlined(canvas, 20).shadow(1, 1, 1, BLACK).drawAt(0, 0);
                    canvas.draw(sans, Samples.JOINED, 0, 0, 20, WHITE);
                    canvas.text(sans, "II", 20).shadow(1, 1, 0, 0x80).drawAt(0, 0);
                    canvas.fade(0.5f).draw(sans, "II I\nII", 0, 0, 20, WHITE);
                    outlined(canvas, 20).drawAt(-500, 0);
                    outlined(canvas, 20).drawAt(Float.NaN, 0);
                    outlined(canvas, 20).reveal(0).drawAt(0, 0);
                    outlined(canvas.fade(0), 20).drawAt(0, 0);
                }))
                .isEqualTo(1);
    }

    @Test
    void fadedTextsShareOnePassAndEndNoBatch() {
        assertThat(passesOf(canvas -> {
                    canvas.fade(0.5f);
                    for (int i = 0; i < 20; i++) {
                        outlined(canvas.layer(i % 3), 20).drawAt(20 + 30 * i, 20);
                        canvas.circle(i, i, 4, WHITE);
                    }
                }))
                .isEqualTo(2);
        assertThat(easel.canvas.batchCount()).isEqualTo(2);
        assertThat(easel.canvas.quadCount()).isEqualTo(20 * (4 + 1 + 1));
    }

    @Test
    void aCaptionDrawsItsGroupInEveryFrame() {
        Caption caption = new Caption();
        caption.set(Samples.JOINED);
        caption.measure(easel.canvas, sans, 20);
        for (int frame = 0; frame < 2; frame++) {
            assertThat(passesOf(canvas -> caption.draw(canvas, 9, 9, Align.LEFT, 0xFFFFFF80)))
                    .isEqualTo(2);
        }
    }

    @Test
    void aCaptionThatWasClippedAwayDrawsItsGroupOnceItShows() {
        Caption caption = new Caption();
        caption.set(Samples.JOINED);
        caption.measure(easel.canvas, sans, 20);
        easel.draw(canvas -> caption.draw(canvas.clip(500, 500, 9, 9), 9, 9, Align.LEFT, 0xFFFFFF80));
        assertThat(passesOf(canvas -> caption.draw(canvas, 9, 9, Align.LEFT, 0xFFFFFF80)))
                .isEqualTo(2);
    }

    @Test
    void offscreensShareOnePageWhichIsReplacedAsATextSwells() {
        List<Offscreen> images = Stream.generate(() -> easel.canvas.createOffscreen(1024, 1024))
                .limit(5)
                .toList();
        long before = handles();
        for (int size = 20; size < 2000; size *= 2) {
            float em = size;
            easel.draw(canvas -> images.forEach(image ->
                    image.draw(inside -> outlined(inside.fade(0.5f), em).drawAt(0, 0))));
        }
        // The page's image and target, and the canvas's first pipeline.
        assertThat(handles()).isEqualTo(before + 3);
    }

    @Test
    void pagesGoWithTheirCanvasEvenFromAFrameThatWasNotEnded() {
        long before = handles();
        try (Canvas own = new Canvas(easel.device, 64, 64)) {
            for (int frame = 0; frame < 3; frame++) {
                own.begin();
                outlined(own.fade(0.5f), 20).shadow(1, 1, 1, 0x80).drawAt(0, 0);
            }
        }
        assertThat(handles()).isEqualTo(before);
    }

    @Test
    void pagesHaveAsManyPixelsAsTheLimitSaysAndFurtherTextIsDrawnGlyphByGlyph() {
        easel.player.resize(2048, 2048, 1);
        Consumer<Canvas> filling = canvas -> {
            for (int i = 0; i < 16; i++) {
                assertThat(canvas.groups().add(0, 0, 2048, 2048, 0.5f)).isNotNull();
            }
        };
        assertThat(passesOf(filling.andThen(
                        canvas -> outlined(canvas.fade(0.5f), 20).drawAt(0, 0))))
                .isEqualTo(16 + 1);
        assertThat(easel.canvas.quadCount()).isEqualTo(16 + 4);

        // A page of another shape takes the place of as many as it must.
        easel.draw(canvas -> canvas.groups().add(0, 0, 9, 9, 0.5f));
        long full = handles();
        easel.player.resize(4096, 1024, 1);
        easel.draw(canvas ->
                assertThat(canvas.groups().add(0, 0, 4096, 1024, 0.5f)).isNotNull());
        assertThat(handles()).isEqualTo(full);
    }

    private long handles() {
        return easel.device.count(Counter.HANDLES);
    }
}
