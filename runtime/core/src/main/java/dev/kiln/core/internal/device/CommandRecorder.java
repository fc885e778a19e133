package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;

import dev.kiln.core.gpu.Bindings;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.device.LiveResources.BoundSet;
import dev.kiln.core.internal.device.LiveResources.Build;
import dev.kiln.core.internal.device.LiveResources.LiveBindings;
import dev.kiln.core.internal.device.LiveResources.LiveTarget;
import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Checks the order of a frame's commands, and passes them to the backend. The pipeline, the resources and the push
 * constants are only noted when they are given, and reach the backend with the next draw. So they may come in any
 * order, and may be replaced between draws.
 */
final class CommandRecorder {
    /** Half of the nesting depth that GL guarantees for debug groups. */
    private static final int MAX_LABEL_DEPTH = 32;

    private static final int MAX_LABEL_LENGTH = 200;

    private Backend backend;
    private final ResourceRegistry registry;
    private final DescriptorRules rules;
    private final Resources nothing = new Resources();
    private final ByteBuffer pushed;
    private final PassStores stores = new PassStores();

    /** There are two copies, so that a call of bind which is refused halfway leaves the bound resources intact. */
    private ResourcesCopier boundCopy;

    private ResourcesCopier spareCopy;

    private long frame;
    private boolean inFrame;
    private @Nullable LiveTarget target;
    private int labels;
    private int labelsOutsidePass;

    private @Nullable Pipeline pipeline;
    private Resources resources = nothing;
    private @Nullable Bindings lasting;
    private int pushedSize;

    /** The build that the backend is using. */
    private @Nullable Build applied;

    private boolean resourcesApplied;
    private boolean pushApplied;

    long draws;
    long dispatches;
    long passes;
    long streamedBytes;

    CommandRecorder(Backend backend, ResourceRegistry registry, DescriptorRules rules) {
        this.backend = backend;
        this.registry = registry;
        this.rules = rules;
        boundCopy = new ResourcesCopier(registry);
        spareCopy = new ResourcesCopier(registry);
        pushed = ByteBuffer.allocateDirect(backend.profile().limit(Limit.PUSH_CONSTANT_BYTES) + 32)
                .order(ByteOrder.nativeOrder());
    }

    long frame() {
        return frame;
    }

    /** The target of the pass that is under way. */
    @Nullable
    LiveTarget target() {
        return target;
    }

    /** Notes that a bound resource may have changed, so the next draw binds them all again. */
    void resourcesChanged() {
        resourcesApplied = false;
    }

    /** Notes that the backend may have lost track of its pipeline, so the next draw sets it again. */
    void invalidatePipeline() {
        applied = null;
    }

    /** Gives all further commands, even those of a pass that is under way, to another backend. */
    void moveTo(Backend next) {
        backend = next;
        applied = null;
    }

    void beginFrame() {
        requireNoFrame("beginFrame");
        inFrame = true;
        frame++;
        draws = 0;
        dispatches = 0;
        passes = 0;
        streamedBytes = 0;
    }

    void endFrame(GpuImage screen) {
        requireFrame("endFrame");
        requireNoPass("endFrame");
        requireLabelDepth(0, "frame");
        inFrame = false;
        forget();
        backend.endFrame(screen);
    }

    void beginPass(RenderTarget handle, PassDesc desc) {
        requireFrame("beginPass");
        requireNoPass("beginPass");
        if (!(desc.depth() >= 0 && desc.depth() <= 1) || desc.stencil() >>> 8 != 0) {
            throw new MisuseException(
                    BAD_DESCRIPTOR,
                    "a pass clears depth to " + desc.depth() + " and stencil to " + desc.stencil()
                            + "; use 0 to 1 and 0 to 255");
        }
        LiveTarget next = registry.currentTarget(handle);
        Attachments attachments = next.attachments;
        backend.beginPass(next.peer, next.fresh ? TargetRules.firstPass(desc, attachments) : desc);
        next.fresh = false;
        target = next;
        labelsOutsidePass = labels;
        passes++;
        forget();
        backend.viewport(0, 0, attachments.width(), attachments.height());
        backend.scissor(0, 0, attachments.width(), attachments.height());
        backend.stencilReference(0);
    }

