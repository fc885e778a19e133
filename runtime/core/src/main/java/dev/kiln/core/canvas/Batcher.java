package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.memory.Arena;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a recording into draws. It walks the runs in layer order and keeps a batch going until the paint changes or the
 * texture slots run out. Slots are given out only now, so that runs which sorting brings together still share a draw.
 */
final class Batcher {
    private final Device device;
    private final Shading shading;
    private final QuadFeed feed;
    private final Recording recording;
    private final Arena scratch = new Arena();
    private final Resources resources = new Resources();
    private final List<Batch> batches = new ArrayList<>();
    private int batchCount;
    private int draws;

    /** The quads in the planned batches. */
    private int planned;

    // The latest of those, which lie together in the recording and are yet to be copied.
    private int uncopiedFrom;
    private int uncopiedTo;

    private static final class Batch {
        final Paint paint = new Paint();
        final Image[] images;
        int paintIndex;
        int imageCount;
        int first;
        int count;

        Batch(int slots) {
            images = new Image[slots];
        }

        /** The image's slot, taking a free one if it has none; -1 if there is none free. */
        int slotOf(@Nullable Image image) {
            if (image == null) {
                return 0;
            }
            for (int slot = 0; slot < imageCount; slot++) {
                if (images[slot] == image) {
                    return slot;
                }
            }
            if (imageCount == (paint.effect == null ? images.length : 1)) {
                return -1;
            }
            images[imageCount] = image;
            return imageCount++;
        }
    }

    Batcher(Shading shading, Recording recording) {
        this.device = shading.device;
        this.shading = shading;
        this.feed = shading.feed;
        this.recording = recording;
    }

    /** Draws the recording in a pass of its own, and says how many draws that took. */
    int render(RenderTarget target, PassDesc pass) {
        Runs runs = recording.runs;
        runs.sort();
        int capacity = feed.capacity();
        draws = 0;
        device.beginPass(target, pass);
        try {
            for (int position = 0; position < runs.count(); position++) {
                int run = runs.inOrder(position);
                int end = runs.end(run, recording.quads.count());
                for (int from = runs.first(run); from < end; ) {
                    int to = Math.min(end, from + capacity - planned);
                    plan(from, to, runs.paint(run), runs.image(run));
                    if (planned == capacity) {
                        submit();
                    }
                    from = to;
                }
            }
            submit();
        } finally {
            forgetPlan();
            device.endPass();
        }
        return draws;
    }

    private void plan(int from, int to, int paint, @Nullable Image image) {
        Batch batch = batchCount == 0 ? startBatch(paint) : batches.get(batchCount - 1);
        boolean samePaint = batch.paintIndex == paint || batch.paint.matches(recording.paint(paint));
        int slot = samePaint ? batch.slotOf(image) : -1;
        if (slot < 0) {
            batch = startBatch(paint);
            slot = batch.slotOf(image);
        }
        if (slot > 0) {
            recording.quads.assignSlot(from, to, slot);
        }
        if (from != uncopiedTo) {
            copy();
            uncopiedFrom = from;
        }
        uncopiedTo = to;
        batch.count += to - from;
        planned += to - from;
    }

    private Batch startBatch(int paint) {
        if (batchCount == batches.size()) {
            batches.add(new Batch(shading.slots));
        }
        Batch batch = batches.get(batchCount++);
        batch.paint.set(recording.paint(paint));
        batch.paintIndex = paint;
        batch.imageCount = 0;
        batch.first = planned;
        batch.count = 0;
        return batch;
    }

    private void copy() {
        feed.encode(recording.quads.words(), uncopiedFrom, uncopiedTo - uncopiedFrom, scratch);
    }

    private void submit() {
        if (planned > 0) {
            copy();
            device.write(feed.stream(), scratch.window(0, scratch.used()));
            for (int i = 0; i < batchCount; i++) {
                draw(batches.get(i));
            }
        }
        forgetPlan();
    }

    private void forgetPlan() {
        scratch.reset();
        batchCount = 0;
        planned = 0;
        uncopiedFrom = 0;
        uncopiedTo = 0;
    }

    private void draw(Batch batch) {
        Paint paint = batch.paint;
        boolean many = batch.imageCount > 1;
        feed.addTo(resources.clear());
        for (int slot = 0; slot < (many ? shading.slots : 1); slot++) {
            Image image = slot < batch.imageCount ? batch.images[slot] : shading.white;
            resources.image(Shading.SET, Shading.PICTURE_BINDING, slot, image, null);
        }
        if (paint.effect == null) {
            device.use((many ? shading.manyTextures : shading.oneTexture).pipeline(paint.blend));
        } else {
            paint.effect.use(paint.blend, recording.frameArena, paint.uniforms, resources);
        }
        device.bind(resources);
        device.scissor(paint.left, paint.top, paint.right - paint.left, paint.bottom - paint.top);
        feed.draw(device, batch.first, batch.count);
        draws++;
    }
}
