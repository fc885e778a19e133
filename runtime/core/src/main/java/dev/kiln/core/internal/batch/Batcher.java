package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.quad.QuadFeed;
import dev.kiln.core.internal.quad.Quads;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a recording into draws. It walks the quads in layer order, and keeps a batch going until the paint changes or the
 * texture slots run out. Quads of different runs can share a batch, with their slots renumbered if need be.
 */
public final class Batcher {
    private final Device device;
    private final CanvasResources shared;
    private final QuadFeed feed;
    private final Recording recording;
    private final Resources resources = new Resources();
    private final List<Batch> batches = new ArrayList<>();
    private final Layers.Sink planner = this::plan;
    private int batchCount;
    private int draws;

    // The quads before {@code drawn} have been drawn. Those from there to {@code planned} are in the batches that wait.
    private int drawn;
    private int planned;

    private static final class Batch {
        final Paint paint = new Paint();
        final Image[] images;
        int paintIndex;
        int imageCount;
        int first;

        Batch(int slots) {
            images = new Image[slots];
        }

        /** Returns the image's slot, giving it a free one if it has none. Returns -1 if no slot is free. */
        int slotOf(Image image) {
            for (int slot = 0; slot < imageCount; slot++) {
                if (images[slot] == image) {
                    return slot;
                }
            }
            if (imageCount == slots()) {
                return -1;
            }
            images[imageCount] = image;
            return imageCount++;
        }

        int slots() {
            return paint.effect == null ? images.length : 1;
        }

        /**
         * Whether each of a run's images has the same slot in this batch as in the run, so that its quads need no
         * renumbering.
         *
         * @param mayAdd whether free slots may be taken to make it so, which is wasteful unless the whole run follows
         */
        boolean agreesWith(Runs runs, int run, boolean mayAdd) {
            if (runs.imageCount(run) > (mayAdd ? slots() : imageCount)) {
                return false;
            }
            for (int slot = 0; slot < runs.imageCount(run); slot++) {
                Image image = runs.image(run, slot);
                if (slot < imageCount ? images[slot] != image : slotOf(image) != slot) {
                    return false;
                }
            }
            return true;
        }
    }

    public Batcher(CanvasResources shared, Recording recording) {
        this.device = shared.device;
        this.shared = shared;
        this.feed = shared.feed;
        this.recording = recording;
    }

    /** Draws the recording in a pass of its own, and returns how many draws that took. */
    public int render(RenderTarget target, PassDesc pass) {
        recording.runs.end(recording.quads.count());
        draws = 0;
        drawn = 0;
        planned = 0;
        batchCount = 0;
        device.beginPass(target, pass);
        try {
            recording.layers.sort(recording.quads, planner);
            submit();
        } finally {
            device.endPass();
        }
        return draws;
    }

    /**
     * Adds some of a run's quads to the batches. Whenever the batches hold as many quads as the feed takes, they are
     * drawn.
     */
    private void plan(int run, int from, int to) {
        while (planned < to) {
            if (planned - drawn == feed.capacity()) {
                submit();
            }
            int paint = recording.runs.paint(run);
            Batch batch = batchCount == 0 ? startBatch(paint, planned) : batches.get(batchCount - 1);
            if (batch.paintIndex != paint && !batch.paint.matches(recording.paint(paint))) {
                batch = startBatch(paint, planned);
            }
            int end = Math.min(to, drawn + feed.capacity());
            if (!batch.agreesWith(recording.runs, run, to - from == recording.runs.quadCount(run))) {
                renumber(run, planned, end);
            }
            planned = end;
        }
    }

    /** Changes the quads' slots to those of the latest batch, and starts a new batch whenever its slots run out. */
    private void renumber(int run, int from, int to) {
        Quads quads = recording.quads;
        Batch batch = batches.get(batchCount - 1);
        for (int quad = from; quad < to; quad++) {
            if (quads.hasImage(quad)) {
                Image image = recording.runs.image(run, quads.slotOf(quad));
                if (batch.slotOf(image) < 0) {
                    batch = startBatch(batch.paintIndex, quad);
                }
                quads.setSlot(quad, batch.slotOf(image));
            }
        }
    }

    private Batch startBatch(int paint, int first) {
        if (batchCount == batches.size()) {
            batches.add(new Batch(shared.slots));
        }
        Batch batch = batches.get(batchCount++);
        batch.paint.set(recording.paint(paint));
        batch.paintIndex = paint;
        batch.imageCount = 0;
        batch.first = first;
        return batch;
    }

    private void submit() {
        if (planned > drawn) {
            feed.send(recording.quads, recording.figures, drawn, planned);
            for (int i = 0; i < batchCount; i++) {
                int end = i + 1 < batchCount ? batches.get(i + 1).first : planned;
                if (end > batches.get(i).first) {
                    draw(batches.get(i), end);
                }
            }
        }
        batchCount = 0;
        drawn = planned;
    }

    private void draw(Batch batch, int end) {
        Paint paint = batch.paint;
        boolean many = batch.imageCount > 1;
        feed.addTo(resources.clear());
        for (int slot = 0; slot < (many ? shared.slots : 1); slot++) {
            Image image = slot < batch.imageCount ? batch.images[slot] : shared.white;
            resources.image(CanvasResources.SET, CanvasResources.PICTURE_BINDING, slot, image, null);
        }
        if (paint.effect == null) {
            device.use((many ? shared.manyTextures : shared.oneTexture).pipeline(paint.blend));
        } else {
            paint.effect.use(paint.blend, recording.frameArena, paint.uniforms, resources);
        }
        device.bind(resources);
        device.scissor(paint.left, paint.top, paint.right - paint.left, paint.bottom - paint.top);
        feed.draw(batch.first - drawn, end - batch.first);
        draws++;
    }
}
