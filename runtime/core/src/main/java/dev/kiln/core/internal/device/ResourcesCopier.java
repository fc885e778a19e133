package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import org.jspecify.annotations.Nullable;

/** Copies {@link Resources} without allocating, and refuses handles that are not live. */
final class ResourcesCopier implements Resources.Visitor {
    private final ResourceRegistry registry;
    private final Resources copy = new Resources();

    ResourcesCopier(ResourceRegistry registry) {
        this.registry = registry;
    }

    /** Returns a copy. It belongs to this copier, and the next call overwrites it. */
    Resources copy(Resources resources) {
        copy.clear();
        resources.accept(this);
        return copy;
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
        if (sampler != null) {
            registry.samplers.get(sampler);
        }
        if (buffer != null) {
            registry.buffers.get(buffer);
            copy.buffer(set, binding, element, buffer, offset);
        } else if (image != null) {
            registry.images.get(image);
            copy.image(set, binding, element, image, sampler);
        } else if (sampler != null) {
            copy.sampler(set, binding, element, sampler);
        }
    }

    @Override
    public void vertices(int slot, Buffer buffer, int offset) {
        registry.buffers.get(buffer);
        copy.vertices(slot, buffer, offset);
    }

    @Override
    public void indices(Buffer buffer, IndexType type) {
        registry.buffers.get(buffer);
        copy.indices(buffer, type);
    }
}