    void endPass() {
        requirePass("endPass");
        requireLabelDepth(labelsOutsidePass, "pass");
        target = null;
        labelsOutsidePass = 0;
        stores.clear();
        forget();
        backend.endPass();
    }

    /** Ends whatever is open, so that the backend can close. */
    void abandon() {
        if (target != null) {
            for (; labels > labelsOutsidePass; labels--) {
                backend.popLabel();
            }
            endPass();
        }
        for (; labels > 0; labels--) {
            backend.popLabel();
        }
    }

    private void forget() {
        pipeline = null;
        applied = null;
        resources = nothing;
        lasting = null;
    }

    void viewport(int x, int y, int width, int height) {
        requirePass("viewport");
        int most = backend.profile().limit(Limit.IMAGE_SIZE);
        if (width <= 0
                || height <= 0
                || width > most
                || height > most
                || Math.min(x, y) < -most
                || Math.max(x, y) >= most) {
            throw new MisuseException(
                    OUT_OF_RANGE,
                    "a viewport of " + width + " x " + height + " at " + x + ", " + y
                            + "; it must not be empty, nor reach past " + most);
        }
        backend.viewport(x, y, width, height);
    }

    void scissor(int x, int y, int width, int height) {
        Attachments area = requirePass("scissor").attachments;
        if (width < 0 || height < 0) {
            throw new MisuseException(OUT_OF_RANGE, "a scissor of " + width + " x " + height);
        }
        int left = cut(x, area.width());
        int top = cut(y, area.height());
        backend.scissor(
                left, top, cut((long) x + width, area.width()) - left, cut((long) y + height, area.height()) - top);
    }

    private static int cut(long value, int most) {
        return (int) Math.max(0, Math.min(value, most));
    }

    void stencilReference(int value) {
        requirePass("stencilReference");
        if (value >>> 8 != 0) {
            throw new MisuseException(OUT_OF_RANGE, "a stencil reference of " + value + "; use 0 to 255");
        }
        backend.stencilReference(value);
    }

    void use(Pipeline handle) {
        requireFrame("use");
        Build build = registry.pipelines.get(handle).build;
        if (build.program().isCompute()) {
            requireNoPass("use, for a compute pipeline,");
        } else {
            TargetRules.checkFit(build, requirePass("use, for a pipeline that draws,").attachments);
        }
        pipeline = handle;
        pushedSize = 0;
    }

    void bind(Resources given) {
        requireFrame("bind");
        ResourcesCopier copier = spareCopy;
        resources = copier.copy(given);
        spareCopy = boundCopy;
        boundCopy = copier;
        lasting = null;
        resourcesApplied = false;
    }

    void bind(Bindings handle) {
        requireFrame("bind");
        resources = registry.bindings.get(handle).resources();
        lasting = handle;
        resourcesApplied = false;
    }

    void push(ByteBuffer bytes) {
        requireFrame("push");
        Build build = build("push");
        int size = build.program().pushSize();
        if (bytes.remaining() < size) {
            throw build.resolver()
                    .misuse(
                            WRONG_DATA_SIZE,
                            "takes " + size + " bytes of push constants and was given " + bytes.remaining());
        }
        // All bytes that fit are kept, since a shader that is replaced before the draw may read more of them.
        pushedSize = Math.min(bytes.remaining(), pushed.capacity());
        Buffers.copy(bytes, bytes.position(), pushed, 0, pushedSize);
        pushApplied = false;
    }

    void draw(boolean indexed, int first, int count, int firstInstance, int instances) {
        requirePass("draw");
        if (instances > 1 || firstInstance > 0) {
            rules.need(Feature.INSTANCING, "a draw of instances");
        }
        apply("draw").resolver().checkDrawRange(indexed, first, count, firstInstance, instances);
        if (count > 0 && instances > 0) {
            backend.draw(indexed, first, count, firstInstance, instances);
            draws++;
        }
    }

