package dev.kiln.gdx;

import static dev.kiln.gdx.Easel.SIDE;
import static dev.kiln.gdx.Easel.SKY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Align;
import dev.kiln.pack.Key;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextTest {
    private static final Key<Font> FIELD = Font.KIND.key("sans.ttf");
    private static final Key<Font> BITMAP = Font.KIND.key("sans.ttf#small");
    private static Bakery bakery;

    @RegisterExtension
    final Easel easel = new Easel();

    @BeforeAll
    static void bake(@TempDir Path folder) {
        bakery = new Bakery(folder).toml("""
                builtin = ["sans.ttf"]
                [[rule]]
                match = "sans.ttf"
                font.ranges = []
                font.characters = "To Hxyg WAVE إلى"
                font.variants.small = { mode = "bitmap", size = 20, antialias = true, page-size = 64 }
                """ + Pictures.ATLAS);
        bakery.put("sprites/gem.png", Pictures.png(8, 8, (x, y) -> 0xFF00FF00));
    }

    private static GdxAssets assets(Alpha alpha) {
        return new GdxAssets(bakery.pack(), alpha);
    }

    @ParameterizedTest
    @EnumSource
    void shapedTextFillsTheFontsOutlines(Alpha alpha) throws Exception {
        GdxFont font = assets(alpha).font(FIELD);
        TextLayout arabic = new TextLayout().wrap(200).set(font.get(), "إلى", 64);
        Shot shot = easel.draw(batch -> {
            if (alpha == Alpha.PREMULTIPLIED) {
                batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
            }
            font.draw(batch, "To Hy", 10, SIDE - 10, 64);
            font.draw(batch, arabic, 10, SIDE - 120);
        });
        shot.expectText("To Hy", 64, 10, 10, SKY);
        shot.expectText("إلى", 64, 210, 120, SKY);
    }

    @Test
    void edgesStaySharpInWorldUnitsAndAfterALostContext() throws Exception {
        GdxFont font = assets(Alpha.STRAIGHT).font(FIELD);
        easel.draw(batch -> font.draw(batch, "To", 0, 0, 1));
        easel.loseContext();
        Shot shot = easel.draw(batch -> {
            batch.setProjectionMatrix(new Matrix4().setToOrtho2D(0, 0, 4, 4));
            font.draw(batch, "To", 0, 4, 2);
        });
        shot.expectText("To", 128, 0, 0, SKY);
    }

    @Test
    void richTextHasItsColoursFontsAndSpritesAndLeavesTheBatchAsItWas() {
        GdxAssets assets = assets(Alpha.STRAIGHT);
        RichText text = new RichText()
                .color("red", 0xFF0000FF)
                .font("small", assets.font(BITMAP))
                .sprite("gem", () -> assets.get(Sprite.KIND.key("sprites/gem.png")))
                .markup("[red]H[/][gem][small]H[/]");
        Shot shot = easel.draw(batch -> {
            var shader = batch.getShader();
            batch.setColor(Color.YELLOW);
            assets.font(FIELD).draw(batch, text, 0, SIDE, 80);
            assertThat(batch.getShader()).isSameAs(shader);
            assertThat(batch.getColor()).isEqualTo(Color.YELLOW);
        });
        int[] row = Arrays.copyOfRange(shot.pixels(), 60 * SIDE, 61 * SIDE);
        assertThat(Arrays.stream(row).map(rgb -> rgb & 0xF0F0F0).toArray())
                .containsSubsequence(0xF00000, 0x00F000, 0xF0F000);
    }

    /** libGDX starts a line at the ink of its first letter, and hangs it from the top of the capitals. */
    @Test
    void aLabelDrawsABitmapFontAsKilnsLayoutDoes() {
        GdxAssets assets = assets(Alpha.STRAIGHT);
        BitmapFont font = assets.bitmapFont(BITMAP);
        assertThat(font.getRegions().size).isGreaterThan(1);
        assertThat(font.getData().getGlyph('A').getKerning('V')).isNegative();
        String text = "Hx WAVE\nHyg To";
        Skin skin = new Skin();
        skin.add("body", font);
        Label label = new Label(text, skin, "body", Color.WHITE);
        label.setPosition(20, 100);
        float top = 100 + label.getHeight() + font.getDescent() + font.getAscent();
        float left = 20 - font.getData().getGlyph('H').xoffset;

        Shot own = easel.draw(batch -> assets.font(BITMAP).draw(batch, text, left, top, 20));
        assertThat(Easel.difference(easel.draw(batch -> label.draw(batch, 1)), own))
                .isZero();
        assertThat(font.getCapHeight()).isEqualTo(font.getData().getGlyph('H').height);
    }

    @Test
    void anImportedFontWrapsAndDrawsAsLibgdxsOwn(@TempDir Path folder) {
        Bakery importer = new Bakery(folder).toml("[[rule]]\nmatch = '*.fnt'\nkind = 'font'");
        for (String name : new String[] {"lsans-15.fnt", "lsans-15.png"}) {
            importer.put(
                    name, Gdx.files.classpath("com/badlogic/gdx/utils/" + name).readBytes());
        }
        BitmapFont imported = new GdxAssets(importer.pack()).bitmapFont(Font.KIND.key("lsans-15.fnt"));
        assertThat(Easel.difference(paragraph(imported), paragraph(new BitmapFont())))
                .isLessThanOrEqualTo(2);
    }

    private Shot paragraph(BitmapFont font) {
        String text = "AVATAR: To Wavy quay, 117 jolly pixels fly by. Élan!";
        Label label = new Label(text, new Label.LabelStyle(font, Color.WHITE));
        return easel.draw(batch -> {
            font.draw(batch, text, 10, 200, 150, Align.center, true);
            label.draw(batch, 1);
        });
    }

    @Test
    void aBitmapFontDrawsBoxesAndNeverUnjoinedLetters() {
        GdxAssets assets = assets(Alpha.STRAIGHT);
        BitmapFont font = assets.bitmapFont(BITMAP);
        assertThat(assets.get(BITMAP).has('ل')).isTrue();
        Shot arabic = easel.draw(batch -> font.draw(batch, "إلى", 10, 100));
        assertThat(Easel.difference(arabic, easel.draw(batch -> font.draw(batch, "日本語", 10, 100))))
                .isZero();
        assertThatThrownBy(() -> assets.bitmapFont(FIELD))
                .hasMessageContainingAll("sans.ttf", "font.mode = \"bitmap\"");
    }
}
