package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Capabilities;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Backend.GpuSampler;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.backend.Program.Input;
import dev.kiln.core.internal.backend.Program.Slot;
import dev.kiln.core.internal.device.LiveResources.LiveBuffer;
import dev.kiln.core.internal.device.LiveResources.Pixels;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.ImageShape;
import dev.kiln.pack.shader.StorageFormat;
import dev.kiln.pack.texture.Filter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Matches {@link Resources} with one program's slots, and works out how many vertices, indices and instances a draw may
 * read.
 */
final class BindingResolver implements Resources.Visitor {
    /** The largest alignment of a bound block that Vulkan or GL may ask for. */
    private static final int BLOCK_ALIGNMENT = 256;

    private final ResourceRegistry registry;
    private final DescriptorRules rules;
    private final Program program;
    private final BoundResources bound;
    private final boolean hasCompute;

    /** The images that are read through a separate sampler, by element. */
    private final @Nullable Pixels[] separateImages;

    /** The textures that GL's code makes of an image and a separate sampler. Vulkan's code lists none. */
    private final List<GlResource> pairs = new ArrayList<>();

    /** True on ES 2.0, which has no sampler objects and keeps the sampling state in the image. */
    private final boolean sharesSamplerState;

    private long frame;
    private boolean hasStreams;
    private long vertexCount;
    private long instanceCount;
    private int indexCount;

    BindingResolver(ResourceRegistry registry, DescriptorRules rules, Program program, Capabilities device) {
        this.registry = registry;
        this.rules = rules;
        this.program = program;
        hasCompute = device.has(Feature.COMPUTE);
        sharesSamplerState = device.backend() == Target.GLES20;
        bound = new BoundResources(program.elementCount());
        separateImages = new Pixels[program.elementCount()];
        program.stages().forEach(code -> pairs.addAll(code.glResources()));
        pairs.removeIf(texture -> texture.samplerSet() < 0
                || texture.samplerSet() == texture.set() && texture.samplerBinding() == texture.binding());
    }

    /**
     * Checks the resources and returns them in slot order. The result belongs to this resolver, and the next call
     * overwrites it.
     */
    BoundResources resolve(Resources resources, long frame) {
        this.frame = frame;
        bound.clear();
        Arrays.fill(separateImages, null);
        hasStreams = false;
        vertexCount = Integer.MAX_VALUE;
        instanceCount = Integer.MAX_VALUE;
        indexCount = -1;
        resources.accept(this);
        for (int i = 0; i < program.slots().size(); i++) {
            complete(program.slots().get(i));
        }
        for (int i = 0; i < program.inputs().size(); i++) {
            int slot = program.inputs().get(i).slot();
            if (bound.vertices(slot) == null) {
                throw misuse(MISSING_RESOURCE, "reads vertex slot " + slot + ", and nothing is bound there");
            }
        }
        for (int i = 0; i < program.slots().size(); i++) {
            refuseSamplingOfStorage(program.slots().get(i));
            requireSuitableSampler(program.slots().get(i));
        }
        for (int i = 0; i < pairs.size(); i++) {
            requireSuitablePair(pairs.get(i));
        }
        return bound;
    }

    /** Whether a slot holds a stream, whose place in memory changes with each write. */
    boolean hasStreams() {
        return hasStreams;
    }

    void checkDrawRange(boolean indexed, int first, int count, int firstInstance, int instances) {
        if (indexed && indexCount < 0) {
            throw misuse(MISSING_RESOURCE, "draws with indices, and no index buffer is bound");
        }
        checkRange(indexed ? "indices" : "vertices", first, count, indexed ? indexCount : vertexCount);
        checkRange("instances", firstInstance, instances, instanceCount);
    }

    private void checkRange(String what, int first, int count, long available) {
        if (first < 0 || count < 0 || (long) first + count > available) {
            throw misuse(
                    OUT_OF_RANGE,
                    "draws " + count + " " + what + " from " + first + " on, and the buffers hold " + available);
        }
    }

    @Override
    public void resource(
            int set,
            int binding,
            int element,
            @Nullable Buffer buffer,
            int offset,
            @Nullable Image image,
            @Nullable Sampler sampler) {
        Slot slot = program.slot(set, binding);
        if (slot == null) {
            return;
        }
        if (element < 0 || element >= slot.binding().count()) {
            throw misuse(OUT_OF_RANGE, slot, "element " + element + " is bound");
        }
        DescriptorKind kind = slot.binding().kind();
        boolean block = kind == DescriptorKind.UNIFORM_BUFFER || kind == DescriptorKind.STORAGE_BUFFER;
        GpuSampler chosen = sampler == null ? null : registry.samplers.get(sampler);
        if (block && buffer != null) {
            block(slot, element, written(buffer), offset);
        } else if (kind == DescriptorKind.SAMPLER && chosen != null) {
            bound.setImage(slot.first() + element, null, chosen);
        } else if (!block && kind != DescriptorKind.SAMPLER && image != null) {
            image(slot, element, registry.images.get(image).pixels, chosen);
        } else {
            throw misuse(
                    WRONG_RESOURCE,
                    slot,
                    (buffer != null ? "a buffer" : image != null ? "an image" : "a sampler") + " is bound there");
        }
    }

