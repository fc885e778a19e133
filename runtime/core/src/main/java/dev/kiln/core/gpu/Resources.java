package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The buffers, images and samplers for a draw or a dispatch, by the set and binding numbers in the shaders' source.
 * Those that a pipeline does not declare are ignored.
 *
 * <p>This is a mutable list to keep and refill: once it has grown, nothing here allocates. {@link Device#bind(Resources)}
 * takes what it holds for the rest of the pass, and {@link Device#createBindings} for good.
 */
public final class Resources {
    /** How many vertex buffers a pipeline can read. */
    public static final int VERTEX_SLOTS = 16;

    /** Takes the contents of a {@link Resources}. */
    @Internal
    public interface Visitor {
        /** Takes one element of a binding, which has either a buffer, or an image, a sampler or both. */
        void resource(
                int set,
                int binding,
                int element,
                @Nullable Buffer buffer,
                int offset,
                @Nullable Image image,
                @Nullable Sampler sampler);

        /** A vertex buffer. */
        void vertices(int slot, Buffer buffer, int offset);

        /** The index buffer. */
        void indices(Buffer buffer, IndexType type);
    }

    private static final class Item {
        int set;
        int binding;
        int element;
        int offset;

        @Nullable
        Buffer buffer;

        @Nullable
        Image image;

        @Nullable
        Sampler sampler;
    }

    private final List<Item> items = new ArrayList<>();
    private int count;
    private final @Nullable Buffer[] vertices = new Buffer[VERTEX_SLOTS];
    private final int[] vertexOffsets = new int[VERTEX_SLOTS];
    private @Nullable Buffer indices;
    private IndexType indexType = IndexType.UINT16;

    /** An empty list. */
    public Resources() {}

    /** Empties the list. */
    public Resources clear() {
        count = 0;
        Arrays.fill(vertices, null);
        indices = null;
        return this;
    }

    /** The vertex buffer in slot 0. */
    public Resources vertices(Buffer buffer) {
        return vertices(0, buffer, 0);
    }

    /** A vertex buffer whose first element lies {@code offset} bytes in: a multiple of 4. */
    public Resources vertices(int slot, Buffer buffer, int offset) {
        if (slot < 0 || slot >= VERTEX_SLOTS) {
            throw new MisuseException(Misuse.OUT_OF_RANGE, "vertex slot " + slot + "; use 0 to " + (VERTEX_SLOTS - 1));
        }
        vertices[slot] = buffer;
        vertexOffsets[slot] = offset;
        return this;
    }

    /** The index buffer. */
    public Resources indices(Buffer buffer, IndexType type) {
        indices = buffer;
        indexType = type;
        return this;
    }

    /** A uniform or storage buffer. */
    public Resources buffer(int set, int binding, Buffer buffer) {
        return buffer(set, binding, 0, buffer, 0);
    }

    /** One element of an array of blocks, or a block that lies {@code offset} bytes in: a multiple of 256. */
    public Resources buffer(int set, int binding, int element, Buffer buffer, int offset) {
        Item item = item(set, binding, element);
        item.buffer = buffer;
        item.offset = offset;
        return this;
    }

    /** An image with its own {@linkplain ImageDesc#sampler sampler}, a separate image, or a storage image. */
    public Resources image(int set, int binding, Image image) {
        return image(set, binding, 0, image, null);
    }

    /** An image with another sampler than its own. */
    public Resources image(int set, int binding, Image image, Sampler sampler) {
        return image(set, binding, 0, image, sampler);
    }

    /**
     * One element of an array of images. With no sampler the image's own is used. Elements that are left out repeat
     * element 0.
     */
    public Resources image(int set, int binding, int element, Image image, @Nullable Sampler sampler) {
        Item item = item(set, binding, element);
        item.image = image;
        item.sampler = sampler;
        return this;
    }

    /** A separate sampler. */
    public Resources sampler(int set, int binding, Sampler sampler) {
        return sampler(set, binding, 0, sampler);
    }

    /** One element of an array of separate samplers. */
    public Resources sampler(int set, int binding, int element, Sampler sampler) {
        item(set, binding, element).sampler = sampler;
        return this;
    }

    /** Passes all that the list holds to {@code visitor}. */
    @Internal
    public void accept(Visitor visitor) {
        for (int i = 0; i < count; i++) {
            Item item = items.get(i);
            visitor.resource(item.set, item.binding, item.element, item.buffer, item.offset, item.image, item.sampler);
        }
        for (int slot = 0; slot < VERTEX_SLOTS; slot++) {
            Buffer buffer = vertices[slot];
            if (buffer != null) {
                visitor.vertices(slot, buffer, vertexOffsets[slot]);
            }
        }
        if (indices != null) {
            visitor.indices(indices, indexType);
        }
    }

    /** Returns the emptied item for this set, binding and element, adding one if there is none. */
    private Item item(int set, int binding, int element) {
        int index = 0;
        while (index < count && !isAt(items.get(index), set, binding, element)) {
            index++;
        }
        if (index == items.size()) {
            items.add(new Item());
        }
        count = Math.max(count, index + 1);
        Item item = items.get(index);
        item.set = set;
        item.binding = binding;
        item.element = element;
        item.offset = 0;
        item.buffer = null;
        item.image = null;
        item.sampler = null;
        return item;
    }

    private static boolean isAt(Item item, int set, int binding, int element) {
        return item.element == element && item.binding == binding && item.set == set;
    }
}
