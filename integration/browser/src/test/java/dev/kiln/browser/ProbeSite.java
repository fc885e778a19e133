package dev.kiln.browser;

import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.scenes.ScenePack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Waves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The one program that most tests share, since compiling takes long. It is shipped as for players. */
record ProbeSite(Path site, Bakery bakery, Path scenes) {
    static final int SOUND_FRAMES = 24_000;

    private static final String SETTINGS = """
            builtin = ["sans.ttf"]
            font.ranges = ["ascii"]
            java.package = "game"
            shader.targets = ["gles30", "gles20"]
            texture.filter = "nearest"
            pack.compression = "compact"
            [[rule]]
            match = "later.txt"
            pack.name = "later"
            pack.compression = "deflate"
            [[rule]]
            match = "odd.png"
            texture.format = ["bc3", "rgba8"]
            [[rule]]
            match = "pcm.wav"
            sound.format = "pcm16"
            [[rule]]
            match = "opus.wav"
            sound.format = "opus"
            [[rule]]
            match = "compact.wav"
            sound.format = "compact"
            """;

    private static final String EFFECT = """
            #version 450
            layout(set = 1, binding = 0) uniform Turn { mat4 matrix; } turn;
            layout(location = 0) out vec4 color;
            void main() {
                color = turn.matrix * vec4(1.0, 0.0, 0.0, 1.0);
            }
            """;

    /** What needs the generated code. The matrix turns red to green. */
    private static final String MAIN = """
            package game;

            import dev.kiln.core.canvas.Effect;
            import dev.kiln.core.game.Game;
            import dev.kiln.pack.Pack;
            import org.joml.Matrix4f;

            public final class Main extends dev.kiln.browser.probe.Probe {
                @Override
                protected Effect effect(Game game) {
                    Effect effect = game.canvas().createEffect(game.assets().load(Assets.Shaders.TURN_FRAG));
                    new TurnFrag.Turn(effect.block()).matrix(new Matrix4f().rotateZ((float) Math.PI / 2));
                    return effect;
                }

                @Override
                protected Pack pack(boolean main) {
                    return main ? Assets.pack() : Assets.laterPack();
                }

                @Override
                protected java.io.InputStream resource(String name) {
                    return Main.class.getResourceAsStream(name);
                }
            }
            """;

    private static ProbeSite shared;

    static ProbeSite get() throws Exception {
        Needs.program("chromedriver");
        if (shared == null) {
            shared = make(Sites.folder("probe"));
        }
        return shared;
    }

    static float[][] music() {
        return new float[][] {Waves.tone(440, 48_000, SOUND_FRAMES), Waves.tone(1234, 48_000, SOUND_FRAMES)};
    }

    private static ProbeSite make(Path folder) throws Exception {
        byte[] wave = Waves.wave(48_000, music());
        Bakery bakery = new Bakery(folder)
                .toml(SETTINGS)
                .put("turn.frag", EFFECT)
                .put("tile.png", Samples.png(4, 4, (x, y) -> 0xFF8000FF))
                .put("odd.png", Samples.png(6, 6, (x, y) -> 0x0000FFFF))
                .put("pcm.wav", wave)
                .put("opus.wav", wave)
                .put("compact.wav", wave)
                .put("vorbis.ogg", Waves.ffmpeg(wave, "-c:a libvorbis -f ogg"))
                .put("later.txt", "fetched".repeat(100));
        Path sources = Files.createDirectory(folder.resolve("java"));
        Files.writeString(sources.resolve("Main.java"), MAIN);
        Path classes = Sites.compile(folder.resolve("classes"), sources, bakery.generated());
        Files.writeString(classes.resolve("game/notes.txt"), "embedded");
        Path scenes = Files.copy(ScenePack.bake(folder.resolve("scenes")), folder.resolve("scenes.kpak"));
        List<Path> packs = new ArrayList<>(bakery.result().packs());
        packs.add(scenes);
        packs.add(Files.copy(Samples.file(), folder.resolve("samples.kpak")));
        return new ProbeSite(Sites.ship(folder, classes, "game.Main", packs, Map.of()), bakery, scenes);
    }
}
