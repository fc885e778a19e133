package dev.kiln.core.internal.batch;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.memory.Arena;
import dev.kiln.core.internal.prepared.PreparedShader;
import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Shader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The pipelines, block values and textures behind a canvas's {@code Effect}. */
public final class Material {
    private static final int BLOCK_ALIGNMENT = 16;

    private final CanvasResources shared;
    private final Device device;
    private final Asset<Shader> shader;
    private final PipelineVariants program;
    private final Runnable closer = this::close;
    private final List<Area> areas = new ArrayList<>();
    private final List<Uniforms> uniforms = new ArrayList<>();
    private final List<Sampled> images = new ArrayList<>();

    /** All blocks, one after another; the push constants come first. */
    private final ByteBuffer values;

    private final int pushBytes;
    private long snapshotFrame = -1;
    private int snapshot;
    private boolean closed;

    private record Area(String block, int offset, int size) {}

    private record Uniforms(Binding binding, Area area, Buffer stream) {}

    private static final class Sampled {
        final Binding binding;
        Image image;

        Sampled(Binding binding, Image image) {
            this.binding = binding;
            this.image = image;
        }
    }

    public Material(CanvasResources shared, Asset<Shader> shader, String[] keywords) {
        this.shared = shared;
        this.device = shared.device;
        this.shader = shader;
        Shader variant = shader.get().variant(keywords);
        Reflection reflection = variant.code(device.capabilities().backend()).reflection();
        reflection.bindings().forEach(this::check);
        program = shared.program(
                shader.prepared(PreparedShader.class).module(variant),
                shader.key().name());
        // One pipeline is made now, so that a shader which does not fit fails here and not in the middle of a frame.
        program.pipeline(Blend.PREMULTIPLIED);
        pushBytes =
                reflection.pushConstants().map(this::reserve).map(Area::size).orElse(0);
        for (Binding binding : reflection.bindings()) {
            if (binding.block().isPresent()) {
                BufferDesc desc = BufferDesc.stream(BufferUsage.UNIFORM).label(binding.name());
                uniforms.add(new Uniforms(binding, reserve(binding.block().get()), device.createBuffer(desc)));
            } else if (binding.set() != CanvasResources.SET) {
                images.add(new Sampled(binding, shared.white));
            }
        }
        values = ByteBuffer.allocateDirect(reserved()).order(ByteOrder.LITTLE_ENDIAN);
        shared.adopt(closer);
    }

    private void check(Binding binding) {
        boolean image = binding.kind() == DescriptorKind.COMBINED_IMAGE_SAMPLER;
        String place = shader.key().name() + " declares " + binding + " at set " + binding.set() + ", binding "
                + binding.binding();
        if (binding.set() == CanvasResources.SET && !(image && binding.binding() == CanvasResources.PICTURE_BINDING)) {
            throw new IllegalArgumentException(place + ", but set 0 is the canvas's, with the picture at binding 1; "
                    + "give your own resources 'set = 1'");
        }
        if (binding.count() != 1 || !image && binding.kind() != DescriptorKind.UNIFORM_BUFFER) {
            throw new IllegalArgumentException(place + "; an effect takes only single uniform blocks and sampler2Ds");
        }
    }

    private Area reserve(Block block) {
        Area area = new Area(block.name(), reserved(), block.size() + BLOCK_ALIGNMENT - 1 & -BLOCK_ALIGNMENT);
        areas.add(area);
        return area;
    }

    private int reserved() {
        return areas.stream().mapToInt(Area::size).sum();
    }

    public ByteBuffer block() {
        if (areas.size() != 1) {
            throw new IllegalStateException(shader.key().name() + " has the blocks "
                    + areas.stream().map(Area::block).collect(toList()) + "; ask for one by name");
        }
        return block(areas.get(0).block());
    }

    public ByteBuffer block(String name) {
        for (Area area : areas) {
            if (area.block().equals(name)) {
                return values.duplicate()
                        .position(area.offset())
                        .limit(area.offset() + area.size())
                        .slice()
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
        }
        throw unknown("block", name, areas.stream().map(Area::block).collect(toList()));
    }

    public void texture(String sampler, Image image) {
        for (int i = 0; i < images.size(); i++) {
            if (images.get(i).binding.name().equals(sampler)) {
                images.get(i).image = image;
                return;
            }
        }
        throw unknown(
                "sampler",
                sampler,
                images.stream().map(each -> each.binding.name()).collect(toList()));
    }

    private IllegalArgumentException unknown(String what, String name, List<String> known) {
        return new IllegalArgumentException(shader.key().name() + " has no " + what + " '" + name + "'; "
                + Spelling.suggest(name, known, "it has " + known));
    }

    public void requireUsableBy(CanvasResources user) {
        if (closed || user != shared) {
            throw new IllegalStateException("the effect " + shader.key().name()
                    + (closed ? " is closed" : " belongs to another canvas") + "; make one with canvas.createEffect");
        }
    }

    /**
     * Returns the offset of the blocks' current values in the frame's arena. They are copied there first if they have
     * changed.
     */
    int snapshot(Arena arena, long frame) {
        if (frame != snapshotFrame || !arena.holds(snapshot, values)) {
            snapshot = arena.add(values);
            snapshotFrame = frame;
        }
        return snapshot;
    }

    /**
     * Sets the pipeline and the block values of a snapshot on the device, and adds the effect's buffers and images to
     * {@code resources}.
     */
    void use(Blend blend, Arena arena, int offset, Resources resources) {
        requireUsableBy(shared);
        device.use(program.pipeline(blend));
        if (pushBytes > 0) {
            device.push(arena.window(offset, pushBytes));
        }
        for (int i = 0; i < uniforms.size(); i++) {
            Uniforms block = uniforms.get(i);
            device.write(
                    block.stream(),
                    arena.window(offset + block.area().offset(), block.area().size()));
            resources.buffer(block.binding().set(), block.binding().binding(), block.stream());
        }
        for (int i = 0; i < images.size(); i++) {
            Sampled sampled = images.get(i);
            resources.image(sampled.binding.set(), sampled.binding.binding(), sampled.image);
        }
    }

    public void close() {
        if (shared.disown(closer)) {
            closed = true;
            program.destroy();
            uniforms.forEach(block -> device.destroy(block.stream()));
        }
    }
}
