package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;
import static dev.kiln.core.internal.device.DescriptorRules.require;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.device.LiveResources.Build;
import dev.kiln.core.internal.device.LiveResources.LiveImage;
import dev.kiln.core.internal.device.LiveResources.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The checks on a render target, and on the pipelines and resources that draw into it. */
final class TargetRules {
    private static final PassDesc CLEAR_ALL = PassDesc.clear(0, 0, 0, 0);

    private TargetRules() {}

    /**
     * Returns the descriptor for a target's first pass. The attachments that the target owns start undefined, so they
     * are cleared even if the pass asks to keep them.
     */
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
            if (DescriptorRules.isFullFloat(target.formats().get(i))) {
                throw build.resolver()
                        .misuse(
                                TARGET_MISMATCH,
                                "blends, which not every driver can in "
                                        + target.formats().get(i));
            }
        }
    }

    static void refuseFeedback(Build build, BoundResources bound, Attachments target) {
        GpuImage depth = target.depthImage();
        boolean loops = depth != null && bound.hasImage(depth);
        for (int i = 0; i < target.colors().size(); i++) {
            loops |= bound.hasImage(target.colors().get(i));
        }
        if (loops) {
            throw build.resolver().misuse(FEEDBACK_LOOP, "reads an image that the pass draws into; draw into another");
        }
    }

    /** Returns a target's current images, after checking that they fit together. */
    static Attachments attachments(TargetDesc desc, HandlePool<LiveImage> images, DescriptorRules rules) {
        String name = DescriptorRules.name("target", desc.label());
        List<Pixels> colors =
                desc.colors().stream().map(image -> images.get(image).pixels).collect(toList());
        Image depthImage = desc.depthImage();
        Pixels depth = depthImage == null ? null : images.get(depthImage).pixels;
        List<Pixels> all = new ArrayList<>(colors);
        if (depth != null) {
            require(
                    !desc.hasDepthStencil() && desc.samples() == 1,
                    BAD_DESCRIPTOR,
                    name + " has a depth image, and so cannot have samples or depth of its own");
            all.add(depth);
        }
        require(!all.isEmpty(), BAD_DESCRIPTOR, name + " has no image");
        require(Set.copyOf(all).size() == all.size(), BAD_DESCRIPTOR, name + " has one image twice");
        require(
                desc.samples() > 0 && Integer.bitCount(desc.samples()) == 1,
                BAD_DESCRIPTOR,
                name + " has " + desc.samples() + " samples; use a power of two");
        rules.within(Limit.SAMPLES, desc.samples(), name);
        rules.within(Limit.COLOR_ATTACHMENTS, colors.size(), name);
        ImageDesc first = all.get(0).desc();
        for (Pixels each : all) {
            ImageDesc image = each.desc();
            require(image.isRenderable(), WRONG_USAGE, each.name() + " is not renderable");
            require(
                    (image.format() == PixelFormat.DEPTH) == (each == depth),
                    WRONG_USAGE,
                    each.name() + " is " + image.format() + ", which is wrong for its place in " + name);
            require(
                    image.width() == first.width() && image.height() == first.height(),
                    BAD_DESCRIPTOR,
                    "the images of " + name + " differ in size");
            require(
                    desc.samples() == 1 || !DescriptorRules.isFullFloat(image.format()),
                    UNSUPPORTED,
                    name + " cannot average samples of " + image.format());
        }
        return new Attachments(
                colors.stream().map(Pixels::peer).collect(toList()),
                colors.stream().map(each -> each.desc().format()).collect(toList()),
                depth == null ? null : depth.peer(),
                desc.hasDepthStencil(),
                first.width(),
                first.height(),
                desc.samples(),
                desc.label());
    }
}
