package dev.kiln.desktop;

import static dev.kiln.core.testing.Easel.GREEN;
import static dev.kiln.core.testing.Easel.RED;
import static dev.kiln.core.testing.Easel.expect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.HandPack;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Waves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(40)
class ReloadTest {
    private static final String SHADER = """
            #version 450
            layout(set = 1, binding = 0) uniform Look { float level; } look;
            layout(location = 0) out vec4 color;
            void main() { color = vec4(look.level, 0.0, 0.0, 1.0); }
            """;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintStream standardError = System.err;

    @TempDir
    Path folder;

    private Bakery bakery;
    private Path output;
    private Pack base;
    private Easel easel;

    @BeforeEach
    void listen() {
        bakery = new Bakery(folder).put("note.txt", "first");
        output = folder.resolve("game.kpak");
        System.setErr(new PrintStream(printed, true, UTF_8));
    }

    @AfterEach
    void stop() {
        System.setErr(standardError);
        System.clearProperty("kiln.live");
        if (easel != null) {
            easel.close();
        }
    }

    private void start() throws IOException {
        base = bakery.pack();
        easel = Easels.of(Pack.open(Files.copy(bakery.packFile(), output)));
    }

    private void replace(Path file, byte[] bytes) throws IOException {
        Files.move(Files.write(folder.resolve("next"), bytes), file, StandardCopyOption.ATOMIC_MOVE);
    }

    private void publish(HandPack edits) throws IOException {
        replace(folder.resolve("game.kpak.live"), edits.bytes());
    }

    private void publish() throws IOException {
        publish(HandPack.patch(base, bakery.pack()));
    }

