package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;
import static dev.kiln.core.internal.device.DescriptorRules.require;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.Backend.GpuBuffer;
import dev.kiln.core.internal.backend.Backend.GpuImage;
import dev.kiln.core.internal.backend.Backend.GpuSampler;
import dev.kiln.core.internal.backend.Backend.Peer;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.device.LiveResources.Build;
import dev.kiln.core.internal.device.LiveResources.LiveBindings;
import dev.kiln.core.internal.device.LiveResources.LiveBuffer;
import dev.kiln.core.internal.device.LiveResources.LiveImage;
import dev.kiln.core.internal.device.LiveResources.LivePipeline;
import dev.kiln.core.internal.device.LiveResources.LiveShader;
import dev.kiln.core.internal.device.LiveResources.LiveTarget;
import dev.kiln.core.internal.device.LiveResources.Pixels;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes, replaces and destroys a device's resources, and finds them by handle. */
final class ResourceRegistry {
    final HandlePool<LiveBuffer> buffers;
    final HandlePool<LiveImage> images;
    final HandlePool<GpuSampler> samplers;
    final HandlePool<LiveShader> shaders;
    final HandlePool<LivePipeline> pipelines;
    final HandlePool<LiveTarget> targets;
    final HandlePool<LiveBindings> bindings;

    private final DescriptorRules rules;
    private Backend backend;

    /**
     * Equal samplers share one driver object that is never destroyed, because drivers allow few and games need even
     * fewer.
     */
    private final Map<SamplerDesc, GpuSampler> sharedSamplers = new HashMap<>();

    private volatile @Nullable Object fence;

    ResourceRegistry(Backend backend, DescriptorRules rules) {
        this.backend = backend;
        this.rules = rules;
        int tag = 1 + Math.floorMod(System.identityHashCode(this), (1 << HandlePool.TAG_BITS) - 1);
        buffers = new HandlePool<>("buffer", tag);
        images = new HandlePool<>("image", tag);
        samplers = new HandlePool<>("sampler", tag);
        shaders = new HandlePool<>("shader", tag);
        pipelines = new HandlePool<>("pipeline", tag);
        targets = new HandlePool<>("target", tag);
        bindings = new HandlePool<>("set of bindings", tag);
    }

    int size() {
        return buffers.size()
                + images.size()
                + samplers.size()
                + shaders.size()
                + pipelines.size()
                + targets.size()
                + bindings.size();
    }

    boolean isLive(Handle handle) {
        return poolOf(handle).find(handle) != null;
    }

    Buffer createBuffer(BufferDesc desc) {
        rules.check(desc);
        ByteBuffer data = desc.data();
        BufferDesc direct =
                data == null ? desc : BufferDesc.of(desc.usage(), direct(data)).label(desc.label());
        LiveBuffer buffer = new LiveBuffer(backend.createBuffer(direct), desc);
        keepReachable(direct);
        return new Buffer(buffers.add(buffer));
    }

    Image createImage(ImageDesc desc) {
        return new Image(images.add(new LiveImage(upload(desc))));
    }

    void replace(Image image, ImageDesc desc) {
        LiveImage live = images.get(image);
        Pixels old = live.pixels;
        live.pixels = upload(desc);
        old.peer().release();
    }

    private Pixels upload(ImageDesc desc) {
        rules.check(desc);
        SamplerDesc sampler = desc.sampler();
        if (!DescriptorRules.canFilter(desc.format(), sampler)) {
            sampler = SamplerDesc.nearest().wrap(sampler.wrapX(), sampler.wrapY());
        }
        GpuSampler own = shared(sampler);
        ImageDesc direct =
                desc.data(desc.data().stream().map(ResourceRegistry::direct).toArray(ByteBuffer[]::new));
        GpuImage peer = backend.createImage(direct);
        keepReachable(direct);
        return new Pixels(peer, desc.data(new ByteBuffer[0]), own);
    }

