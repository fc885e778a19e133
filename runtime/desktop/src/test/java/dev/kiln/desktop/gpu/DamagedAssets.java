package dev.kiln.desktop.gpu;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.MMAN.*;

import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lwjgl.system.MemoryUtil;

/**
 * The program that {@link DamagedAssetsTest} runs. It changes one byte of a payload at a time and draws with the result.
 * The payload ends where its mapping does, so a read past it ends the JVM.
 */
final class DamagedAssets extends Studio {
    static final List<Target> BACKENDS = List.of(Target.GL33, Target.GLES20, Target.GL43, Target.VULKAN);
    static final List<String> SHADERS = List.of("rect.vert", "tinted.frag", "separate.frag");

    private static final int ROOM = 1 << 16;

    private final long mappingEnd =
            mmap(null, 0, 2 * ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + ROOM;
    private final int rounds;
    private final Random random;
    private int drawn;
    private int refused;

    private record Damage(int at, int flipped) {}

    private DamagedAssets(int rounds, long seed) {
        this.rounds = rounds;
        random = new Random(seed);
        mmap(null, mappingEnd, ROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
    }

    /** The arguments are the pack, the most changes to try for each asset, and a seed. */
    public static void main(String[] arguments) {
        for (Target backend : BACKENDS) {
            DeviceOptions options = DeviceOptions.defaults().backend(backend).cacheFolder(Path.of("."));
            try (Device device = Devices.headless(SIDE, SIDE, options)) {
                DamagedAssets run = new DamagedAssets(Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]));
                run.enter(device, Pack.open(Path.of(arguments[0])), false);
                run.damageAll();
                System.out.println(backend + " drew " + run.drawn + " and refused " + run.refused);
            }
        }
    }

    private void damageAll() {
        Shader vertex = baked(backend() + "/rect.vert");
        Shader fragment = baked(backend() + "/tinted.frag");
        Texture texture = pack.get(Texture.KIND.key("picture.png"));
        damage(texture.name(), Texture.KIND, view -> null, view -> show(vertex, fragment, view));
        // Vulkan takes a layout on trust, so there the reflection counts as code.
        for (String name : backend() == Target.VULKAN ? List.<String>of() : SHADERS) {
            boolean isVertex = name.endsWith(".vert");
            damage(
                    backend() + "/" + name,
                    Shader.KIND,
                    view -> view.code(backend()).bytes(),
                    view -> show(isVertex ? view : vertex, isVertex ? fragment : view, texture));
        }
    }

    /** @param codeOf the bytes to leave alone, if any */
    private <T> void damage(String name, Kind<T> kind, Function<T, ByteBuffer> codeOf, Consumer<T> use) {
        ByteBuffer good = pack.entry(name).bytes();
        ByteBuffer code = codeOf.apply(pack.get(kind.key(name)));
        List<Damage> damages = new ArrayList<>();
        for (int at = 0; at < good.limit(); at++) {
            long inCode = code == null ? -1 : memAddress(good) + at - memAddress(code);
            for (int flipped : inCode >= 0 && inCode < code.limit() ? new int[0] : new int[] {1, 2, 4, 5, 0x80}) {
                damages.add(new Damage(at, flipped));
            }
        }
        Collections.shuffle(damages, random);
        ByteBuffer payload = MemoryUtil.memByteBuffer(mappingEnd - good.limit(), good.limit());
        for (Damage damage : damages.subList(0, Math.min(rounds, damages.size()))) {
            payload.put(0, good, 0, good.limit()).put(damage.at(), (byte) (good.get(damage.at()) ^ damage.flipped()));
            try {
                use.accept(Entry.of(name, kind, payload).as(kind));
                drawn++;
            } catch (PackException | MisuseException | GpuException documented) {
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(name + " with " + damage, e);
            }
            leave();
            enter(device, pack, false);
        }
    }

    private void show(Shader vertex, Shader fragment, Texture texture) {
        Image image = kept(device.createImage(texture));
        Resources resources = resources()
                .image(0, 0, image)
                .image(0, 4, image)
                .image(1, 0, image)
                .sampler(1, 7, sampler(SamplerDesc.nearest()))
                .buffer(2, 3, buffer(BufferUsage.UNIFORM, bytes(1f, 1f, 1f, 1f)));
        PipelineDesc desc = PipelineDesc.of(kept(device.createShader(vertex)), kept(device.createShader(fragment)));
        device.beginFrame();
        device.beginPass(device.screen(), CLEAR);
        try {
            cover(pipeline(desc.vertices(CORNERS)), resources, 1);
        } finally {
            device.endPass();
            device.endFrame();
        }
    }
}
