package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.backend.Backend.GpuBuffer;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.Backend.GpuSampler;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resources in the order of a {@link Program}'s slots. All that the program reads is present and of the right kind. */
public final class BoundResources {
    private final @Nullable GpuBuffer[] buffers;
    private final int[] offsets;
    private final int[] sizes;
    private final @Nullable GpuImage[] images;
    private final @Nullable GpuSampler[] samplers;
    private final @Nullable GpuBuffer[] vertices = new GpuBuffer[Resources.VERTEX_SLOTS];
    private final int[] vertexOffsets = new int[Resources.VERTEX_SLOTS];
    private @Nullable GpuBuffer indices;
    private IndexType indexType = IndexType.UINT16;

    public BoundResources(int elements) {
        buffers = new GpuBuffer[elements];
        offsets = new int[elements];
        sizes = new int[elements];
        images = new GpuImage[elements];
        samplers = new GpuSampler[elements];
    }

    /** Copies the slots, without vertices and indices, so that {@link #fillsSlotsLike} can compare them later. */
    public BoundResources copy() {
        BoundResources copy = new BoundResources(buffers.length);
        System.arraycopy(buffers, 0, copy.buffers, 0, buffers.length);
        System.arraycopy(offsets, 0, copy.offsets, 0, buffers.length);
        System.arraycopy(images, 0, copy.images, 0, buffers.length);
        System.arraycopy(samplers, 0, copy.samplers, 0, buffers.length);
        return copy;
    }

    public void clear() {
        Arrays.fill(buffers, null);
        Arrays.fill(images, null);
        Arrays.fill(samplers, null);
        Arrays.fill(vertices, null);
        indices = null;
    }

    public void setBuffer(int element, GpuBuffer buffer, int offset, int size) {
        buffers[element] = buffer;
        offsets[element] = offset;
        sizes[element] = size;
    }

    public void setImage(int element, @Nullable GpuImage image, @Nullable GpuSampler sampler) {
        images[element] = image;
        samplers[element] = sampler;
    }

    /** Gives {@code element} the image and the sampler of {@code from}. */
    public void repeatImage(int element, int from) {
        setImage(element, images[from], samplers[from]);
    }

    public void setVertices(int slot, GpuBuffer buffer, int offset) {
        vertices[slot] = buffer;
        vertexOffsets[slot] = offset;
    }

    public void setIndices(GpuBuffer buffer, IndexType type) {
        indices = buffer;
        indexType = type;
    }

    public boolean has(int element) {
        return buffers[element] != null || images[element] != null || samplers[element] != null;
    }

    public boolean hasImage(GpuImage image) {
        for (GpuImage each : images) {
            if (each == image) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@code image} is bound with a sampler other than {@code sampler}. */
    public boolean hasImageWithOther(GpuImage image, GpuSampler sampler) {
        for (int i = 0; i < images.length; i++) {
            if (images[i] == image && samplers[i] != sampler) {
                return true;
            }
        }
        return false;
    }

    /** Whether the same buffers, images and samplers are in the same slots. Vertices and indices do not count. */
    public boolean fillsSlotsLike(BoundResources other) {
        return Arrays.equals(buffers, other.buffers)
                && Arrays.equals(offsets, other.offsets)
                && Arrays.equals(images, other.images)
                && Arrays.equals(samplers, other.samplers);
    }

    public GpuBuffer buffer(int element) {
        return Objects.requireNonNull(buffers[element]);
    }

    public int offset(int element) {
        return offsets[element];
    }

    /** The bytes to bind from {@link #offset} on. */
    public int size(int element) {
        return sizes[element];
    }

    public GpuImage image(int element) {
        return Objects.requireNonNull(images[element]);
    }

    public GpuSampler sampler(int element) {
        return Objects.requireNonNull(samplers[element]);
    }

    /** Returns the vertex buffer in a slot, or null if the program reads nothing from it. */
    public @Nullable GpuBuffer vertices(int slot) {
        return vertices[slot];
    }

    public int vertexOffset(int slot) {
        return vertexOffsets[slot];
    }

    public @Nullable GpuBuffer indices() {
        return indices;
    }

    public IndexType indexType() {
        return indexType;
    }
}
