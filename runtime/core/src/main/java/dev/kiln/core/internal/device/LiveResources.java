package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend.GpuBuffer;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.Backend.GpuSampler;
import dev.kiln.core.internal.backend.Backend.Peer;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.pack.shader.ShaderCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state behind each type of handle. Replacing a resource changes its state in place, so the handle stays valid. */
final class LiveResources {
    private LiveResources() {}

    static final class LiveBuffer {
        GpuBuffer peer;
        final String label;
        final BufferUsage usage;
        final boolean stream;
        final String name;
        int size;

        /** The frame in which a stream was last written. */
        long written = -1;

        LiveBuffer(GpuBuffer peer, BufferDesc desc) {
            this.peer = peer;
            usage = desc.usage();
            label = desc.label();
            stream = desc.isStream();
            name = DescriptorRules.name("buffer", desc.label());
            size = desc.size();
        }

        /** Describes a buffer like this one, with no contents. */
        BufferDesc blank() {
            return (stream ? BufferDesc.stream(usage) : BufferDesc.of(usage, size)).label(label);
        }
    }

    /** @param desc without its data */
    record Pixels(GpuImage peer, ImageDesc desc, GpuSampler sampler) {
        String name() {
            return DescriptorRules.name("image", desc.label());
        }
    }

    static final class LiveImage {
        Pixels pixels;

        LiveImage(Pixels pixels) {
            this.pixels = pixels;
        }
    }

    static final class LiveShader {
        ShaderCode code;

        LiveShader(ShaderCode code) {
            this.code = code;
        }
    }

    /**
     * A pipeline as it was linked with its current shaders. Replacing a shader makes a new build.
     *
     * @param outputs a bit for each location that the fragment stage writes
     */
    record Build(
            Program program, Peer peer, BindingResolver resolver, int outputs, boolean blends, boolean usesStencil) {}

    static final class LivePipeline {
        final List<LiveShader> shaders;
        Build build;

        LivePipeline(List<LiveShader> shaders, Build build) {
            this.shaders = shaders;
            this.build = build;
        }
    }

    static final class LiveTarget {
        final TargetDesc desc;
        Attachments attachments;
        Peer peer;

        /** True until the first pass, while the attachments that the target owns hold undefined values. */
        boolean fresh = true;

        LiveTarget(TargetDesc desc, Attachments attachments, Peer peer) {
            this.desc = desc;
            this.attachments = attachments;
            this.peer = peer;
        }

        boolean drawsInto(GpuImage image) {
            return attachments.depthImage() == image || attachments.colors().contains(image);
        }
    }

    /** The backend's object for a set of lasting bindings, as made for one build of a pipeline. */
    record BoundSet(Build build, BoundResources bound, Peer peer) {}

    record LiveBindings(Resources resources, List<BoundSet> fits) {
        @Nullable
        BoundSet fitFor(Build build) {
            for (int i = 0; i < fits.size(); i++) {
                if (fits.get(i).build() == build) {
                    return fits.get(i);
                }
            }
            return null;
        }

        void drop(BoundSet fit) {
            fits.removeIf(each -> each == fit);
            fit.peer().release();
        }
    }
}
