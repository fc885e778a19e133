package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program.Slot;
import dev.kiln.core.internal.device.LiveResources.Build;
import dev.kiln.pack.shader.DescriptorKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the buffers and images that the draws of a pass have stored to. The barrier comes only at the end of the pass,
 * so until then no draw may read them. The exception is a draw that also stores to them, as a counter does with
 * atomics.
 */
final class PassStores {
    private final List<Object> stored = new ArrayList<>();

    void clear() {
        stored.clear();
    }

    /** Throws if a draw would read what this pass has stored to, and then notes what the draw itself stores to. */
    void add(Build build, BoundResources bound) {
        for (int slot = 0; slot < Resources.VERTEX_SLOTS; slot++) {
            refuseIfStored(build, bound.vertices(slot));
        }
        List<Slot> slots = build.program().slots();
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            for (int element = 0;
                    element < slot.binding().count() && !slot.binding().written();
                    element++) {
                refuseIfStored(build, resource(bound, slot, element));
            }
        }
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            for (int element = 0;
                    element < slot.binding().count() && slot.binding().written();
                    element++) {
                Object resource = resource(bound, slot, element);
                if (resource != null && !stored.contains(resource)) {
                    stored.add(resource);
                }
            }
        }
    }

    private void refuseIfStored(Build build, @Nullable Object resource) {
        if (stored.contains(resource)) {
            throw build.resolver()
                    .misuse(
                            Misuse.FEEDBACK_LOOP,
                            "reads what an earlier draw of this pass stored to; end the pass first");
        }
    }

    private static @Nullable Object resource(BoundResources bound, Slot slot, int element) {
        if (slot.binding().kind() == DescriptorKind.SAMPLER) {
            return null;
        }
        int at = slot.first() + element;
        return slot.binding().block().isPresent() ? bound.buffer(at) : bound.image(at);
    }
}
