package dev.kiln.gdx;

import static dev.kiln.gdx.Easel.SIDE;
import static dev.kiln.gdx.Easel.SKY;
import static dev.kiln.gdx.Pictures.noise;
import static dev.kiln.gdx.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kiln.pack.Key;
import dev.kiln.pack.PackException;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Shot;
import dev.kiln.testing.TextureFiles;
import java.io.File;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureTest {
    private static final Key<dev.kiln.pack.texture.Texture> PICTURE = dev.kiln.pack.texture.Texture.KIND.key("a.png");

    @RegisterExtension
    final Easel easel = new Easel();

    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).put("a.png", noise(40, 30, 2, 1));
    }

    private Texture texture() {
        return new GdxAssets(bakery.pack()).texture(PICTURE);
    }

    private Shot drawn(Texture texture) {
        return easel.draw(batch -> batch.draw(texture, 0, SIDE - texture.getHeight()));
    }

    @ParameterizedTest
    @CsvSource({"true, STRAIGHT", "false, STRAIGHT", "true, PREMULTIPLIED", "false, PREMULTIPLIED"})
    void aBatchDrawsTheSourceHoweverItWasBaked(boolean premultiply, Alpha alpha) throws Exception {
        Texture texture =
                new GdxAssets(bakery.set("texture.premultiply=" + premultiply).pack(), alpha).texture(PICTURE);
        Shot shot = easel.draw(batch -> {
            if (alpha == Alpha.PREMULTIPLIED) {
                batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
            }
            batch.draw(texture, 0, SIDE - 30);
        });
        shot.expectPicture(bakery.source("a.png"), 0, 0, SKY);
    }

    @Test
    void anEnlargedEdgeHasNoDarkRim() {
        bakery.put("a.png", png(4, 4, (x, y) -> x == 1 && y == 1 ? 0xFF000000 | SKY : x + y == 6 ? -1 : 0));
        Texture texture = texture();
        Shot shot = easel.draw(batch -> batch.draw(texture, 0, SIDE - 64, 64, 64));
        assertThat(shot.rgb(60, 60)).isEqualTo(0xFFFFFF);
        for (int y = 0; y < 24; y++) {
            for (int x = 0; x < 24; x++) {
                assertThat(shot.rgb(x, y) & 0xFF).isBetween(0xCB, 0xCD);
            }
        }
    }

    @Test
    void filterAndWrapAreAsBaked() throws Exception {
        bakery.put("a.png", noise(32, 32, 0, 1)).set("texture.filter=nearest", "texture.wrap=repeat");
        Texture texture = texture();
        assertThat(texture.getMagFilter()).isEqualTo(Texture.TextureFilter.Nearest);
        easel.draw(batch -> batch.draw(texture, 0, SIDE - 64, 0, 0, 64, 64))
                .expectPicture(bakery.source("a.png"), 32, 32, SKY);
    }

    /** Kiln's levels are means in linear light, where the driver's own would be 128. */
    @Test
    void theBakedMipmapsAreSampled() {
        bakery.put("a.png", png(32, 32, (x, y) -> (x + y) % 2 == 0 ? -1 : 0xFF000000))
                .set("texture.mipmaps=true");
        Texture texture = texture();
        assertThat(easel.draw(batch -> batch.draw(texture, 0, SIDE - 8, 8, 8)).rgb(4, 4))
                .isEqualTo(0xBCBCBC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bc1", "bc3", "bc7", "etc1", "etc2", "astc"})
    void blocksGoToTheDriverAsTheyAre(String format) {
        bakery.put("a.png", png(10, 6, (x, y) -> x < 4 ? 0xFFE02010 : 0xFF20E040))
                .set("texture.format=" + format);
        Shot blocks = drawn(texture());
        bakery.set("texture.format=rgba8");
        assertThat(Easel.difference(blocks, drawn(texture()))).isLessThan(12);
    }

    @Test
    void theFirstFormatThatTheDeviceHasIsTaken() {
        bakery.set("texture.premultiply=false", "texture.format=[\"bc7\", \"etc2\", \"rgba8\"]");
        easel.hidden.addAll(List.of("GL_ARB_texture_compression_bptc", "GL_EXT_texture_compression_bptc"));
        List<Object> formats = new ArrayList<>();
        spy((gl, method, arguments) -> {
            if (method.getName().endsWith("TexImage2D")) {
                formats.add(arguments[2]);
            }
            return null;
        });
        texture();
        assertThat(formats).containsExactly(0x9278);

        bakery.set("texture.format=bc7");
        assertThatThrownBy(this::texture).hasMessageContainingAll("a.png", "[bc7]", "texture.format");
    }

    @Test
    void premultipliedBlocksGiveWayToTexelsOrAreRefused() throws Exception {
        bakery.set("texture.format=[\"bc3\", \"rgba8\"]");
        drawn(texture()).expectPicture(bakery.source("a.png"), 0, 0, SKY);

        bakery.set("texture.format=bc3");
        assertThatThrownBy(this::texture)
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll("a.png", "premultiplied", "texture.premultiply = false");
    }

    /** Each block is red. The last row of the second and third is transparent. */
    @ParameterizedTest
    @CsvSource({"DXT1, e00700f855555555", "DXT1, e00700f8555555ff", "DXT3, ffffffffffff000000f8e00700000000"})
    void aDdsFileDrawsFromItsOwnBlocks(String code, String block) {
        bakery.toml("[[rule]]\nmatch = '*.dds'\nkind = 'texture'")
                .put("a.dds", TextureFiles.dds(code, 4, 4, 0, 1, HexFormat.of().parseHex(block)));
        Shot shot = drawn(new GdxAssets(bakery.pack()).texture(dev.kiln.pack.texture.Texture.KIND.key("a.dds")));
        assertThat(shot.rgb(1, 1)).isEqualTo(0xFF0000);
        assertThat(shot.rgb(1, 3)).isEqualTo(block.endsWith("55") ? 0xFF0000 : SKY);
    }

    @Test
    void aFormatForShadersIsRefusedByName() {
        bakery.set("shader.targets=gl33", "texture.format=rgba16f");
        assertThatThrownBy(this::texture).hasMessageContainingAll("a.png", "[rgba16f]", "libGDX gets only [rgba8");
    }

    @Test
    void aCubeOrAnSrgbTextureIsRefused() {
        bakery.set("texture.shape=cube");
        assertThatThrownBy(this::texture).hasMessageContainingAll("a.png", "texture.shape");
        bakery.set("texture.shape=flat", "texture.srgb=true");
        assertThatThrownBy(this::texture).hasMessageContainingAll("a.png", "texture.srgb");
    }

    @Test
    void whatEs2WouldSampleAsBlackIsRefused() {
        bakery.set("shader.targets=gl33", "texture.wrap=repeat");
        easel.hidden.add("GL_OES_texture_npot");
        spy((gl, method, arguments) -> method.getName().equals("glGetString") && arguments[0].equals(GL20.GL_VERSION)
                ? "OpenGL ES 2.0"
                : null);
        assertThatThrownBy(this::texture).hasMessageContainingAll("a.png", "powers of two", "gles20");
    }

    /** Shows each GL call to a handler, and makes it unless the handler answers. */
    private static void spy(InvocationHandler handler) {
        GL20 real = Gdx.gl;
        Gdx.gl = Easel.stand(GL20.class, (gl, method, arguments) -> {
            Object answer = handler.invoke(gl, method, arguments);
            return answer != null ? answer : method.invoke(real, arguments);
        });
    }

    @Test
    void aTextureSurvivesALostContext() throws Exception {
        Texture texture = texture();
        easel.loseContext();
        drawn(texture).expectPicture(bakery.source("a.png"), 0, 0, SKY);
    }

    @Test
    void aKeyGivesOneTextureUntilThatIsDisposedOf() throws Exception {
        GdxAssets assets = new GdxAssets(bakery.pack());
        Texture first = assets.texture(PICTURE);
        assertThat(assets.texture(PICTURE)).isSameAs(first);
        first.dispose();
        drawn(assets.texture(PICTURE)).expectPicture(bakery.source("a.png"), 0, 0, SKY);

        assets.dispose();
        assertThat(Texture.getNumManagedTextures()).isZero();
        assertThatThrownBy(() -> assets.texture(PICTURE)).hasMessageContaining("closed");
    }

    @Test
    void aPackOpensFromAFileHandle() throws Exception {
        bakery.pack();
        FileHandle file = Gdx.files.absolute(bakery.packFile().toString());
        for (FileHandle handle : List.of(file, new ApkAsset(file, false), new ApkAsset(file, true))) {
            GdxAssets assets = new GdxAssets(handle);
            drawn(assets.texture(PICTURE)).expectPicture(bakery.source("a.png"), 0, 0, SKY);
            assets.dispose();
        }
        assertThatThrownBy(() -> new GdxAssets(Gdx.files.internal("none.kpak")))
                .hasMessageContainingAll("none.kpak", "no such file");
    }

    /** Behaves as Android's handle does: it is no file and no resource, and maps only what is not compressed. */
    private static final class ApkAsset extends FileHandle {
        private final FileHandle content;
        private final boolean compressed;

        ApkAsset(FileHandle content, boolean compressed) {
            super(new File("game.kpak"), FileType.Internal);
            this.content = content;
            this.compressed = compressed;
        }

        @Override
        public boolean exists() {
            return true;
        }

        @Override
        public InputStream read() {
            assertThat(compressed).as("needing to be read").isTrue();
            return content.read();
        }

        @Override
        public ByteBuffer map() {
            if (compressed) {
                throw new GdxRuntimeException("This file can not be opened as a file descriptor");
            }
            return content.map();
        }
    }
}
