package dev.kiln.desktop;

import static dev.kiln.pack.shader.DescriptorKind.COMBINED_IMAGE_SAMPLER;
import static dev.kiln.pack.shader.DescriptorKind.SAMPLED_IMAGE;
import static dev.kiln.pack.shader.DescriptorKind.SAMPLER;
import static dev.kiln.pack.shader.DescriptorKind.STORAGE_BUFFER;
import static dev.kiln.pack.shader.DescriptorKind.STORAGE_IMAGE;
import static dev.kiln.pack.shader.DescriptorKind.UNIFORM_BUFFER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kiln.core.testing.Easel;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.ImageShape;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.engine.inspect.Exporters;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads all of the {@link Released} pack but its levels. */
class ReleasedPackTest {
    private final Pack pack = Released.pack("game.kpak");

    @Test
    void itIsSoundAndHoldsEveryKind() {
        pack.verify();
        assertThat(pack.contentHash()).startsWith("47e37e8325ef");
        assertThat(pack.targets()).hasSize(6);
        assertThat(pack.entries())
                .hasSize(46)
                .extracting(Entry::kind)
                .containsOnly(
                        "raw",
                        "shader",
                        "texture",
                        "sprite",
                        "animation",
                        "atlas",
                        "font",
                        "strings",
                        "sound",
                        "level",
                        "archetype");
        new Exporters().verify(pack);
    }

    @Test
    void rawFilesAreSharedEmptyOrDeflated() {
        assertThat(get(Raw.KIND, "notes.txt").text()).isEqualTo("Kept as it is.\n");
        assertThat(get(Raw.KIND, "copy.txt").text()).isEqualTo("Kept as it is.\n");
        assertThat(get(Raw.KIND, "empty.bin").size()).isZero();
        assertThat(get(Raw.KIND, "deflated.txt").text()).isEqualTo("again and ".repeat(100));
        assertThat(pack.entry("deflated.txt").storedSize()).isLessThan(100);
    }

    @Test
    void itsPatchAddsChangesAndRemoves() {
        Pack patch = Released.pack("patch.kpak");
        patch.verify();
        try (Easel easel = Easels.of(pack)) {
            easel.assets.mount(patch);
            assertThat(easel.assets.load(Raw.KIND, "added.txt").get().text()).isEqualTo("New.\n");
            assertThat(easel.assets.load(Raw.KIND, "notes.txt").get().text()).isEqualTo("Patched.\n");
            assertThat(easel.assets.contains("copy.txt")).isFalse();
        }
    }

    @Test
    void aTextureHasEveryFormatAndLevel() {
        Texture all = get(Texture.KIND, "formats/all.png");
        assertThat(all.formats())
                .map(TextureFormat::name)
                .containsExactly("BC1", "BC3", "BC7", "ETC1", "ETC2", "ASTC", "RGBA8");
        assertThat(all)
                .extracting(Texture::levels, Texture::maxLevel, Texture::filter, Texture::wrap, Texture::isOpaque)
                .containsExactly(4, 3, Filter.LINEAR, Wrap.MIRROR, true);
        assertThat(all.formats())
                .map(format -> all.level(format, 0).remaining())
                .containsExactly(32, 64, 64, 32, 64, 64, 256);
        assertThat(texels(all, 2)).containsExactly(Released.COLORS);
    }

    @Test
    void colourIsPremultipliedAndDataIsNot() {
        Texture glass = get(Texture.KIND, "glass.png");
        assertThat(texels(glass, 0)).hasSize(16).containsOnly(0x64321980);
        assertThat(glass)
                .extracting(
                        Texture::isPremultiplied, Texture::isOpaque, Texture::isData, Texture::filter, Texture::wrap)
                .containsExactly(true, false, false, Filter.NEAREST, Wrap.CLAMP);

        Texture shrunk = get(Texture.KIND, "data.png");
        assertThat(texels(shrunk, 0)).hasSize(8).containsOnly(0xC8643280);
        assertThat(shrunk)
                .extracting(
                        Texture::isPremultiplied,
                        Texture::isData,
                        Texture::wrap,
                        Texture::originalWidth,
                        Texture::originalHeight)
                .containsExactly(false, true, Wrap.REPEAT, 8, 4);
    }

