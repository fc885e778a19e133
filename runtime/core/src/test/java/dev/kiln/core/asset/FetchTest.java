package dev.kiln.core.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.HandPack;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class FetchTest {
    private final NullPlatform platform = new NullPlatform(1, 1);
    private final AssetStore assets = new AssetStore(NullPlatform.device(DeviceOptions.defaults()), platform, null);

    @TempDir
    Path folder;

    @Test
    void aPackIsMountedOnceItHasArrivedAndIsFetchedOnce() {
        Download music = assets.fetch("music");
        platform.transfers.get("music.kpak").advance(0.25f);
        assets.update();
        assertThat(music.progress()).isEqualTo(0.25f);
        assertThat(music.isReady()).isFalse();

        platform.transfers
                .get("music.kpak")
                .complete(new HandPack().put("song", "raw", "la").pack("music.kpak"));
        assets.update();
        assertThat(music.isReady()).isTrue();
        assertThat(assets.load(Raw.KIND, "song").get().text()).isEqualTo("la");
        assertThat(assets.fetch("music")).isSameAs(music);

        assets.unmount(music.pack());
        assertThat(assets.fetch("music").isReady()).isFalse();
    }

    @Test
    void aFailureIsThrownToWhoeverAsksAndTheNextFetchTriesAgain() {
        Download music = assets.fetch("music");
        platform.transfers.get("music.kpak").fail(new PackException("music.kpak", "the network is down"));
        assets.update();
        assertThatThrownBy(music::isReady).hasMessageContaining("the network is down");
        assertThat(assets.fetch("music").isReady()).isFalse();
    }

    @Test
    void aNameCannotLeadElsewhere() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assets.fetch("../secret"))
                .withMessageContaining("pack.name");
    }

    @Test
    void onAJvmThePackLiesBesideTheMainOneInAFolderOrAJar() throws IOException, InterruptedException {
        Bakery bakery = new Bakery(folder)
                .toml("[[rule]]\nmatch = \"song.txt\"\npack.name = \"music\"\n")
                .put("song.txt", "la")
                .put("title.txt", "Hello");
        bakery.bake();
        assertFetchesBeside(Pack.open(bakery.packFile()));

        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : new String[] {"game.kpak", "music.kpak"}) {
                zip.putNextEntry(new ZipEntry("data/" + name));
                Files.copy(bakery.packFile().resolveSibling(name), zip);
            }
        }
        assertFetchesBeside(
                Pack.open(URI.create("jar:" + jar.toUri() + "!/data/game.kpak").toURL()));
    }

    private static void assertFetchesBeside(Pack main) throws InterruptedException {
        try (AssetStore store = new AssetStore(NullPlatform.device(DeviceOptions.defaults()))) {
            store.mount(main);
            assertThatThrownBy(() -> await(store, store.fetch("absent"))).hasMessageContaining("absent.kpak");
            await(store, store.fetch("music"));
            assertThat(store.load(Raw.KIND, "song.txt").get().text()).isEqualTo("la");
        }
    }

    private static void await(AssetStore store, Download download) throws InterruptedException {
        while (!download.isReady()) {
            Thread.sleep(1);
            store.update();
        }
    }
}
