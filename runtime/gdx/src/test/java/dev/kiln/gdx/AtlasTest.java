package dev.kiln.gdx;

import static dev.kiln.gdx.Easel.SIDE;
import static dev.kiln.gdx.Easel.SKY;
import static dev.kiln.gdx.Pictures.ninePatch;
import static dev.kiln.gdx.Pictures.noise;
import static dev.kiln.gdx.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The peer throughout is the atlas that libGDX's TexturePacker makes of the same pictures. */
class AtlasTest {
    private static final Key<Atlas> SPRITES = Atlas.KIND.key("sprites");

    @RegisterExtension
    final Easel easel = new Easel();

    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).toml(Pictures.ATLAS);
        bakery.put("sprites/tall.png", noise(24, 90, 2, 1))
                .put("sprites/wide.png", noise(100, 30, 3, 2))
                .put("sprites/twin.png", noise(100, 30, 3, 2))
                .put("sprites/walk_2.png", noise(20, 70, 0, 3))
                .put("sprites/walk_10.png", noise(70, 20, 1, 4))
                .put("sprites/ui/bar.9.png", ninePatch(80, 14, 5))
                .put("sprites/ui/post.9.png", ninePatch(12, 80, 6));
    }

    private Path pack(boolean strips, boolean rotates, boolean indexes, Path output) {
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.silent = true;
        settings.fast = true;
        settings.combineSubdirectories = true;
        settings.stripWhitespaceX = strips;
        settings.stripWhitespaceY = strips;
        settings.rotation = rotates;
        settings.useIndexes = indexes;
        settings.pot = false;
        settings.duplicatePadding = !strips;
        settings.filterMin = Texture.TextureFilter.Linear;
        settings.filterMag = Texture.TextureFilter.Linear;
        TexturePacker.process(settings, bakery.source("sprites").toString(), output.toString(), "peer");
        return output.resolve("peer.atlas");
    }

    private TextureAtlas peer(boolean strips) {
        return new TextureAtlas(
                Gdx.files.absolute(pack(strips, false, true, bakery.folder()).toString()));
    }

    private static List<String> described(TextureAtlas atlas) {
        List<String> regions = new ArrayList<>();
        for (AtlasRegion each : atlas.getRegions()) {
            regions.add(List.of(
                            each.name,
                            each.index,
                            each.offsetX,
                            each.offsetY,
                            each.getRotatedPackedWidth(),
                            each.getRotatedPackedHeight(),
                            each.originalWidth,
                            each.originalHeight)
                    + Arrays.toString(each.findValue("split"))
                    + Arrays.toString(each.findValue("pad")));
        }
        return regions;
    }

    /** Sprites, a flipped one, and drawables of a skin: all that minds a region's offsets. */
    private Shot scene(TextureAtlas atlas) {
        Skin skin = new Skin(atlas);
        return easel.draw(batch -> {
            var tall = atlas.createSprite("tall");
            tall.setFlip(true, false);
            tall.draw(batch);
            var walk = atlas.createSprite("walk", 10);
            walk.setPosition(30, 0);
            walk.draw(batch);
            skin.getDrawable("wide").draw(batch, 30, 30, 100, 30);
            skin.getDrawable("walk_2").draw(batch, 200, 0, 20, 70);
            skin.getDrawable("ui/bar").draw(batch, 0, 100, 200, 40);
            atlas.createPatch("ui/post").draw(batch, 0, 150, 50, 100);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"atlas.rotate=true", "texture.premultiply=false", "texture.mipmaps=true", "atlas.size=128"})
    void aRegionDrawsAsItsSourceThoughItWasTrimmedAndRotated(String setting) throws Exception {
        Pack pack = bakery.set(setting).pack();
        List<SpriteFrame> frames = pack.get(SPRITES).sprites().stream()
                .map(key -> pack.get(key).frame())
                .toList();
        assertThat(frames).anyMatch(SpriteFrame::isRotated).anyMatch(frame -> frame.trimTop() > 0);
        TextureAtlas atlas = new GdxAssets(pack).atlas(SPRITES);
        Animation<AtlasRegion> walk = new Animation<>(1, atlas.findRegions("walk"));

        easel.loseContext();
        Shot shot = easel.draw(batch -> {
            batch.draw(atlas.findRegion("tall"), 0, SIDE - 90);
            batch.draw(atlas.findRegion("twin"), 30, SIDE - 30);
            batch.draw(walk.getKeyFrame(0), 140, SIDE - 70);
            batch.draw(walk.getKeyFrame(1), 170, SIDE - 20);
        });
        shot.expectPicture(bakery.source("sprites/tall.png"), 0, 0, SKY);
        shot.expectPicture(bakery.source("sprites/twin.png"), 30, 0, SKY);
        shot.expectPicture(bakery.source("sprites/walk_2.png"), 140, 0, SKY);
        shot.expectPicture(bakery.source("sprites/walk_10.png"), 170, 0, SKY);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAtlasEqualsTexturePackersAndDrawsTheSame(boolean trimmed) {
        GdxAssets assets = new GdxAssets(bakery.pack());
        TextureAtlas atlas = trimmed ? assets.trimmedAtlas(SPRITES) : assets.atlas(SPRITES);
        TextureAtlas peer = peer(trimmed);
        assertThat(described(atlas)).containsExactlyInAnyOrderElementsOf(described(peer));
        assertThat(Easel.difference(scene(atlas), scene(peer))).isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"false, false, true", "true, true, true", "true, false, false"})
    void anImportedAtlasComesBackAsLibgdxReadsIt(boolean strips, boolean rotates, boolean indexes) {
        Bakery importer =
                new Bakery(bakery.folder().resolve("import")).toml("[[rule]]\nmatch = '*.atlas'\nkind = 'atlas'");
        Path file = pack(strips, rotates, indexes, importer.source(""));
        TextureAtlas peer = new TextureAtlas(Gdx.files.absolute(file.toString()));
        TextureAtlas atlas = new GdxAssets(importer.pack()).atlas(Atlas.KIND.key("peer.atlas"));

        assertThat(described(atlas)).containsExactlyInAnyOrderElementsOf(described(peer));
        assertThat(Easel.difference(everySprite(atlas, peer), everySprite(peer, peer)))
                .isLessThanOrEqualTo(2);
    }

    private Shot everySprite(TextureAtlas atlas, TextureAtlas order) {
        return easel.draw(batch -> {
            for (int i = 0; i < order.getRegions().size; i++) {
                AtlasRegion region = order.getRegions().get(i);
                var sprite = atlas.createSprite(region.name, region.index);
                sprite.setPosition(i % 3 * 80, i / 3 * 80);
                sprite.draw(batch);
            }
        });
    }

    @Test
    void aPageOfPlainSpritesIsUploadedAsItWasBaked() {
        Pack pack = bakery.set(
                        "atlas.rotate=false", "atlas.trim=false", "texture.premultiply=false", "texture.format=bc3")
                .pack();
        SpriteFrame frame = pack.get(Sprite.KIND.key("sprites/wide.png")).frame();
        AtlasRegion region = new GdxAssets(pack).atlas(SPRITES).findRegion("wide");
        assertThat(List.of(
                        region.getRegionX(),
                        region.getRegionY(),
                        region.getTexture().getWidth()))
                .containsExactly(frame.x(), frame.y(), pack.get(frame.page()).width());
    }

    @Test
    void blocksThatWouldHaveToBeTurnedAreRefused() {
        GdxAssets assets = new GdxAssets(bakery.set("texture.format=bc3").pack());
        assertThatThrownBy(() -> assets.atlas(SPRITES))
                .hasMessageContainingAll("sprites@page0", "atlas.rotate = false");
    }

    @Test
    void noNeighbourShowsInASpriteThatIsDrawnSmall() {
        bakery.set("texture.mipmaps=true");
        for (int i = 0; i < 4; i++) {
            int color = i == 0 ? 0xFFFF0000 : 0xFF00FF00 + i;
            bakery.put("sprites/flat" + i + ".png", png(32, 32, (x, y) -> color));
        }
        AtlasRegion red = new GdxAssets(bakery.pack()).atlas(SPRITES).findRegion("flat0");
        Shot shot = easel.draw(batch -> batch.draw(red, 0, SIDE - 5, 5, 5));
        for (int i = 0; i < 25; i++) {
            assertThat(shot.rgb(i % 5, i / 5)).isEqualTo(0xFF0000);
        }
    }

    @Test
    void aSpriteIsFoundByItsKeyInAnAtlasOrOutsideOne() throws Exception {
        bakery.toml(Pictures.ATLAS + "[[rule]]\nmatch = 'sheet.png'\nsheet.cell = [30, 20]");
        GdxAssets assets =
                new GdxAssets(bakery.put("sheet.png", noise(60, 20, 2, 7)).pack());
        assertThat(assets.region(Sprite.KIND.key("sprites/tall.png")))
                .isSameAs(assets.atlas(SPRITES).findRegion("tall"));
        assertThatThrownBy(() -> assets.trimmedAtlas(SPRITES)).hasMessageContaining("in use whole");

        Key<Sprite> sheet = Sprite.KIND.key("sheet.png");
        Shot shot = easel.draw(batch -> {
            batch.draw(assets.region(sheet), 0, SIDE - 20);
            batch.draw(assets.region(sheet, 1), 30, SIDE - 20);
        });
        shot.expectPicture(bakery.source("sheet.png"), 0, 0, SKY);
        assertThatThrownBy(() -> assets.region(sheet, 2)).hasMessageContaining("has 2 frames");
    }
}