    private static ByteBuffer direct(ByteBuffer bytes) {
        return bytes.isDirect()
                ? bytes
                : ByteBuffer.allocateDirect(bytes.remaining())
                        .put(bytes.duplicate())
                        .flip();
    }

    /**
     * A driver is handed a buffer's address alone, so the collector must not free the buffer before the call has returned.
     * This is {@code Reference.reachabilityFence}, which browsers and Android at API 26 lack.
     */
    void keepReachable(Object bytes) {
        fence = bytes;
        fence = null;
    }

    Sampler createSampler(SamplerDesc desc) {
        rules.check(desc);
        return new Sampler(samplers.add(shared(desc)));
    }

    private GpuSampler shared(SamplerDesc desc) {
        return sharedSamplers.computeIfAbsent(desc, backend::createSampler);
    }

    ShaderModule createShader(Shader shader) {
        return new ShaderModule(shaders.add(new LiveShader(codeOf(shader))));
    }

    private ShaderCode codeOf(Shader shader) {
        Target target = backend.profile().backend();
        if (shader.stage() == Stage.COMPUTE) {
            rules.need(Feature.COMPUTE, "'" + shader.name() + "'");
        }
        if (!shader.targets().contains(target)) {
            throw new GpuException("'" + shader.name() + "' was baked for " + shader.targets() + ", and the backend is "
                    + target + "; add " + target + " to shader.targets");
        }
        return shader.code(target);
    }

    void replace(ShaderModule module, Shader shader) {
        LiveShader live = shaders.get(module);
        ShaderCode old = live.code;
        require(
                shader.stage() == old.reflection().stage(),
                SHADER_MISMATCH,
                "'" + shader.name() + "' is a " + shader.stage() + " stage and cannot replace '" + old.name() + "'");
        live.code = codeOf(shader);
        Map<LivePipeline, Build> rebuilt = new IdentityHashMap<>();
        try {
            for (LivePipeline pipeline : pipelines.values()) {
                if (pipeline.shaders.contains(live)) {
                    rebuilt.put(pipeline, build(pipeline.build.program().desc(), pipeline.shaders));
                }
            }
        } catch (RuntimeException e) {
            live.code = old;
            rebuilt.values().forEach(this::release);
            throw e;
        }
        rebuilt.forEach((pipeline, build) -> {
            release(pipeline.build);
            pipeline.build = build;
        });
    }

    Pipeline createPipeline(PipelineDesc desc) {
        List<LiveShader> stages = desc.shaders().stream().map(shaders::get).collect(toList());
        return new Pipeline(pipelines.add(new LivePipeline(stages, build(desc, stages))));
    }

    private Build build(PipelineDesc desc, List<LiveShader> stages) {
        Program program = new PipelineLinker(
                        rules, desc, stages.stream().map(stage -> stage.code).collect(toList()))
                .link();
        int outputs = 0;
        for (Variable output : stages.get(stages.size() - 1).code.reflection().outputs()) {
            outputs |= 1 << output.location();
        }
        BindingResolver resolver = new BindingResolver(this, rules, program, backend.profile());
        return new Build(
                program, backend.createPipeline(program), resolver, outputs, program.blends(), program.usesStencil());
    }

    RenderTarget createTarget(TargetDesc desc) {
        Attachments attachments = TargetRules.attachments(desc, images, rules);
        return new RenderTarget(targets.add(new LiveTarget(desc, attachments, backend.createTarget(attachments))));
    }

    /** Returns a target, after rebuilding it if one of its images was replaced. */
    LiveTarget currentTarget(RenderTarget handle) {
        LiveTarget target = targets.get(handle);
        List<Image> colors = target.desc.colors();
        Image depth = target.desc.depthImage();
        boolean current = depth == null || images.get(depth).pixels.peer() == target.attachments.depthImage();
        for (int i = 0; i < colors.size(); i++) {
            current &= images.get(colors.get(i)).pixels.peer()
                    == target.attachments.colors().get(i);
        }
        if (!current) {
            Attachments attachments = TargetRules.attachments(target.desc, images, rules);
            Peer peer = backend.createTarget(attachments);
            target.peer.release();
            target.peer = peer;
            target.attachments = attachments;
            target.fresh = true;
        }
        return target;
    }

