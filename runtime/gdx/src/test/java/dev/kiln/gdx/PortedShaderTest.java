package dev.kiln.gdx;

import static dev.kiln.gdx.Easel.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.kiln.core.canvas.Effect;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The manual's shader before, drawn by libGDX, and after, drawn by Kiln's canvas. */
class PortedShaderTest {
    @RegisterExtension
    final Easel easel = new Easel();

    @Test
    void bothShadersOfTheManualDrawTheSamePicture(@TempDir Path folder) throws Exception {
        List<String> shaders = Pattern.compile("(?s)```glsl\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs/start/from-libgdx.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        Bakery bakery = new Bakery(folder)
                .put("ripple.frag", shaders.get(1))
                .put("pond.png", Pictures.png(SIDE, SIDE, (x, y) -> Math.min(255, 64 + y) << 24 | x << 16 | y << 8));

        Shot before = withLibgdx(shaders.get(0), bakery.source("pond.png"), 0.1f);
        assertThat(Easel.difference(before, withLibgdx(shaders.get(0), bakery.source("pond.png"), 0)))
                .isGreaterThan(10);
        easel.close();
        try {
            assertThat(Easel.difference(before, withKiln(bakery))).isLessThanOrEqualTo(2);
        } finally {
            easel.open();
        }
    }

    private Shot withLibgdx(String source, Path picture, float strength) {
        Texture pond = new Texture(Gdx.files.absolute(picture.toString()));
        pond.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return easel.draw(batch -> {
            ShaderProgram ripple = new ShaderProgram(batch.getShader().getVertexShaderSource(), source);
            assertThat(ripple.isCompiled()).as(ripple.getLog()).isTrue();
            batch.setShader(ripple);
            ripple.setUniformf("u_center", 0.4f, 0.3f);
            ripple.setUniformf("u_time", 2);
            ripple.setUniformf("u_strength", strength);
            batch.draw(pond, 0, 0);
        });
    }

    private static Shot withKiln(Bakery bakery) {
        try (Headless game = Desktop.headless(SIDE, SIDE, bakery.pack(), host -> {
            var pond = host.assets().load(dev.kiln.pack.texture.Texture.KIND.key("pond.png"));
            Effect ripple = host.canvas().createEffect(host.assets().load(Shader.KIND.key("ripple.frag")));
            ripple.block().putFloat(0, 0.4f).putFloat(4, 0.3f).putFloat(8, 2).putFloat(12, 0.1f);
            host.canvas().background(Easel.SKY << 8 | 0xFF);
            return frame -> frame.canvas().effect(ripple).draw(pond, 0, 0);
        })) {
            Screenshot shot = game.step().screenshot();
            int[] pixels = new int[SIDE * SIDE];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = shot.pixel(i % SIDE, i / SIDE) >>> 8;
            }
            return new Shot(SIDE, SIDE, pixels);
        }
    }
}
