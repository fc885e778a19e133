package dev.kiln.gdx;

import static dev.kiln.gdx.Easel.SIDE;
import static dev.kiln.gdx.Easel.SKY;
import static dev.kiln.gdx.Pictures.ninePatch;
import static dev.kiln.gdx.Pictures.noise;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.kiln.pack.Key;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real watch bakes what the test saves, and the objects that were loaded before show it. */
class ReloadTest {
    private static final Key<dev.kiln.pack.texture.Texture> SCENERY = dev.kiln.pack.texture.Texture.KIND.key("sky.png");
    private static final Key<Atlas> SPRITES = Atlas.KIND.key("sprites");
    private static final Key<Font> SANS = Font.KIND.key("sans.ttf");

    @RegisterExtension
    final Easel easel = new Easel();

    private Bakery bakery;
    private GdxAssets assets;
    private Watch watch;
    private FutureTask<Void> watching;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).cached().toml(Pictures.ATLAS);
        bakery.put("sky.png", noise(30, 30, 1, 1))
                .put("sprites/hero.png", noise(24, 60, 2, 2))
                .put("sprites/twin.png", noise(24, 60, 2, 2))
                .put("sprites/walk_0.png", noise(70, 20, 1, 3))
                .put("sprites/bar.9.png", ninePatch(40, 14, 4));
    }

    private void watch() throws Exception {
        assets = new GdxAssets(Pictures.mapped(bakery));
        watch = new Watch(bakery.request(), Progress.NONE);
        CountDownLatch started = new CountDownLatch(1);
        watching = new FutureTask<>(() -> {
            watch.run((result, milliseconds) -> started.countDown());
            return null;
        });
        new Thread(watching).start();
        assertThat(started.await(60, TimeUnit.SECONDS)).isTrue();
    }

    @AfterEach
    void stop() throws Exception {
        if (watch != null) {
            watch.stop();
            watching.get();
            assets.dispose();
        }
    }

    private void save(String name, byte[] bytes) throws Exception {
        Path draft = Files.write(bakery.folder().resolve("draft"), bytes);
        Files.move(draft, bakery.source(name).normalize(), StandardCopyOption.ATOMIC_MOVE);
        awaitReload();
    }

    private void awaitReload() throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!assets.update()) {
            assertThat(System.nanoTime() - deadline)
                    .as("time past the deadline")
                    .isNegative();
            Thread.sleep(5);
        }
    }

    private void expect(AtlasRegion region, String name) throws Exception {
        easel.draw(batch -> batch.draw(region, 0, SIDE - region.getRegionHeight()))
                .expectPicture(bakery.source("sprites/" + name), 0, 0, SKY);
    }

    @Test
    void aTextureTakesItsNewPictureAndKeepsItThroughALostContext() throws Exception {
        watch();
        Texture texture = assets.texture(SCENERY);
        Allocations.assertNone(assets::update);
        save("sky.png", noise(50, 20, 1, 9));
        easel.draw(batch -> batch.draw(texture, 0, SIDE - 20)).expectPicture(bakery.source("sky.png"), 0, 0, SKY);
        easel.loseContext();
        easel.draw(batch -> batch.draw(texture, 0, SIDE - 20)).expectPicture(bakery.source("sky.png"), 0, 0, SKY);
        assertThat(easel.log).containsExactly("reloaded sky.png");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void copiesOfARegionShowAnEditWhereverTheBakeMovesThePicture(boolean packsTightly) throws Exception {
        bakery.set("atlas.trim=" + packsTightly, "atlas.rotate=" + packsTightly);
        watch();
        TextureAtlas atlas = assets.atlas(SPRITES);
        Sprite walker = atlas.createSprite("walk", 0);
        walker.setY(SIDE - 20);
        NinePatch bar = atlas.createPatch("bar");
        Shot barBefore = easel.draw(batch -> bar.draw(batch, 0, 0, 100, 40));

        save("sprites/big.png", noise(120, 100, 1, 5));
        save("sprites/walk_0.png", noise(70, 20, 0, 6));
        easel.draw(walker::draw).expectPicture(bakery.source("sprites/walk_0.png"), 0, 0, SKY);
        expect(atlas.findRegion("big"), "big.png");
        assertThat(Easel.difference(easel.draw(batch -> bar.draw(batch, 0, 0, 100, 40)), barBefore))
                .isZero();

        easel.loseContext();
        easel.draw(walker::draw).expectPicture(bakery.source("sprites/walk_0.png"), 0, 0, SKY);
    }

    @Test
    void regionsFollowAPictureThatGrowsOrPartsFromItsTwin() throws Exception {
        watch();
        TextureAtlas atlas = assets.atlas(SPRITES);
        AtlasRegion hero = atlas.findRegion("hero");
        AtlasRegion twin = atlas.findRegion("twin");
        AtlasRegion walk = atlas.findRegions("walk").first();
        AtlasRegion flipped = atlas.findRegions("walk").first();
        flipped.flip(true, false);
        Sprite madeBefore = new Sprite(walk);
        Shot before = easel.draw(madeBefore::draw);

        save("sprites/hero.png", noise(24, 60, 1, 7));
        save("sprites/walk_0.png", noise(90, 44, 2, 8));
        expect(hero, "hero.png");
        expect(twin, "twin.png");
        expect(walk, "walk_0.png");
        assertThat(flipped.getU()).isEqualTo(walk.getU2());
        assertThat(Easel.difference(easel.draw(madeBefore::draw), before)).isZero();
        assertThat(easel.log)
                .contains(
                        "sprites/hero.png changed its place on the texture",
                        "sprites/walk_0.png changed its size, from 70 x 20 to 90 x 44");
        assertThat(easel.log).last().asString().contains("new Sprite(region)", "make those again");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void spritesFromTheAtlasDrawAsNewOnesWouldAfterTheirSizeChanges(boolean trimmed) throws Exception {
        watch();
        TextureAtlas atlas = trimmed ? assets.trimmedAtlas(SPRITES) : assets.atlas(SPRITES);
        List<Supplier<Sprite>> makers = List.of(
                () -> atlas.createSprite("walk"),
                () -> atlas.createSprite("walk", 0),
                () -> atlas.createSprites("walk").first(),
                () -> atlas.createSprites().first());
        List<Consumer<Sprite>> uses = List.of(
                sprite -> {},
                sprite -> sprite.flip(true, false),
                sprite -> sprite.setOrigin(3, 5),
                sprite -> sprite.setRegion(atlas.findRegion("hero")),
                sprite -> {
                    sprite.rotate90(true);
                    sprite.setSize(40, 120);
                    sprite.setOrigin(20, 60);
                });
        IntFunction<Sprite> make = i -> {
            Sprite sprite = makers.get(i % makers.size()).get();
            uses.get(i).accept(sprite);
            sprite.setPosition(60, 50);
            sprite.setRotation(90);
            return sprite;
        };
        List<Sprite> held = IntStream.range(0, uses.size()).mapToObj(make).toList();

        for (byte[] edit : List.of(inset(90, 44, 3, 8), inset(30, 64, 9, 2))) {
            save("sprites/walk_0.png", edit);
            for (int i = 0; i < held.size(); i++) {
                assertThat(Easel.difference(easel.draw(held.get(i)::draw), easel.draw(make.apply(i)::draw)))
                        .as("sprite %d", i)
                        .isZero();
            }
        }
        Sprite plain = held.get(0);
        plain.setRotation(0);
        plain.setPosition(0, SIDE - 64);
        easel.draw(plain::draw).expectPicture(bakery.source("sprites/walk_0.png"), 0, 0, SKY);
    }

    @Test
    void theAtlasKeepsNoSpriteAlive() throws Exception {
        watch();
        TextureAtlas atlas = assets.trimmedAtlas(SPRITES);
        WeakReference<Sprite> dropped = new WeakReference<>(atlas.createSprite("walk"));
        save("sprites/walk_0.png", inset(90, 44, 3, 8));
        System.gc();
        assertThat(dropped.get()).isNull();
    }

    /** A picture with clear margins at its left and its top alone. */
    private static byte[] inset(int width, int height, int left, int top) {
        return Pictures.png(width, height, (x, y) -> x < left || y < top ? 0 : 0xFF000000 | 2 * x << 16 | 3 * y << 8);
    }

    @Test
    void theLogNamesWhatAPatchOrAnUntrimmedSpriteCannotFollow() throws Exception {
        bakery.put("sprites/walk_0.png", inset(70, 20, 0, 0));
        watch();
        Sprite whole = assets.trimmedAtlas(SPRITES).createSprite("walk");
        Shot before = easel.draw(whole::draw);

        save("sprites/walk_0.png", inset(70, 20, 5, 5));
        assertThat(Easel.difference(easel.draw(whole::draw), before)).isZero();
        assertThat(easel.log).contains("sprites/walk_0.png changed its trim");
        assertThat(easel.log).last().asString().contains("had no margins");

        save(
                "sprites/bar.9.png",
                Pictures.png(42, 16, (x, y) -> x * y == 0 && x + y != 8 || x == 41 || y == 15 ? 0 : 0xFF000000));
        assertThat(easel.log).contains("sprites/bar.9.png changed its borders");
    }

    @Test
    void aRemovedSpriteGoesOnDrawingAndFollowsWhenItIsBack() throws Exception {
        watch();
        var key = dev.kiln.pack.texture.Sprite.KIND.key("sprites/walk_0.png");
        Sprite walker = assets.atlas(SPRITES).createSprite("walk");
        Shot before = easel.draw(walker::draw);

        bakery.remove(key.name());
        awaitReload();
        assertThat(assets.atlas(SPRITES).findRegion("walk")).isNull();
        assertThat(Easel.difference(easel.draw(batch -> batch.draw(assets.region(key), 0, 0)), before))
                .isZero();

        save(key.name(), noise(70, 20, 0, 9));
        walker.setY(SIDE - 20);
        easel.draw(walker::draw).expectPicture(bakery.source(key.name()), 0, 0, SKY);
    }

    @Test
    void aVersionThatCannotBeDrawnIsReportedAndTheLastStays() throws Exception {
        watch();
        Texture texture = assets.texture(SCENERY);
        save("../kiln.toml", (Pictures.ATLAS + "[[rule]]\nmatch = 'sky.png'\ntexture.format = 'bc3'").getBytes());
        assertThat(easel.log).last().asString().contains("sky.png", "texture.premultiply", "last good version");
        easel.draw(batch -> batch.draw(texture, 0, SIDE - 30)).expectPicture(bakery.source("sky.png"), 0, 0, SKY);
    }

    private static String fontOf(int size) {
        return """
                builtin = ["sans.ttf"]
                [[rule]]
                match = "sans.ttf"
                font = { mode = "bitmap", ranges = "ascii", size = %d }
                """.formatted(size);
    }

    @Test
    void fontsFollowAndALabelKeepsItsOldLettersUntilItIsLaidOutAgain() throws Exception {
        bakery.toml(fontOf(16));
        watch();
        GdxFont shaped = assets.font(SANS);
        TextLayout layout = new TextLayout().set(shaped.get(), "Kiln", 32);
        BitmapFont font = assets.bitmapFont(SANS);
        Label label = new Label("Kiln", new Label.LabelStyle(font, Color.WHITE));
        label.setSize(200, 100);
        Shot before = easel.draw(batch -> label.draw(batch, 1));

        save("../kiln.toml", fontOf(32).getBytes());
        assertThat(Easel.difference(easel.draw(batch -> label.draw(batch, 1)), before))
                .isZero();

        GdxAssets fresh = new GdxAssets(new Bakery(bakery.folder().resolve("fresh"))
                .toml(fontOf(32))
                .put("none.txt", "")
                .pack());
        Label freshLabel = new Label("Kiln", new Label.LabelStyle(fresh.bitmapFont(SANS), Color.WHITE));
        freshLabel.setSize(200, 100);
        label.invalidate();
        Shot reloaded = easel.draw(batch -> {
            label.draw(batch, 1);
            shaped.draw(batch, layout, 0, SIDE);
        });
        Shot expected = easel.draw(batch -> {
            freshLabel.draw(batch, 1);
            fresh.font(SANS).draw(batch, "Kiln", 0, SIDE, 32);
        });
        assertThat(Easel.difference(reloaded, expected)).isZero();
    }
}
