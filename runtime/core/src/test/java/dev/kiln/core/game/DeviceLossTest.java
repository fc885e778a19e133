package dev.kiln.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.NullBackend;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.testing.HandPack;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Player;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeviceLossTest implements Scene {
    private final List<Driver> drivers = new ArrayList<>();
    private final List<String> log = new ArrayList<>();
    private boolean absent;
    private boolean lostAtBirth;
    private Runnable midFrame = () -> {};

    private final Player player = new Player(
            new NullPlatform(8, 8, options -> BackendSelector.open(1, 1, options, this::open)),
            GameOptions.defaults().device(DeviceOptions.defaults().backend(Target.GLES20)),
            List.of(Samples.pack()),
            game -> this);
    private final AssetStore assets = player.game.assets();

    /** Fails as GL does once its context is gone: nothing links, and no framebuffer is complete. */
    private static final class Driver extends NullBackend {
        final List<String> uploads = new ArrayList<>();
        boolean lost;
        boolean lostInUpload;
        boolean closed;
        boolean vsync = true;

        Driver(Target target) {
            super(NullPlatform.backend(target).profile());
        }

        @Override
        public boolean isLost() {
            return lost;
        }

        @Override
        public GpuImage createImage(ImageDesc desc) {
            if (!desc.data().isEmpty()) {
                uploads.add(desc.label());
            }
            return super.createImage(desc);
        }

        @Override
        public Peer createPipeline(Program program) {
            failIfLost();
            return super.createPipeline(program);
        }

        @Override
        public Peer createTarget(Attachments attachments) {
            failIfLost();
            return super.createTarget(attachments);
        }

        /** Vulkan makes a pipeline's variants and its descriptors as it draws. */
        @Override
        public void draw(boolean indexed, int first, int count, int firstInstance, int instances) {
            failIfLost();
        }

        /** It also takes memory for each upload. */
        @Override
        public GpuBuffer createBuffer(BufferDesc desc) {
            GpuBuffer buffer = super.createBuffer(desc);
            return (GpuBuffer) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {GpuBuffer.class}, (proxy, method, arguments) -> {
                        if (lostInUpload && method.getName().matches("write|update")) {
                            lost = true;
                            failIfLost();
                        }
                        return method.invoke(buffer, arguments);
                    });
        }

        @Override
        public void reportFaults() {
            failIfLost();
        }

        private void failIfLost() {
            if (lost) {
                throw new GpuException("context lost");
            }
        }

        @Override
        public void vsync(boolean on) {
            vsync = on;
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    private Backend open(Target target) {
        if (absent) {
            throw new GpuException("no context yet");
        }
        drivers.add(new Driver(target));
        driver().lost = lostAtBirth;
        return driver();
    }

    private Driver driver() {
        return drivers.get(drivers.size() - 1);
    }

    @Override
    public void update(float seconds) {
        log.add("update");
    }

    @Override
    public void draw(Frame frame) {
        midFrame.run();
        frame.canvas().rect(0, 0, 1, 1, -1);
    }

    @Override
    public void deviceRestored() {
        log.add("restore");
    }

    @AfterEach
    void everyDriverIsLeftEmptyAndClosed() {
        player.close();
        assertThat(drivers).allMatch(driver -> driver.closed && driver.objectCount() == 0);
    }

    @Test
    void assetsComeBackBehindTheirHandlesBeforeTheGameIsTold() {
        Asset<Texture> grid = assets.load(Texture.KIND, "grid.png");
        Asset<Sprite> sprite = assets.load(Sprite.KIND, "atlas/0.png");
        Image image = assets.image(grid);
        player.game.device().vsync(false);
        player.step();
        List<String> first = List.copyOf(driver().uploads);

        driver().lost = true;
        player.step(2);
        assertThat(log).containsExactly("update", "restore", "update", "update");
        assertThat(drivers).hasSize(2);
        assertThat(driver().uploads).hasSize(3).containsExactlyInAnyOrderElementsOf(first);
        assertThat(driver().vsync).isFalse();
        assertThat(assets.image(grid)).isEqualTo(image);
        assertThat(List.of(grid.version(), sprite.version())).containsOnly(0);
        assertThat(player.game.device().count(Counter.RESTORES)).isEqualTo(1);
    }

    @Test
    void aKindOfTheGamesOwnIsPreparedAfresh() {
        assets.register(Raw.KIND, (raw, scope) -> {
            scope.onClose(() -> log.add("released"));
            return log.add("prepared");
        });
        assets.mount(new HandPack().put("mesh", "raw", "vertices").pack("meshes"));
        Asset<Raw> mesh = assets.load(Raw.KIND, "mesh");
        driver().lost = true;
        player.step();
        assertThat(log).containsExactly("prepared", "prepared", "released", "restore", "update");
        assertThat(mesh.version()).isEqualTo(1);
    }

    @Test
    void aLossInTheMiddleOfAFrameIsNoErrorToTheGame() {
        // The first frame makes the canvas's pipeline, and the resize makes the screen's target.
        for (int round = 1; round <= 2; round++) {
            midFrame = () -> driver().lost = true;
            player.resize(8 + round, 8, 1).step();
            midFrame = () -> {};
            player.step();
            assertThat(drivers).hasSize(1 + round);
        }
        assertThat(log).containsExactly("update", "restore", "update", "update", "restore", "update");
    }

    @Test
    void aLossThatADrawOrAnUploadFindsIsNoErrorToTheGame() {
        player.step();
        midFrame = () -> driver().lost = true;
        player.step();
        midFrame = () -> driver().lostInUpload = true;
        player.step();
        midFrame = () -> {};
        player.step();
        assertThat(log).containsExactly("update", "update", "restore", "update", "restore", "update");
    }

    @Test
    void theGameStandsStillUntilADeviceThatWorksIsBack() {
        player.step();
        driver().lost = true;
        absent = true;
        player.step(100);
        absent = false;
        lostAtBirth = true;
        player.step(2);
        assertThat(log).containsExactly("update");
        lostAtBirth = false;
        player.step();
        assertThat(log).containsExactly("update", "restore", "update");
    }

    @Test
    void aDeviceThatStaysAwayEndsTheGameWithTheCause() {
        driver().lost = true;
        absent = true;
        player.step(9 * 60);
        assertThatExceptionOfType(GpuException.class)
                .isThrownBy(() -> player.step(2 * 60))
                .withMessageContainingAll("was lost", "no context yet");
    }
}