    private void block(Slot slot, int element, LiveBuffer buffer, int offset) {
        boolean uniform = slot.binding().kind() == DescriptorKind.UNIFORM_BUFFER;
        int size = buffer.size - offset;
        if (buffer.usage != (uniform ? BufferUsage.UNIFORM : BufferUsage.STORAGE)) {
            throw misuse(WRONG_USAGE, slot, buffer.name + " was made for " + buffer.usage);
        } else if (offset < 0 || offset % BLOCK_ALIGNMENT != 0) {
            throw misuse(OUT_OF_RANGE, slot, "the offset " + offset + " is no multiple of " + BLOCK_ALIGNMENT);
        } else if (size < Math.max(slot.blockSize(), 1)) {
            throw misuse(
                    BUFFER_TOO_SMALL, slot, buffer.name + " has " + size + " bytes for a block of " + slot.blockSize());
        }
        hasStreams |= buffer.stream;
        bound.setBuffer(slot.first() + element, buffer.peer, offset, uniform ? slot.blockSize() : size);
    }

    private void image(Slot slot, int element, Pixels image, @Nullable GpuSampler chosen) {
        Binding binding = slot.binding();
        ImageDesc desc = image.desc();
        GpuSampler sampler = chosen == null ? image.sampler() : chosen;
        if (shapeOf(desc.type()) != binding.shape()) {
            throw misuse(WRONG_RESOURCE, slot, image.name() + " is " + desc.type() + " and not " + binding.shape());
        } else if (binding.kind() == DescriptorKind.STORAGE_IMAGE && !desc.isStorage()) {
            throw misuse(WRONG_USAGE, slot, image.name() + " was not made for storage");
        } else if (!holds(binding.format(), desc.format())) {
            throw misuse(
                    WRONG_RESOURCE, slot, image.name() + " is " + desc.format() + ", which is not the shader's format");
        } else if (binding.shadow() && desc.format() != PixelFormat.DEPTH) {
            throw misuse(WRONG_RESOURCE, slot, image.name() + " is no depth image");
        } else if (binding.kind() == DescriptorKind.COMBINED_IMAGE_SAMPLER) {
            SamplerDesc how = sampler.desc();
            if (binding.shadow() != (how.compare() != null)) {
                throw misuse(
                        WRONG_RESOURCE,
                        slot,
                        binding.shadow() ? "its sampler must compare" : "its sampler must not compare");
            } else if (!suits(how, desc.format())) {
                throw unfilterable(slot, image);
            }
        }
        if (sharesSamplerState
                && binding.kind() == DescriptorKind.COMBINED_IMAGE_SAMPLER
                && bound.hasImageWithOther(image.peer(), sampler)) {
            throw misuse(UNSUPPORTED, slot, "gles20 cannot read " + image.name() + " through two samplers in one draw");
        }
        bound.setImage(slot.first() + element, image.peer(), sampler);
        separateImages[slot.first() + element] = binding.meetsSampler() ? image : null;
    }

    private static boolean holds(StorageFormat stated, PixelFormat format) {
        return stated == StorageFormat.UNSTATED || stated.name().equals(format.name());
    }

    private static boolean suits(SamplerDesc how, PixelFormat format) {
        return DescriptorRules.canFilter(format, how)
                || how.filter() != Filter.LINEAR && how.mipmapFilter() != Filter.LINEAR;
    }

    /**
     * Checks that some separate sampler suits each image. Reflection does not say which sampler the shader uses with
     * it.
     */
    private void requireSuitableSampler(Slot slot) {
        for (int element = 0; element < slot.binding().count(); element++) {
            Pixels image = separateImages[slot.first() + element];
            if (image != null && !hasSamplerFor(image.desc().format())) {
                throw unfilterable(slot, image);
            }
        }
    }

    private void requireSuitablePair(GlResource pair) {
        Slot images = Objects.requireNonNull(program.slot(pair.set(), pair.binding()));
        Slot samplers = Objects.requireNonNull(program.slot(pair.samplerSet(), pair.samplerBinding()));
        SamplerDesc how =
                bound.sampler(samplers.first() + pair.samplerElement()).desc();
        // For an array of images, it is not known which elements are read through this sampler.
        Pixels image = pair.count() == 1 ? separateImages[images.first()] : null;
        if (image != null && !suits(how, image.desc().format())) {
            throw unfilterable(images, image);
        }
    }