    @Test
    void anAtlasHoldsTrimmedAndRotatedSprites() {
        Atlas atlas = get(Atlas.KIND, "shapes");
        assertThat(atlas.pages()).map(Key::name).containsExactly("shapes@page0");
        List<SpriteFrame> frames =
                atlas.sprites().stream().map(key -> pack.get(key).frame()).toList();
        assertThat(frames)
                .extracting(
                        SpriteFrame::width,
                        SpriteFrame::height,
                        SpriteFrame::trimLeft,
                        SpriteFrame::trimTop,
                        SpriteFrame::trimmedWidth,
                        SpriteFrame::trimmedHeight,
                        SpriteFrame::pivotX,
                        SpriteFrame::pivotY)
                .containsExactly(tuple(8, 28, 1, 2, 3, 24, 0f, 0f), tuple(28, 8, 2, 1, 24, 4, 7f, 4f));
        assertThat(frames).map(SpriteFrame::isRotated).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void spritesHaveSlicesBordersAndAnimations() {
        assertThat(get(Sprite.KIND, "hero.aseprite").slices())
                .extracting(
                        Slice::name,
                        Slice::firstFrame,
                        Slice::x,
                        Slice::y,
                        Slice::width,
                        Slice::height,
                        Slice::pivotX,
                        Slice::pivotY)
                .containsExactly(tuple("hand", 0, 1, 0, 2, 3, 2, 2), tuple("hand", 2, 0, 1, 3, 2, 1, 2));
        NinePatch panel = get(Sprite.KIND, "panel.png").ninePatch().orElseThrow();
        assertThat(List.of(panel.borders(), panel.padding()))
                .extracting(
                        NinePatch.Insets::left,
                        NinePatch.Insets::top,
                        NinePatch.Insets::right,
                        NinePatch.Insets::bottom)
                .containsOnly(tuple(1, 2, 3, 4));

        Animation sway = get(Animation.KIND, "hero.aseprite#sway");
        assertThat(sway.frames())
                .extracting(SpriteFrame::index, SpriteFrame::milliseconds)
                .containsExactly(tuple(0, 100), tuple(1, 200), tuple(2, 300), tuple(1, 200));
        assertThat(sway.loops()).isTrue();
        assertThat(get(Animation.KIND, "hero.aseprite#twice"))
                .extracting(Animation::loops, Animation::duration)
                .containsExactly(false, 1.0);
    }

    /** Blocks has 1,024 units to the em. Its L is 768 wide and its I 512, and that pair is kerned by -64. */
    @Test
    void fontsKeepTheirMetricsAndKerning() {
        Font blocks = get(Font.KIND, "blocks.ttf");
        assertThat(blocks)
                .extracting(
                        Font::typeface, Font::mode, Font::texelsPerEm, Font::ascent, Font::descent, Font::lineHeight)
                .containsExactly("Blocks Regular", Font.Mode.MSDF, 32f, 0.75f, 0.25f, 1.125f);
        assertThat(blocks.codePoints()).contains((int) 'I', (int) 'L');
        assertThat(new TextLayout().set(blocks, "IL", 1024).width()).isEqualTo(512 + 768);
        assertThat(new TextLayout().set(blocks, "LI", 1024).width()).isEqualTo(768 - 64 + 512);
        assertThat(get(Font.KIND, "pixel.bdf"))
                .extracting(Font::mode, Font::texelsPerEm)
                .containsExactly(Font.Mode.BITMAP, 4f);
    }

    @Test
    void stringsLeadToTheirTranslations() {
        Strings english = get(Strings.KIND, "text/ui.properties");
        assertThat(english.keys()).map(english::get).containsExactly("Play", "Kiln");
        assertThat(english.locales()).containsExactly(Locale.ROOT, Locale.FRENCH);
        Strings french = pack.get(english.translation(Locale.CANADA_FRENCH));
        assertThat(french.locale()).isEqualTo(Locale.FRENCH);
        assertThat(french.get("play")).isEqualTo("Démarrer");
    }

    @Test
    void pcmIsExact() {
        Sound ramps = get(Sound.KIND, "pcm.wav");
        assertThat(ramps)
                .extracting(Sound::format, Sound::channels, Sound::rate, Sound::frames, Sound::hasLoop)
                .containsExactly(Sound.Format.PCM16, 2, 48_000, 100, false);
        for (int frame = 0; frame < 100; frame++) {
            assertThat(ramps.samples().get(2 * frame)).isEqualTo((short) (100 * frame));
            assertThat(ramps.samples().get(2 * frame + 1)).isEqualTo((short) -frame);
        }
    }

    /** Each channel is a sine at a quarter of full scale. */
    @ParameterizedTest
    @CsvSource({
        "opus.wav, OPUS, 48000, 24000, 4800, 19200, 440, 660",
        "vorbis.ogg, VORBIS, 8000, 84000, 0, 84000, 220, 220"
    })
    void compressedSoundPlaysFromItsStartAndAfterASeek(
            String name, Sound.Format format, int rate, int frames, int loopStart, int loopEnd, int left, int right) {
        Sound sound = get(Sound.KIND, name);
        assertThat(sound)
                .extracting(Sound::format, Sound::rate, Sound::frames, Sound::loopStart, Sound::loopEnd)
                .containsExactly(format, rate, frames, loopStart, loopEnd);
        Released.assertPlaysSines(sound, left, right);
    }

    @Test
    void aFragmentStageIsReflectedForEveryVariantAndTarget() {
        Shader shader = get(Shader.KIND, "quad.frag");
        assertThat(shader.keywords()).containsExactly("SWAP");
        assertThat(shader.targets()).hasSize(6);
        for (Shader variant : shader.variants()) {
            for (Target target : variant.targets()) {
                Reflection reflection = variant.code(target).reflection();
                assertThat(reflection.stage()).isEqualTo(Stage.FRAGMENT);
                assertThat(reflection.bindings())
                        .extracting(Binding::name, Binding::set, Binding::binding, Binding::kind, Binding::shape)
                        .containsExactly(
                                tuple("Lights", 0, 0, UNIFORM_BUFFER, ImageShape.NONE),
                                tuple("picture", 0, 1, COMBINED_IMAGE_SAMPLER, ImageShape.FLAT_2D),
                                tuple("glass", 1, 0, SAMPLED_IMAGE, ImageShape.FLAT_2D),
                                tuple("nearest", 1, 1, SAMPLER, ImageShape.NONE));
                List<Member> members =
                        reflection.bindings().get(0).block().orElseThrow().members();
                assertThat(members)
                        .extracting(
                                Member::name,
                                Member::offset,
                                Member::arrayLength,
                                Member::arrayStride,
                                Member::matrixStride,
                                Member::rowMajor)
                        .containsExactly(tuple("turn", 0, 0, 0, 16, true), tuple("lights", 32, 2, 16, 0, false));
                assertThat(members.get(1).members())
                        .extracting(Member::name, Member::offset, member -> member.type()
                                .toString())
                        .containsExactly(tuple("color", 0, "vec3"), tuple("quarters", 12, "int"));
                assertThat(reflection.constants())
                        .extracting(
                                SpecializationConstant::name,
                                SpecializationConstant::id,
                                SpecializationConstant::defaultBits)
                        .containsExactly(tuple("GAIN", 3, (long) Float.floatToIntBits(1)));
            }
        }
    }

    @Test
    void vertexAndComputeStagesAreReflected() {
        assertThat(get(Shader.KIND, "quad.vert")
                        .code(Target.GLES20)
                        .reflection()
                        .pushConstants()
                        .orElseThrow())
                .extracting(Block::name, Block::size)
                .containsExactly("Place", 16);

        ShaderCode stored = get(Shader.KIND, "stored.vert").code(Target.GLES32);
        assertThat(get(Shader.KIND, "stored.frag")
                        .code(Target.GLES32)
                        .reflection()
                        .inputs())
                .extracting(Variable::name, Variable::location, Variable::interpolation)
                .containsExactly(tuple("tint", 1, Variable.Interpolation.FLAT));
        assertThat(stored.glResources()).map(GlResource::kind).containsExactly(GlResource.Kind.STORAGE_BLOCK);
        assertThat(stored.withoutVertexStorageBlocks().glResources())
                .map(GlResource::kind)
                .containsExactly(GlResource.Kind.STORAGE_TEXTURE);

        Shader compute = get(Shader.KIND, "fill.comp");
        assertThat(compute.targets()).containsOnly(Target.VULKAN, Target.GL43, Target.GLES32);
        Reflection fill = compute.code(Target.VULKAN).reflection();
        assertThat(fill.workgroupSize())
                .extracting(Reflection.WorkgroupSize::x, Reflection.WorkgroupSize::y, Reflection.WorkgroupSize::z)
                .containsExactly(4, 2, 1);
        assertThat(fill.bindings())
                .extracting(Binding::kind, Binding::written)
                .containsExactly(tuple(STORAGE_BUFFER, true), tuple(STORAGE_IMAGE, true));
        assertThat(fill.capabilities()).as("SPIR-V's capability Shader").containsExactly(1);
    }

    private <T> T get(Kind<T> kind, String name) {
        return pack.get(kind.key(name));
    }

    private static int[] texels(Texture texture, int level) {
        IntBuffer stored = texture.level(TextureFormat.RGBA8, level)
                .order(ByteOrder.BIG_ENDIAN)
                .asIntBuffer();
        int[] texels = new int[stored.remaining()];
        stored.get(texels);
        return texels;
    }
}
