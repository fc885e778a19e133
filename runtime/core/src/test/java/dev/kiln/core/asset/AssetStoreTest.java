package dev.kiln.core.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.*;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.prepared.PreparedTexture;
import dev.kiln.core.testing.HandPack;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.TextureFiles;
import dev.kiln.testing.Waves;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AssetStoreTest {
    /** A game's own kind: the names of other lists, apart by spaces. */
    private static final Kind<String> LIST = new Kind<>(
            "list", 1, String.class, entry -> UTF_8.decode(entry.bytes()).toString());

    private final Device device = NullPlatform.device(DeviceOptions.defaults().backend(Target.GLES30));
    private final AssetStore assets = new AssetStore(device);

    @AfterEach
    void closingLeavesNothingOnTheGpu() {
        assets.close();
        assertThat(assets.count()).isZero();
        assertThat(device.count(Counter.HANDLES)).isZero();
    }

    private static Pack notes(String name, String... namesAndTexts) {
        HandPack pack = new HandPack();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            pack.put(namesAndTexts[i], "raw", namesAndTexts[i + 1]);
        }
        return pack.pack(name);
    }

    @Test
    void aModMayReuseAnAtlasNameOnlyToReplaceAllItsSprites(@TempDir Path folder) {
        assets.mount(atlas(folder.resolve("game"), "sprites", "a.png", "b.png"));

        assertThatExceptionOfType(PackException.class)
                .isThrownBy(() -> assets.mount(atlas(folder.resolve("part"), "sprites", "a.png")))
                .withMessageContainingAll("atlas 'sprites'", "lacks 'b.png'", "another atlas.name");
        assets.mount(atlas(folder.resolve("own"), "mod", "a.png"));
        assets.mount(atlas(folder.resolve("whole"), "sprites", "a.png", "b.png", "c.png"));
        assertThat(assets.names(Sprite.KIND)).containsExactly("a.png", "b.png", "c.png");
    }

    @Test
    void aCompactPackLoadsAsSamplesAndAsTexturesThatKeepTheirOwnTexels(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder)
                .set("pack.compression=compact", "sound.format=compact")
                .put("white.png", Samples.png(32, 32, (x, y) -> -1))
                .put("red.png", Samples.png(32, 16, (x, y) -> 0xFF0000FF))
                .put("now.wav", Waves.wave(48_000, Waves.music(1, 5000)))
                .put("later.wav", Waves.wave(48_000, Waves.music(2, 5000)));
        try (AssetStore game = new AssetStore(device, new NullPlatform(1, 1), OpusDecoder::plain)) {
            game.mount(bakery.pack());
            Asset<Texture> white = game.load(Texture.KIND.key("white.png"));
            Asset<Texture> red = game.load(Texture.KIND.key("red.png"));
            Asset<Sound> later = game.loadLater(Sound.KIND.key("later.wav"));
            game.update();

            assertThat(white.get().level(TextureFormat.RGBA8, 0).getInt(0)).isEqualTo(-1);
            assertThat(red.get().level(TextureFormat.RGBA8, 0).getInt(0)).isEqualTo(0xFF0000FF);
            assertThat(later.isReady()).isTrue();
            assertThat(List.of(game.load(Sound.KIND.key("now.wav")), later))
                    .map(sound -> sound.get().samples().remaining())
                    .containsExactly(5000, 5000);
        }
    }

    @Test
    void compactTexturesAreInflatedOnlyAFewFramesAheadOfTheirUpload(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder).set("pack.compression=compact");
        IntStream.range(0, 10).forEach(i -> bakery.put(i + ".png", Samples.png(32, 32, (x, y) -> i << 8 | 0xFF)));
        List<Runnable> reads = new ArrayList<>();
        PackHost host = (PackHost) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {PackHost.class}, (self, method, arguments) -> {
                    if (method.getName().equals("inBackground")) {
                        reads.add((Runnable) arguments[0]);
                        ((Runnable) arguments[0]).run();
                    }
                    return null;
                });
        try (AssetStore game = new AssetStore(device, host, null)) {
            game.mount(bakery.pack());
            game.uploadBudget(32 * 32 * 4);
            List<Asset<Texture>> textures = IntStream.range(0, 10)
                    .mapToObj(i -> game.loadLater(Texture.KIND.key(i + ".png")))
                    .toList();
            assertThat(reads).hasSize(4);
            game.update();
            assertThat(reads).hasSize(5);

            textures.subList(1, 7).forEach(game::release);
            IntStream.range(0, 4).forEach(frame -> game.update());
            assertThat(reads).as("none for the two that were released unread").hasSize(8);
            assertThat(game.progress()).isOne();
        }
    }

    @Test
    void aTextureOfLinearLightIsNoPictureForTheCanvas(@TempDir Path folder) {
        byte[] file = TextureFiles.hdr(1, 1, (x, y) -> new double[] {1, 1, 1});
        assets.mount(
                new Bakery(folder).toml("kind = 'texture'").put("a.hdr", file).pack());
        PreparedTexture prepared = assets.load(Texture.KIND, "a.hdr").prepared(PreparedTexture.class);
        assertThatThrownBy(prepared::whole).hasMessageContainingAll("a.hdr", "too dark", "Effect.texture");
    }

    private static Pack atlas(Path folder, String name, String... sprites) {
        Bakery bakery = new Bakery(folder).toml("atlas.name = '" + name + "'");
        Stream.of(sprites).forEach(sprite -> bakery.put(sprite, Samples.png(2, 2, (x, y) -> -1)));
        return bakery.pack();
    }

    private void updateUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Thread.sleep(1);
            assets.update();
        }
    }

    @Test
    void scopesShareAssetsAndTheLastHolderFreesThem() {
        assets.mount(Samples.pack());
        Scope first = assets.scope();
        Scope second = assets.scope();
        Asset<Sprite> only = first.load(Sprite.KIND, "atlas/0.png");
        Asset<Sprite> shared = first.load(Sprite.KIND, "atlas/1.png");
        assertThat(second.load(Sprite.KIND, "atlas/1.png")).isSameAs(shared);
        assertThat(device.count(Counter.HANDLES)).as("one page").isEqualTo(1);

        first.close();
        assertThat(shared.isReady()).isTrue();
        assertThatIllegalStateException().isThrownBy(only::get).withMessageContainingAll("atlas/0.png", "released");
        assertThatIllegalStateException().isThrownBy(() -> first.load(Texture.KIND, "grid.png"));
        second.release(shared);
        assertThat(device.count(Counter.HANDLES)).isZero();
        assertThatIllegalStateException()
                .isThrownBy(() -> second.release(shared))
                .withMessageContaining("more often");
    }

    @Test
    void aWrongNameKindOrThreadIsNamedAndLeavesNothingLoaded() {
        assets.mount(Samples.pack());
        assertThatThrownBy(() -> assets.load(Texture.KIND, "gird.png")).hasMessageContaining("did you mean 'grid.png'");
        assertThatThrownBy(() -> assets.load(Sprite.KIND, "grid.png")).hasMessageContaining("is of kind texture");
        assertThatThrownBy(CompletableFuture.runAsync(() -> assets.load(Texture.KIND, "grid.png"))::join)
                .hasMessageContaining("call loadLater");
        assertThat(assets.count()).isZero();
    }

    @Test
    void aLaterPackOverridesLoadedAssetsUntilItIsUnmounted() {
        assets.mount(notes("game", "a", "plain", "b", "same"));
        Asset<Raw> a = assets.load(Raw.KIND, "a");
        Asset<Raw> b = assets.load(Raw.KIND, "b");
        Pack mod = notes("mod", "a", "modded", "b", "same", "c", "new");
        assets.mount(mod);
        assertThat(List.of(a.get().text(), a.version(), b.version())).isEqualTo(List.of("modded", 1, 0));
        assertThat(assets.names(Raw.KIND)).containsExactly("a", "b", "c");
        assets.unmount(mod);
        assertThat(a.get().text()).isEqualTo("plain");
        assertThat(assets.contains("c")).isFalse();
    }

    @Test
    void aPatchChangesAndRemovesWithinItsBaseAndStaysUnderMods() {
        Pack base = notes("game", "a", "old", "b", "gone", "c", "old");
        assets.mount(base);
        assets.mount(notes("mod", "c", "modded"));
        assets.mount(HandPack.patch(base, notes("next", "a", "new", "c", "new")).pack("patch"));
        assertThat(assets.names(Raw.KIND)).containsExactly("a", "c");
        assertThat(assets.load(Raw.KIND, "a").get().text()).isEqualTo("new");
        assertThat(assets.load(Raw.KIND, "c").get().text()).isEqualTo("modded");
        assertThatThrownBy(() -> assets.load(Raw.KIND, "b")).hasMessageContaining("no asset 'b'");
        assertThatThrownBy(() -> assets.mount(new HandPack().on(base).pack("second")))
                .hasMessageContainingAll("second", "already has the patch");
    }

    @Test
    void aPatchRefusesAnotherBase() {
        assets.mount(notes("game.kpak", "a", "mine"));
        Pack patch =
                new HandPack().on(notes("other", "a", "theirs")).remove("a").pack("fix.kpak");
        assertThatExceptionOfType(PackException.class)
                .isThrownBy(() -> assets.mount(patch))
                .withMessageContainingAll("fix.kpak", "game.kpak", "kiln diff");
        assertThat(assets.contains("a")).isTrue();
    }

    @Test
    void aPackWithoutTheRunningTargetIsRefusedByName(@TempDir Path folder) {
        Pack pack = new Bakery(folder)
                .set("shader.targets=[\"gl33\"]")
                .put("a.frag", "#version 450\nlayout(location = 0) out vec4 c; void main() { c = vec4(1); }")
                .pack();
        assertThatExceptionOfType(PackException.class)
                .isThrownBy(() -> assets.mount(pack))
                .withMessageContainingAll("game.kpak", "[gl33]", "add gles30 to shader.targets");
        try (Player player =
                new Player(new NullPlatform(1, 1), GameOptions.defaults(), List.of(pack), game -> frame -> {})) {
            assertThat(player.game.device().capabilities().backend()).isEqualTo(Target.GL33);
        }
    }

    @Test
    void backgroundLoadingKeepsToTheBudgetAndReportsProgress() throws InterruptedException {
        Pack pack = Samples.pack();
        assets.mount(pack);
        assets.uploadBudget(2L * pack.entry("solid0.png").size());
        Scope level = assets.scope();
        IntStream.range(0, 10).forEach(i -> level.loadLater(Texture.KIND.key("solid" + i + ".png")));
        List<Long> uploaded = new ArrayList<>(List.of(0L));
        updateUntil(() -> {
            long now = device.count(Counter.HANDLES);
            assertThat(now - uploaded.get(uploaded.size() - 1)).isBetween(0L, 2L);
            assertThat(level.progress()).isEqualTo(now / 10f);
            return uploaded.add(now) && level.isReady();
        });
        assertThat(uploaded).startsWith(0L, 0L).endsWith(10L);
    }

    @Test
    void whatABackgroundAssetRefersToWaitsItsTurnUnlessItIsNeeded() throws InterruptedException {
        assets.mount(Samples.pack());
        assets.uploadBudget(1);
        Asset<Sprite> sprite = assets.loadLater(Sprite.KIND.key("atlas/0.png"));
        updateUntil(() -> assets.count() == 2);
        assertThat(sprite.isReady()).isFalse();
        assets.load(sprite.key());
        assertThat(sprite.isReady()).isTrue();

        Asset<Texture> early = assets.loadLater(Texture.KIND.key("grid.png"));
        assertThat(device.describe(assets.image(early)).width()).isEqualTo(8);
        assets.release(assets.loadLater(Texture.KIND.key("checks.png")));
        assets.update();
        assertThat(device.count(Counter.HANDLES)).isEqualTo(2);
    }

    @Test
    void damageFoundInTheBackgroundIsThrownToWhoeverAsks() {
        assets.mount(new HandPack().put("bad.png", "texture", "no").pack("mod.kpak"));
        Asset<Texture> bad = assets.loadLater(Texture.KIND.key("bad.png"));
        assertThatExceptionOfType(PackException.class)
                .isThrownBy(() -> updateUntil(bad::isReady))
                .withMessageContainingAll("mod.kpak", "bad.png");
    }

    @Test
    void whatIsSwappedWhileItWaitsCountsAsChangedAndLeavesItsDamageBehind() throws InterruptedException {
        assets.mount(new HandPack()
                .put("grid.png", "texture", "no")
                .put("a.txt", "raw", "old")
                .pack("game.kpak"));
        Asset<Texture> mended = assets.loadLater(Texture.KIND.key("grid.png"));
        Asset<Raw> note = assets.loadLater(Raw.KIND.key("a.txt"));
        assertThat(note.get().text()).isEqualTo("old");
        assets.mount(Samples.pack());
        assets.mount(notes("mod.kpak", "a.txt", "new"));

        updateUntil(mended::isReady);
        assertThat(note.get().text()).isEqualTo("new");
        assertThat(note.version()).isEqualTo(1);
    }

    @Test
    void aScopeReleasesAllThoughACleanupThrows() {
        assets.mount(Samples.pack());
        Scope scope = assets.scope();
        scope.load(Texture.KIND, "grid.png");
        scope.onClose(() -> {
            throw new IllegalArgumentException("the game's own fault");
        });
        assertThatThrownBy(scope::close).hasMessage("the game's own fault");
        assertThat(assets.count()).isZero();
    }

    @Test
    void aKindOfTheGamesOwnIsPreparedSwappedAndReleased() {
        List<String> log = new ArrayList<>();
        assets.register(LIST, (names, scope) -> {
            scope.onClose(() -> log.add("closed [" + names + "]"));
            return names.isEmpty() ? 0 : 1 + scope.load(LIST, names).prepared(Integer.class);
        });
        assets.mount(new HandPack()
                .put("top", "list", "middle")
                .put("middle", "list", "end")
                .put("end", "list", "")
                .put("ring", "list", "round")
                .put("round", "list", "ring")
                .pack("game"));
        Asset<String> top = assets.load(LIST, "top");
        assertThat(top.prepared(Integer.class)).isEqualTo(2);

        assets.mount(new HandPack().put("top", "list", "end").pack("mod"));
        assertThat(top.prepared(Integer.class)).isEqualTo(1);
        assertThat(log).containsExactly("closed [middle]", "closed [end]");
        assertThatThrownBy(() -> assets.load(LIST, "ring")).hasMessageContaining("leads back to itself");
        assertThat(assets.count()).isEqualTo(2);
    }
}
