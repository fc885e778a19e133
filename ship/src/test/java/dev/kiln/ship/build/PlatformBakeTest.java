package dev.kiln.ship.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Pack;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.TextureFiles;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformBakeTest {
    private static final String SHADER = """
            #version 450
            layout(set = 0, binding = 0) uniform Look {
            #ifdef SHIPPED
                float glow;
            #endif
                vec4 tint;
            } look;
            layout(location = 0) out vec4 color;
            void main() { color = look.tint; }
            """;

    private Bakery game;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new Bakery(folder.resolve("a \"game\""))
                .cached()
                .put("flat.frag", SHADER)
                .put(
                        "wall.svg",
                        "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' height='8'/></svg>");
    }

    @ParameterizedTest
    @CsvSource({
        "WEB, gles30 gles20, astc bc7 etc2 rgba8",
        "ANDROID, gles32 gles30 gles20, astc etc2 rgba8",
        "LINUX_X64, vulkan gl43 gl33, bc7 rgba8",
        "WINDOWS_X64, vulkan gl43 gl33, bc7 rgba8",
        "MACOS_ARM64, vulkan gl33, astc bc7 rgba8",
        "MACOS_X64, vulkan gl33, bc7 rgba8"
    })
    void aPackHasWhatTheReleaseProfileListsAndThePlatformCanUse(Platform platform, String targets, String formats)
            throws Exception {
        game.toml("""
                java.package = "com.example"
                shader.targets = ["vulkan", "gl43", "gl33", "gles32", "gles30", "gles20"]
                [[profile.release.rule]]
                match = "*.svg"
                texture.format = ["astc", "bc7", "etc2", "rgba8"]
                """);
        assertThat(game.bake().succeeded()).isTrue();
        try (Pack pack = Pack.open(bake(platform).packs().get(0))) {
            assertThat(words(pack.targets())).isEqualTo(targets);
            assertThat(words(pack.get(Texture.KIND.key("wall.svg")).formats())).isEqualTo(formats);
        }
        assertThat(game.pack().targets()).as("the ordinary pack's").hasSize(6);
    }

    @Test
    void aGameWithNoSettingsGetsTheUsualTargetsThatFitAndLikePlatformsShareTheCache() throws Exception {
        BakeResult linux = bake(Platform.LINUX_X64);
        assertThat(words(Pack.open(linux.packs().get(0)).targets())).isEqualTo("vulkan gl43 gl33");
        assertThat(bake(Platform.WINDOWS_X64).baked()).isZero();
        assertThat(words(Pack.open(bake(Platform.WEB).packs().get(0)).targets()))
                .isEqualTo("gles30");
    }

    @Test
    void packsAreCompactUnlessTheSettingsSayOtherwiseButAGameWithItsOwnAudioKeepsSamples() throws Exception {
        game.put("coin.wav", Waves.wave(48_000, Waves.music(1, 9000)));
        Library core = new Library("kiln-core", game.folder());

        Pack shipped = Pack.open(bake(Platform.WEB, core).packs().get(0));
        assertThat(shipped.entry("wall.svg").storedSize()).isLessThan(8 * 8 * 4);
        assertThat(shipped.get(Sound.KIND.key("coin.wav")).format()).isEqualTo(Sound.Format.OPUS);

        Pack ownAudio = Pack.open(bake(Platform.LINUX_X64).packs().get(0));
        assertThat(ownAudio.get(Sound.KIND.key("coin.wav")).format()).isEqualTo(Sound.Format.PCM16);

        game.toml("pack.compression = 'none'\nsound.format = 'auto'");
        assertThat(Pack.open(bake(Platform.ANDROID, core).packs().get(0)).entries())
                .filteredOn(entry -> entry.name().matches("coin.wav|wall.svg"))
                .map(entry -> entry.storedSize() > (entry.is(Sound.KIND) ? 2 * 9000 : 8 * 8 * 4))
                .containsExactly(true, true);
    }

    @Test
    void aPlatformThatCouldDrawNothingIsRefused() throws Exception {
        game.toml("shader.targets = ['vulkan', 'gles32']\ntexture.format = 'bc7'");
        assertThatThrownBy(() -> bake(Platform.WEB))
                .hasMessage("shader.targets has nothing that web can use; add one of gles30, gles20");
        assertThat(bake(Platform.ANDROID).diagnostics())
                .singleElement()
                .extracting(fault -> fault.format(game.folder()))
                .asString()
                .contains("wall.svg: error: texture.format has nothing that android can use; add one of rgba8");
    }

    @Test
    void aFilesOwnBlocksAreRefusedWhereThePlatformLacksThemUntilAnotherFormatIsListed() throws Exception {
        String rule = "[[rule]]\nmatch = '*.dds'\nkind = 'texture'\n";
        game.toml(rule).put("bumps.dds", TextureFiles.dds("ATI2", 4, 4, 0, 1, new byte[16]));
        assertThat(bake(Platform.LINUX_X64).succeeded()).isTrue();
        assertThatThrownBy(() -> bake(Platform.ANDROID))
                .hasMessageContainingAll("bumps.dds", "bc5", "android", "texture.format");
        assertThatThrownBy(() -> bake(Platform.WEB)).hasMessageContainingAll("bumps.dds", "many browsers");

        game.toml(rule + "texture.format = ['bc5', 'rg8']");
        assertThat(bake(Platform.WEB).succeeded()).isTrue();
        try (Pack pack = Pack.open(bake(Platform.ANDROID).packs().get(0))) {
            assertThat(words(pack.get(Texture.KIND.key("bumps.dds")).formats())).isEqualTo("rg8");
        }
    }

    @Test
    void aProfileThatLaysABlockOutAnewIsRefusedUntilTheGameIsCompiledWithIt() throws Exception {
        game.toml("java.package = 'com.example'\nprofile.release.shader.defines = { SHIPPED = 1 }")
                .bake();
        assertThatThrownBy(() -> bake(Platform.WEB)).hasMessageContainingAll("FlatFrag.java", "-Dkiln.profile=release");

        game.with(request -> request.profile("release")).bake();
        assertThat(bake(Platform.WEB).succeeded()).isTrue();
    }

    private BakeResult bake(Platform platform, Library... libraries) throws IOException, ShipException {
        BakeRequest request = game.request();
        PlatformBake bake = new PlatformBake(request, platform, game.folder().resolve("target"), List.of(libraries));
        BakeResult result = Pipeline.bake(request);
        bake.check(result);
        return result;
    }

    private static String words(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Values::word).collect(Collectors.joining(" "));
    }
}
