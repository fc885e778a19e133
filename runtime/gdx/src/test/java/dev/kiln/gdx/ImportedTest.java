package dev.kiln.gdx;

import static dev.kiln.gdx.Pictures.noise;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files with the oddities of real skins and games. The peer throughout is libGDX's own reading of the same file. */
class ImportedTest {
    @RegisterExtension
    final Easel easel = new Easel();

    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).put("p.png", noise(32, 32, 0, 1)).toml("""
                [[rule]]
                match = "*.atlas"
                kind = "atlas"
                [[rule]]
                match = "*.fnt"
                kind = "font"
                optional = true
                """);
    }

    private FileHandle source(String name) {
        return Gdx.files.absolute(bakery.source(name).toString());
    }

    private TextureAtlas imported(String text) {
        return new GdxAssets(bakery.put("a.atlas", text).pack()).atlas(Atlas.KIND.key("a.atlas"));
    }

    private <T> void expectAlike(T ours, T peer, Function<T, Shot> scene) {
        assertThat(Easel.difference(scene.apply(ours), scene.apply(peer))).isLessThanOrEqualTo(2);
    }

    private static List<String> described(TextureAtlas atlas) {
        return Stream.of(atlas.getRegions().toArray(TextureAtlas.AtlasRegion[]::new))
                .map(each -> List.of(each.name, each.index, each.packedWidth)
                        + Arrays.toString(each.names)
                        + Arrays.deepToString(each.values))
                .toList();
    }

    @Test
    void regionsKeepTheirNamesOrderAndFieldsWhereSpritesCannot() {
        TextureAtlas atlas = imported("""
                p.png
                A
                bounds: 0,0,1,8
                a
                bounds: 0,0,2,8
                tile_1
                bounds: 0,0,3,8
                tile
                bounds: 0,0,4,8
                index: 2147483647
                origin: 142, 3
                ui/knob
                bounds: 0,0,5,8
                radio
                bounds: 0,0,6,8

                p.png
                filter: Linear,Linear
                between
                bounds: 0,0,7,8

                p.png
                radio
                bounds: 8,8,8,8
                split: 1,2,3,4
                """);
        TextureAtlas peer = new TextureAtlas(source("a.atlas"));
        assertThat(described(atlas)).isEqualTo(described(peer));
        expectAlike(
                atlas,
                peer,
                each -> easel.draw(batch -> {
                    batch.draw(each.findRegion("a"), 0, 0);
                    batch.draw(each.findRegion("radio"), 10, 0);
                    new Skin(each).getDrawable("radio").draw(batch, 0, 20, 40, 40);
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "y", "xy"})
    void aRegionThatSpansARepeatingPageRepeats(String axes) {
        TextureAtlas atlas = imported("p.png\nrepeat: " + axes + "\nsea\nbounds: 0,0,32,32\nrock\nbounds: 1,1,4,4");
        easel.loseContext();
        expectAlike(
                atlas,
                new TextureAtlas(source("a.atlas")),
                each -> easel.draw(batch -> {
                    TextureRegion sea = new TextureRegion(each.findRegion("sea"));
                    sea.setRegion(sea.getU(), sea.getV(), 3 * sea.getU2(), 2 * sea.getV2());
                    batch.draw(sea, 0, 0);
                    batch.draw(each.findRegion("rock"), 0, 100);
                }));
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void aRegionAsLongAsItsPageNeedsNoLargerTexture() {
        bakery.put("p.png", noise(2048, 2, 0, 1));
        Texture sky = imported("p.png\nsky\nbounds: 0,0,2048,2\ndot\nbounds: 0,0,1,1\noffsets: 1,1,3,3")
                .findRegion("sky")
                .getTexture();
        assertThat(Math.max(sky.getWidth(), sky.getHeight())).isEqualTo(2048);
    }

    @Test
    void anEmptyAtlasHasNoRegions() {
        assertThat(imported("\n").getRegions().size).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "metrics ascent=2.0 descent=-3.0 down=-17.0 capHeight=5.0 lineHeight=13.0 spaceXAdvance=4.0 xHeight=3.0"
            })
    void aFontOfDigitsIconsAndATabHasLibgdxsMeasures(String metrics) {
        bakery.put("f.fnt", """
                info face="Score" size=16 padding=1,0,1,0 spacing=1,1
                common lineHeight=20 base=16 scaleW=32 scaleH=32 pages=1
                page id=0 file="p.png"
                char id=9 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=48 page=0
                char id=48 x=0 y=0 width=6 height=8 xoffset=0 yoffset=5 xadvance=7 page=0
                char id=49 x=8 y=0 width=4 height=10 xoffset=1 yoffset=4 xadvance=6 page=0
                char id=127 x=16 y=0 width=9 height=9 xoffset=0 yoffset=11 xadvance=10 page=0
                kernings count=0
                """ + metrics);
        BitmapFont font = new GdxAssets(bakery.pack()).bitmapFont(Font.KIND.key("f.fnt"));
        BitmapFont peer = new BitmapFont(source("f.fnt"));
        assertThat(measures(font)).isEqualTo(measures(peer));
        expectAlike(
                font,
                peer,
                each -> easel.draw(batch -> {
                    each.draw(batch, "10\t\u007F 1\n01", 10, 200);
                    new Label("01\n10", new Label.LabelStyle(each, Color.WHITE)).draw(batch, 1);
                }));
    }

    private static List<Float> measures(BitmapFont font) {
        return List.of(
                font.getAscent(),
                font.getDescent(),
                font.getCapHeight(),
                font.getXHeight(),
                font.getLineHeight(),
                font.getSpaceXadvance());
    }

    /** The field falls from the left, and crosses one half in the middle of the glyph. */
    @Test
    void anImportedDistanceFieldHasASharpEdgeWhenItIsLarge() {
        bakery.put("p.png", Pictures.png(8, 8, (x, y) -> (240 - 32 * x) << 24 | 0xFFFFFF))
                .put("f.fnt", """
                common lineHeight=8 base=8
                page id=0 file=p.png
                distanceField fieldType=sdf distanceRange=8
                char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8
                """);
        GdxFont font = new GdxAssets(bakery.pack()).font(Font.KIND.key("f.fnt"));
        Shot shot = easel.draw(batch -> font.draw(batch, "A", 0, Easel.SIDE, 128));
        assertThat(List.of(shot.rgb(62, 64), shot.rgb(65, 64))).containsExactly(0xFFFFFF, Easel.SKY);
    }
}