    private boolean hasSamplerFor(PixelFormat format) {
        for (int i = 0; i < program.slots().size(); i++) {
            Slot slot = program.slots().get(i);
            int samplers = slot.binding().kind() == DescriptorKind.SAMPLER
                    ? slot.binding().count()
                    : 0;
            for (int element = 0; element < samplers; element++) {
                if (suits(bound.sampler(slot.first() + element).desc(), format)) {
                    return true;
                }
            }
        }
        return false;
    }

    private MisuseException unfilterable(Slot slot, Pixels image) {
        return misuse(
                WRONG_RESOURCE,
                slot,
                image.name() + " is " + image.desc().format() + ", which needs SamplerDesc.nearest()");
    }

    private static ImageShape shapeOf(ImageType type) {
        return switch (type) {
            case FLAT -> ImageShape.FLAT_2D;
            case CUBE -> ImageShape.CUBE;
            case ARRAY -> ImageShape.ARRAY_2D;
            case VOLUME -> ImageShape.VOLUME;
        };
    }

    private void complete(Slot slot) {
        for (int element = 0; element < slot.binding().count(); element++) {
            if (!bound.has(slot.first() + element)) {
                if (element == 0 || slot.binding().block().isPresent()) {
                    throw misuse(
                            MISSING_RESOURCE,
                            slot,
                            "nothing is bound " + (element == 0 ? "there" : "to element " + element));
                }
                bound.repeatImage(slot.first() + element, slot.first());
            }
        }
    }

    private void refuseSamplingOfStorage(Slot stored) {
        if (stored.binding().kind() != DescriptorKind.STORAGE_IMAGE
                || !stored.binding().written()) {
            return;
        }
        for (int i = 0; i < program.slots().size(); i++) {
            Slot other = program.slots().get(i);
            DescriptorKind kind = other.binding().kind();
            boolean sampled = kind == DescriptorKind.COMBINED_IMAGE_SAMPLER || kind == DescriptorKind.SAMPLED_IMAGE;
            if (sampled && bound.image(other.first()) == bound.image(stored.first())) {
                throw misuse(FEEDBACK_LOOP, other, "it also stores to that image");
            }
        }
    }

    @Override
    public void vertices(int slot, Buffer handle, int offset) {
        for (int i = 0; i < program.inputs().size(); i++) {
            Input input = program.inputs().get(i);
            if (input.slot() == slot) {
                LiveBuffer buffer = written(handle);
                if (buffer.usage != BufferUsage.VERTEX && !(buffer.usage == BufferUsage.STORAGE && hasCompute)) {
                    throw misuse(
                            WRONG_USAGE, "reads vertices from " + buffer.name + ", which was made for " + buffer.usage);
                } else if (offset < 0 || offset % 4 != 0 || offset >= buffer.size) {
                    throw misuse(
                            OUT_OF_RANGE,
                            "reads vertices at offset " + offset + " of " + buffer.size
                                    + " bytes; use a multiple of 4 inside them");
                }
                long room = (long) buffer.size
                        - offset
                        - input.offset()
                        - input.format().size();
                long elements = room < 0 ? 0 : room / input.stride() + 1;
                if (input.perInstance()) {
                    instanceCount = Math.min(instanceCount, elements);
                } else {
                    vertexCount = Math.min(vertexCount, elements);
                }
                bound.setVertices(slot, buffer.peer, offset);
            }
        }
    }

    @Override
    public void indices(Buffer handle, IndexType type) {
        LiveBuffer buffer = written(handle);
        if (buffer.usage != BufferUsage.INDEX) {
            throw misuse(WRONG_USAGE, "reads indices from " + buffer.name + ", which was made for " + buffer.usage);
        } else if (type == IndexType.UINT32) {
            rules.need(Feature.INDEX_32, "an index of 32 bits");
        }
        indexCount = buffer.size / type.size();
        bound.setIndices(buffer.peer, type);
    }

    private LiveBuffer written(Buffer handle) {
        LiveBuffer buffer = registry.buffers.get(handle);
        if (buffer.stream && buffer.written != frame) {
            throw misuse(STREAM_NOT_WRITTEN, "reads " + buffer.name + ", a stream that was not written in this frame");
        }
        return buffer;
    }

    private MisuseException misuse(Misuse misuse, Slot slot, String problem) {
        Binding binding = slot.binding();
        return misuse(
                misuse,
                "reads " + binding + " at set " + binding.set() + ", binding " + binding.binding() + ", and "
                        + problem);
    }

    MisuseException misuse(Misuse misuse, String problem) {
        return new MisuseException(misuse, "pipeline '" + program.name() + "' " + problem);
    }
}