    private void await(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Thread.sleep(2);
            easel.assets.update();
        }
    }

    private void awaitMessage(String words) throws InterruptedException {
        await(() -> printed.toString(UTF_8).contains(words));
    }

    @Test
    void onlyWhatChangedIsSwappedBehindItsHandle() throws Exception {
        bakery.toml("""
                builtin = ["sans.ttf"]
                font.ranges = []
                font.characters = "I"
                [[rule]]
                match = "in/*"
                atlas.name = "all"
                """);
        for (String name : List.of("wall.png", "still.png", "in/hero.png", "in/coin.png")) {
            bakery.put(name, Samples.png(4, 4, (x, y) -> RED));
        }
        bakery.put("beep.wav", Waves.wave(48_000, new float[100]));
        start();
        var wall = easel.texture("wall.png");
        var still = easel.texture("still.png");
        var hero = easel.sprite("in/hero.png");
        var coin = easel.sprite("in/coin.png");
        var font = easel.assets.load(Font.KIND, "sans.ttf");
        var beep = easel.assets.load(Sound.KIND, "beep.wav");
        var image = easel.assets.image(wall);
        long handles = easel.device.count(Counter.HANDLES);

        bakery.put("wall.png", Samples.png(9, 2, (x, y) -> GREEN))
                .put("in/hero.png", Samples.png(20, 7, (x, y) -> GREEN))
                .put("beep.wav", Waves.wave(48_000, new float[300]))
                .set("font.characters=\"IL\"");
        publish();
        await(() -> wall.version() == 1);

        assertThat(easel.device.count(Counter.HANDLES)).isEqualTo(handles);
        assertThat(easel.assets.image(wall)).isEqualTo(image);
        assertThat(still.version()).isZero();
        assertThat(font.get().has('L')).isTrue();
        assertThat(beep.get().frames()).isEqualTo(300);
        Shot shot = easel.draw(canvas -> {
            canvas.draw(wall, 0, 0);
            canvas.draw(hero, 0, 10);
            canvas.draw(coin, 0, 20);
        });
        Easel.expectAll(shot, (x, y) -> {
            boolean green = Easel.within(x, y, 0, 0, 9, 2) || Easel.within(x, y, 0, 10, 20, 7);
            return green ? GREEN : Easel.within(x, y, 0, 20, 4, 4) ? RED : 0;
        });

        Files.delete(folder.resolve("game.kpak.live"));
        await(() -> wall.get().width() == 4);
    }

    @Test
    void aShaderIsSwappedUnlessItsLayoutChanged() throws Exception {
        bakery.set("shader.targets=[\"vulkan\", \"gl33\"]").put("look.frag", SHADER);
        start();
        var shader = easel.assets.load(Shader.KIND, "look.frag");
        Effect effect = easel.canvas.createEffect(shader);
        effect.block().putFloat(0, 1);
        expect(easel.draw(canvas -> canvas.effect(effect).rect(0, 0, 9, 9, -1)), 4, 4, RED);

        bakery.put("look.frag", SHADER.replace("look.level, 0.0", "0.0, look.level"));
        publish();
        await(() -> shader.version() == 1);
        expect(easel.player.step().shot(), 4, 4, GREEN);

        bakery.put("look.frag", SHADER.replace("float level;", "vec2 extra; float level;"));
        publish();
        awaitMessage("look.frag keeps its last good version: block 'Look'");
        expect(easel.player.step().shot(), 4, 4, GREEN);

        bakery.put(
                "look.frag",
                SHADER.replace(
                        "void main() { color = ", "layout(location = 9) in vec4 more; void main() { color = more + "));
        publish();
        awaitMessage("more");
        expect(easel.player.step().shot(), 4, 4, GREEN);

        bakery.put("look.frag", SHADER);
        publish();
        await(() -> shader.version() == 2);
        expect(easel.player.step().shot(), 4, 4, RED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"set = 1, binding = 0", "push_constant"})
    void anEffectGoesOnWhenAnEditDropsItsBlock(String layout) throws Exception {
        bakery.set("shader.targets=[\"vulkan\", \"gl33\"]")
                .put("look.frag", SHADER.replace("set = 1, binding = 0", layout));
        start();
        var shader = easel.assets.load(Shader.KIND, "look.frag");
        Effect effect = easel.canvas.createEffect(shader);
        effect.block().putFloat(0, 1);

        bakery.put("look.frag", SHADER.replaceAll(".*uniform.*", "").replace("look.level, 0.0", "0.0, 1.0"));
        publish();
        awaitMessage("look.frag");
        assertThat(printed.toString(UTF_8)).contains("reloaded");
        expect(easel.draw(canvas -> canvas.effect(effect).rect(0, 0, 9, 9, -1)), 4, 4, GREEN);
    }

    @Test
    void aLevelIsSwappedWithItsTilesetAndMayLoseALayer() throws Exception {
        String map = """
                <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="%s"/></tileset>
                 <layer name="%s" width="2" height="1"><data encoding="csv">%s</data></layer>
                </map>""";
        bakery.put("red.png", Samples.png(8, 8, (x, y) -> RED))
                .put("map.tmx", map.formatted("red.png", "ground", "1,0"));
        start();
        var level = easel.assets.load(Level.KIND, "map.tmx");
        LevelRenderer renderer = new LevelRenderer(level);
        Shot shot = easel.draw(canvas -> renderer.drawLayer(canvas, "ground", 0));
        Easel.expectAll(shot, (x, y) -> Easel.within(x, y, 0, 0, 8, 8) ? RED : 0);

        bakery.put("green.png", Samples.png(8, 8, (x, y) -> GREEN))
                .put("map.tmx", map.formatted("green.png", "ground", "0,1"));
        publish();
        await(() -> level.version() == 1);
        Easel.expectAll(easel.player.step().shot(), (x, y) -> Easel.within(x, y, 8, 0, 8, 8) ? GREEN : 0);
        assertThat(easel.assets.count()).as("the level and its new tileset").isEqualTo(2);

        bakery.put("map.tmx", map.formatted("green.png", "floor", "1,1"));
        publish();
        await(() -> level.version() == 2);
        Easel.expectAll(easel.player.step().shot(), (x, y) -> 0);
        shot = easel.draw(canvas -> renderer.draw(canvas, 0));
        Easel.expectAll(shot, (x, y) -> Easel.within(x, y, 0, 0, 16, 8) ? GREEN : 0);
    }

    @Test
    void aSpriteKeepsItsSizeOnAFinerPage() throws Exception {
        bakery.toml("texture.filter = 'nearest'\n[[rule]]\nmatch = 'hero.png'\nsprite.pivot = [0.5, 0.5]\n");
        bakery.put("hero.png", Samples.png(8, 8, (x, y) -> RED));
        start();
        var hero = easel.sprite("hero.png");
        SpriteFrame frame = hero.get().frame();
        Texture page = base.get(frame.page());
        int middle = 2 * frame.x() + 8;
        bakery.put("fine.png", Samples.png(2 * page.width(), 2 * page.height(), (x, y) -> x < middle ? RED : GREEN));
        easel.assets.mount(
                new HandPack().put(page.name(), bakery.pack().entry("fine.png")).pack("mod.kpak"));

        Shot shot = easel.draw(canvas -> canvas.draw(hero, 4, 4));
        Easel.expectAll(shot, (x, y) -> Easel.within(x, y, 0, 0, 8, 8) ? x < 4 ? RED : GREEN : 0);
    }

    @Test
    void aCubeReloadsAndOutlivesItsDeviceButKeepsItsShape() throws Exception {
        bakery.toml("texture.shape = 'cube'")
                .put("sky.png", Samples.png(6, 1, (x, y) -> RED))
                .put("sky.frag", """
                #version 450
                layout(set = 1, binding = 0) uniform samplerCube sky;
                layout(location = 0) out vec4 color;
                void main() { color = texture(sky, vec3(0.0, 1.0, 0.0)); }
                """);
        start();
        var sky = easel.texture("sky.png");
        var effect = easel.canvas
                .createEffect(easel.assets.load(Shader.KIND, "sky.frag"))
                .texture("sky", sky);
        Consumer<Canvas> look = canvas -> canvas.effect(effect).rect(0, 0, 4, 4, 0xFFFFFFFF);
        expect(easel.draw(look), 1, 1, RED);
        assertThatThrownBy(() -> easel.canvas.sprite(sky)).hasMessageContainingAll("sky.png", "CUBE", "Effect.texture");

        bakery.put("sky.png", Samples.png(12, 2, (x, y) -> x / 2 == 2 ? GREEN : RED));
        publish();
        await(() -> sky.get().width() == 2);
        expect(easel.draw(look), 1, 1, GREEN);

        bakery.toml("");
        publish();
        awaitMessage("was CUBE and is now FLAT");
        easel.device.lose();
        easel.draw(canvas -> {});
        expect(easel.draw(look), 1, 1, GREEN);
        assertThat(easel.device.count(Counter.RESTORES)).isOne();
    }

    @Test
    void damageAndRemovalLeaveTheLastGoodVersion() throws Exception {
        bakery.put("wall.png", Samples.png(4, 4, (x, y) -> RED));
        start();
        var wall = easel.texture("wall.png");
        var note = easel.assets.load(Raw.KIND, "note.txt");
        replace(folder.resolve("game.kpak.live"), new byte[200]);
        awaitMessage("the last good assets stay");
        publish(new HandPack().on(base).put("wall.png", "texture", "cut off").remove("note.txt"));
        awaitMessage("wall.png keeps its last good version");
        assertThat(note.get().text()).isEqualTo("first");
        expect(easel.draw(canvas -> canvas.draw(wall, 0, 0)), 1, 1, RED);
    }

    @Test
    void aGameRunFromACopyFollowsTheNamedOutputThroughNewBakes() throws Exception {
        base = bakery.pack();
        Files.copy(bakery.packFile(), output);
        publish(new HandPack().on(base).put("note.txt", "raw", "edited before the start"));
        System.setProperty("kiln.live", output + ".live");
        easel = Easels.of(base);
        var note = easel.assets.load(Raw.KIND, "note.txt");
        assertThat(note.get().text()).isEqualTo("edited before the start");

        Pack rebaked = bakery.put("note.txt", "rebaked").pack();
        Files.delete(folder.resolve("game.kpak.live"));
        replace(output, Files.readAllBytes(bakery.packFile()));
        await(() -> note.get().text().equals("rebaked"));
        publish(new HandPack().on(rebaked).put("note.txt", "raw", "edited again"));
        await(() -> note.get().text().equals("edited again"));
    }

    @Test
    void noEarlierSidePackIsKeptAlive() throws Exception {
        HandPack edits = new HandPack();
        for (int i = 0; i < 8; i++) {
            bakery.put(i + ".txt", "plain");
        }
        start();
        List<WeakReference<Raw>> views = new ArrayList<>();
        List<Asset<Raw>> notes = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Asset<Raw> note = easel.assets.load(Raw.KIND, i + ".txt");
            notes.forEach(earlier -> views.add(new WeakReference<>(earlier.get())));
            notes.add(note);
            publish(edits.on(base).put(i + ".txt", "raw", "edited"));
            await(() -> note.version() == 1);
        }
        System.gc();
        assertThat(views).allMatch(view -> view.get() == null);
        assertThat(notes).allMatch(note -> note.version() == 1);
    }
}