    /**
     * Gives every handle a peer on {@code next}, and releases its old one. Buffers and images start as zeros. If this
     * throws, each handle still has one peer, old or new.
     */
    void moveTo(Backend next) {
        backend = next;
        rules.device = next.profile();
        bindings.values().forEach(this::release);
        for (LiveTarget target : targets.values()) {
            // The target's images are about to be replaced, so its next pass rebuilds it.
            target.peer.release();
            target.peer = () -> {};
        }
        sharedSamplers.values().forEach(Peer::release);
        sharedSamplers.clear();
        samplers.replaceAll(sampler -> shared(sampler.desc()));
        for (LiveBuffer buffer : buffers.values()) {
            GpuBuffer peer = next.createBuffer(buffer.blank());
            buffer.peer.release();
            buffer.peer = peer;
        }
        for (LiveImage image : images.values()) {
            Pixels old = image.pixels;
            image.pixels = new Pixels(
                    next.createImage(blank(old.desc())),
                    old.desc(),
                    shared(old.sampler().desc()));
            old.peer().release();
        }
        for (LivePipeline pipeline : pipelines.values()) {
            Build build = build(pipeline.build.program().desc(), pipeline.shaders);
            release(pipeline.build);
            pipeline.build = build;
        }
    }

    /**
     * Describes the empty image that stands in after a loss. A compressed image can only be refilled by replacing it,
     * so one zero pixel does as well as the full size.
     */
    private static ImageDesc blank(ImageDesc desc) {
        if (!desc.format().isCompressed()) {
            return desc;
        }
        ImageDesc pixel =
                switch (desc.type()) {
                    case FLAT -> ImageDesc.of(1, 1);
                    case CUBE -> ImageDesc.cube(1);
                    case ARRAY -> ImageDesc.array(1, 1, 1);
                    case VOLUME -> ImageDesc.volume(1, 1, 1);
                };
        return pixel.label(desc.label());
    }

    void destroy(Handle handle) {
        release(poolOf(handle).remove(handle));
    }

    void destroyAll() {
        for (HandlePool<?> pool : List.of(bindings, pipelines, targets, images, buffers)) {
            pool.values().forEach(this::release);
        }
        sharedSamplers.values().forEach(Peer::release);
    }

    private void release(Object resource) {
        if (resource instanceof LiveBuffer buffer) {
            buffer.peer.release();
        } else if (resource instanceof LiveImage image) {
            image.pixels.peer().release();
        } else if (resource instanceof LiveTarget target) {
            target.peer.release();
        } else if (resource instanceof LivePipeline pipeline) {
            release(pipeline.build);
        } else if (resource instanceof LiveBindings lasting) {
            lasting.fits().forEach(fit -> fit.peer().release());
            lasting.fits().clear();
        }
    }

    private void release(Build build) {
        for (LiveBindings lasting : bindings.values()) {
            LiveResources.BoundSet fit = lasting.fitFor(build);
            if (fit != null) {
                lasting.drop(fit);
            }
        }
        build.peer().release();
    }

    private HandlePool<?> poolOf(Handle handle) {
        if (handle instanceof Buffer) {
            return buffers;
        } else if (handle instanceof Image) {
            return images;
        } else if (handle instanceof Sampler) {
            return samplers;
        } else if (handle instanceof ShaderModule) {
            return shaders;
        } else if (handle instanceof Pipeline) {
            return pipelines;
        }
        return Objects.requireNonNull(handle, "handle") instanceof RenderTarget ? targets : bindings;
    }
}
