package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a recording into draws. It walks the runs in layer order and keeps a batch going until the paint changes or the
 * texture slots run out. Runs that sorting brings together share a draw, with their quads' slots renumbered if need be.
 */
final class Batcher {
    private final Device device;
    private final Shading shading;
    private final QuadFeed feed;
    private final Recording recording;
    private final Resources resources = new Resources();
    private final List<Batch> batches = new ArrayList<>();
    private int batchCount;
    private int draws;

    /** The quads in the planned batches. */
    private int planned;

    // The latest of their runs, which lie together in the recording and are yet to be copied.
    private int firstUncopiedRun;
    private int endOfUncopiedRuns;

    private static final class Batch {
        final Paint paint = new Paint();
        final Image[] images;
        int paintIndex;
        int imageCount;
        int first;

        Batch(int slots) {
            images = new Image[slots];
        }

        /** The image's slot, taking a free one if it has none; -1 if there is none free. */
        int slotOf(Image image) {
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

        /** Whether each of a run's images gets the slot here that it has there. */
        boolean agreesWith(Runs runs, int run) {
            for (int slot = 0; slot < runs.imageCount(run); slot++) {
                if (slotOf(runs.image(run, slot)) != slot) {
                    return false;
                }
            }
            return true;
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
        runs.end(recording.quads.count(), recording.figures.count());
        runs.sort();
        draws = 0;
        device.beginPass(target, pass);
        try {
            for (int position = 0; position < runs.count(); position++) {
                int run = runs.inOrder(position);
                int length = runs.firstQuad(run + 1) - runs.firstQuad(run);
                if (planned + length > feed.capacity()) {
                    submit();
                }
                plan(run);
                planned += length;
            }
            submit();
        } finally {
            forgetPlan();
            device.endPass();
        }
        return draws;
    }

    private void plan(int run) {
        int paint = recording.runs.paint(run);
        Batch batch = batchCount == 0 ? startBatch(paint, planned) : batches.get(batchCount - 1);
        if (batch.paintIndex != paint && !batch.paint.matches(recording.paint(paint))) {
            batch = startBatch(paint, planned);
        }
        if (!batch.agreesWith(recording.runs, run)) {
            renumber(run);
        }
        if (run != endOfUncopiedRuns) {
            copy();
            firstUncopiedRun = run;
        }
        endOfUncopiedRuns = run + 1;
    }

    /** Gives quads the slots of the latest batch, and starts another wherever those run out. */
    private void renumber(int run) {
        int from = recording.runs.firstQuad(run);
        Batch batch = batches.get(batchCount - 1);
        for (int quad = from; quad < recording.runs.firstQuad(run + 1); quad++) {
            Image image = recording.runs.image(run, recording.quads.slotOf(quad));
            int slot = batch.slotOf(image);
            if (slot < 0) {
                batch = startBatch(batch.paintIndex, planned + quad - from);
                slot = batch.slotOf(image);
            }
            recording.quads.moveToSlot(quad, slot);
        }
    }

    private Batch startBatch(int paint, int first) {
        if (batchCount == batches.size()) {
            batches.add(new Batch(shading.slots));
        }
        Batch batch = batches.get(batchCount++);
        batch.paint.set(recording.paint(paint));
        batch.paintIndex = paint;
        batch.imageCount = 0;
        batch.first = first;
        return batch;
    }

    private void copy() {
        if (firstUncopiedRun < endOfUncopiedRuns) {
            feed.encode(recording, firstUncopiedRun, endOfUncopiedRuns);
        }
    }

    private void submit() {
        if (planned > 0) {
            copy();
            feed.send();
            for (int i = 0; i < batchCount; i++) {
                int end = i + 1 < batchCount ? batches.get(i + 1).first : planned;
                if (end > batches.get(i).first) {
                    draw(batches.get(i), end);
                }
            }
        }
        forgetPlan();
    }

    private void forgetPlan() {
        feed.forget();
        batchCount = 0;
        planned = 0;
        firstUncopiedRun = 0;
        endOfUncopiedRuns = 0;
    }

    private void draw(Batch batch, int end) {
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
        feed.draw(batch.first, end - batch.first);
        draws++;
    }
}
