package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;

import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.Bound;
import dev.kiln.core.internal.device.Live.Build;

/** What a target asks of the passes, pipelines and resources that draw into it. */
final class TargetRules {
    private static final PassDesc CLEAR_ALL = PassDesc.clear(0, 0, 0, 0);

    private TargetRules() {}

    /** What a target owns holds rubbish at first, so there is nothing to keep. */
    static PassDesc firstPass(PassDesc desc, Attachments attachments) {
        PassDesc first = desc;
        if (attachments.samples() > 1 && !desc.clearsColor()) {
            first = CLEAR_ALL.clearDepthStencil(desc.depth(), desc.stencil());
        }
        return attachments.depthStencil() && !first.clearsDepthStencil() ? first.clearDepthStencil(1, 0) : first;
    }

    static void checkFit(Build build, Attachments target) {
        PipelineDesc desc = build.program().desc();
        int colors = (1 << target.colors().size()) - 1;
        if (desc.samples() != 0 && desc.samples() != target.samples()) {
            throw build.resolver()
                    .misuse(
                            TARGET_MISMATCH,
                            "is for " + desc.samples() + " samples, and the target has " + target.samples());
        } else if (!target.hasDepth() && build.program().usesDepth()) {
            throw build.resolver().misuse(TARGET_MISMATCH, "uses depth, and the target has none");
        } else if (!target.depthStencil() && build.usesStencil()) {
            throw build.resolver().misuse(TARGET_MISMATCH, "uses stencil, and the target has none");
        } else if (desc.colorMask() != 0 && (build.outputs() & colors) != colors) {
            throw build.resolver()
                    .misuse(
                            TARGET_MISMATCH,
                            "does not write all " + target.colors().size() + " colour images of the target");
        }
        for (int i = 0; build.blends() && i < target.formats().size(); i++) {
            if (Rules.isFullFloat(target.formats().get(i))) {
                throw build.resolver()
                        .misuse(
                                TARGET_MISMATCH,
                                "blends, which not every driver can in "
                                        + target.formats().get(i));
            }
        }
    }

    static void refuseFeedback(Build build, Bound bound, Attachments target) {
        GpuImage depth = target.depthImage();
        boolean loops = depth != null && bound.hasImage(depth);
        for (int i = 0; i < target.colors().size(); i++) {
            loops |= bound.hasImage(target.colors().get(i));
        }
        if (loops) {
            throw build.resolver().misuse(FEEDBACK_LOOP, "reads an image that the pass draws into; draw into another");
        }
    }
}