    void dispatch(int x, int y, int z) {
        requireFrame("dispatch");
        requireNoPass("dispatch");
        rules.need(Feature.COMPUTE, "a dispatch");
        if ((x | y | z) < 0) {
            throw new MisuseException(OUT_OF_RANGE, "a dispatch of " + x + " x " + y + " x " + z + " workgroups");
        }
        rules.within(Limit.WORKGROUPS, Math.max(x, Math.max(y, z)), "a dispatch");
        apply("dispatch");
        backend.dispatch(x, y, z);
        dispatches++;
    }

    private Build build(String call) {
        if (pipeline == null) {
            throw new MisuseException(
                    NO_PIPELINE, call + " needs a pipeline; call use first, and again when a pass has begun or ended");
        }
        return registry.pipelines.get(pipeline).build;
    }

    private Build apply(String call) {
        Build build = build(call);
        if (pushedSize < build.program().pushSize()) {
            throw build.resolver().misuse(MISSING_PUSH_CONSTANTS, "reads push constants; call push after use");
        }
        if (build != applied) {
            if (target != null) {
                TargetRules.checkFit(build, target.attachments);
            }
            backend.use(build.peer());
            applied = build;
            resourcesApplied = false;
            pushApplied = false;
        }
        if (!resourcesApplied) {
            applyResources(build);
            resourcesApplied = true;
        }
        if (!pushApplied && build.program().pushSize() > 0) {
            backend.push(pushed);
            pushApplied = true;
        }
        return build;
    }

    private void applyResources(Build build) {
        LiveBindings kept = lasting == null ? null : registry.bindings.get(lasting);
        BoundResources bound = build.resolver().resolve(resources, frame);
        if (target != null) {
            TargetRules.refuseFeedback(build, bound, target.attachments);
            stores.add(build, bound);
        }
        backend.bind(
                bound,
                kept == null || build.resolver().hasStreams()
                        ? null
                        : fit(kept, build, bound).peer());
    }

    private BoundSet fit(LiveBindings bindings, Build build, BoundResources bound) {
        BoundSet fit = bindings.fitFor(build);
        if (fit != null && fit.bound().fillsSlotsLike(bound)) {
            return fit;
        } else if (fit != null) {
            bindings.drop(fit);
        }
        BoundSet made = new BoundSet(build, bound.copy(), backend.createBindings(build.peer(), bound));
        bindings.fits().add(made);
        return made;
    }

    void pushLabel(String label) {
        requireFrame("pushLabel");
        if (labels == MAX_LABEL_DEPTH) {
            throw new MisuseException(UNBALANCED_LABELS, "labels are nested " + MAX_LABEL_DEPTH + " deep");
        }
        backend.pushLabel(label.length() > MAX_LABEL_LENGTH ? label.substring(0, MAX_LABEL_LENGTH) : label);
        labels++;
    }

    void popLabel() {
        requireFrame("popLabel");
        if (labels == labelsOutsidePass) {
            throw new MisuseException(
                    UNBALANCED_LABELS, "popLabel has no pushLabel in this " + (target == null ? "frame" : "pass"));
        }
        backend.popLabel();
        labels--;
    }

    private void requireLabelDepth(int depth, String scope) {
        if (labels != depth) {
            throw new MisuseException(
                    UNBALANCED_LABELS, "the " + scope + " ends with " + (labels - depth) + " of its labels not popped");
        }
    }

    void requireFrame(String call) {
        if (!inFrame) {
            throw new MisuseException(NO_FRAME, call + " must come between beginFrame and endFrame");
        }
    }

    void requireNoFrame(String call) {
        if (inFrame) {
            throw new MisuseException(INSIDE_FRAME, call + " must wait for endFrame");
        }
    }

    private LiveTarget requirePass(String call) {
        requireFrame(call);
        if (target == null) {
            throw new MisuseException(NO_PASS, call + " must come between beginPass and endPass");
        }
        return target;
    }

    void requireNoPass(String call) {
        if (target != null) {
            throw new MisuseException(INSIDE_PASS, call + " must wait for endPass");
        }
    }
}
