package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.ShaderCode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A linked GL program, with the steps that bind a {@link BoundResources} to GL's units and binding points. */
final class GlPipeline implements Backend.Peer {
    /** Binds one element of one resource. */
    private interface Step {
        void bind(BoundResources bound);
    }

    private static final int WEB_GL_STRIDE = 255;

    final Program program;
    final int name;
    final int primitive;
    final boolean blends;
    final boolean usesStencil;
    final int clipDistances;

    final @Nullable FlatIndices flatIndices;

    /** Whether the shaders store to buffers or images. */
    private final boolean stores;

    private final GlState state;
    private final Gl gl;
    private final List<Step> steps = new ArrayList<>();
    private final List<PlainBlock> pushBlocks = new ArrayList<>();
    private final List<Integer> storedBuffers = new ArrayList<>();
    private final int attributes;
    private final int firstInstanceLocation;
    private int firstInstance;
    private int textureUnits;
    private int uniformPoints;

    GlPipeline(GlState state, Program program) {
        this.state = state;
        this.program = program;
        gl = state.gl;
        List<ShaderCode> stages =
                program.stages().stream().map(this::runnableForm).collect(toList());
        refuseCollisions(stages);
        if (state.driver.webGl) {
            refuseWhatWebGlLacks();
        }
        List<Glsl.Source> sources =
                stages.stream().map(code -> Glsl.specialise(code, program)).collect(toList());
        List<Integer> locations =
                program.inputs().stream().map(Program.Input::location).collect(toList());
        name = Glsl.link(state, sources, locations);
        state.label(GL_PROGRAM, name, program.name());
        attributes = locations.stream().mapToInt(location -> 1 << location).reduce(0, (left, right) -> left | right);
        primitive = GlEnums.primitive(program.desc().primitive());
        flatIndices = FlatIndices.areNeeded(state.driver, program)
                ? new FlatIndices(state, program.desc().primitive())
                : null;
        blends = program.blends();
        usesStencil = program.usesStencil();
        clipDistances = Glsl.clipDistances(sources.get(0));
        stores = program.slots().stream().anyMatch(slot -> slot.binding().written());
        firstInstanceLocation = gl.getUniformLocation(name, ShaderCode.FIRST_INSTANCE_UNIFORM);
        int inUse = state.program();
        state.useProgram(name);
        for (ShaderCode code : stages) {
            code.glResources().forEach(this::plan);
            code.plainUniforms().forEach(this::plan);
        }
        state.useProgram(inUse);
        if (textureUnits > state.driver.textureUnits) {
            release();
            throw new MisuseException(
                    Misuse.OVER_LIMIT,
                    "pipeline '" + program.name() + "' samples " + textureUnits + " images, and the driver has "
                            + state.driver.textureUnits + " units");
        }
        state.checkMade("pipeline '" + program.name() + "'", this::release);
    }

    private ShaderCode runnableForm(ShaderCode code) {
        int blocks = code.glResources().stream()
                .filter(resource -> resource.kind() == GlResource.Kind.STORAGE_BLOCK)
                .mapToInt(GlResource::count)
                .sum();
        return blocks > state.driver.vertexStorageBlocks ? code.withoutVertexStorageBlocks() : code;
    }

    /**
     * Refuses stages that claim the same slot. Storage blocks and images have their slots fixed in the baked code, so
     * two stages that both have many of them can overlap.
     */
    private void refuseCollisions(List<ShaderCode> stages) {
        Set<String> taken = new HashSet<>();
        for (ShaderCode code : stages) {
            for (GlResource resource : code.glResources()) {
                boolean stated =
                        resource.kind() == GlResource.Kind.STORAGE_BLOCK || resource.kind() == GlResource.Kind.IMAGE;
                for (int i = 0; stated && i < resource.count(); i++) {
                    if (!taken.add(resource.kind() + " " + (resource.slot() + i))) {
                        throw new MisuseException(
                                Misuse.OVER_LIMIT,
                                "the stages of pipeline '" + program.name() + "' have more than 8 of " + resource.kind()
                                        + " between them");
                    }
                }
            }
        }
    }

    /** Refuses state that WebGL lacks. WebGL itself would skip each draw, and say so only on the console. */
    private void refuseWhatWebGlLacks() {
        Stencil front = program.desc().frontStencil();
        Stencil back = program.desc().backStencil();
        if (front.readMask() != back.readMask() || front.writeMask() != back.writeMask()) {
            throw new MisuseException(
                    Misuse.UNSUPPORTED,
                    "pipeline '" + program.name()
                            + "' has other stencil masks for back faces, which WebGL lacks; give both faces the same");
        } else if (program.inputs().stream().anyMatch(input -> input.stride() > WEB_GL_STRIDE)) {
            throw new MisuseException(
                    Misuse.OVER_LIMIT,
                    "pipeline '" + program.name() + "' has a vertex stride over WebGL's " + WEB_GL_STRIDE
                            + " bytes; split the buffer");
        }
    }

    private Program.Slot slot(int set, int binding) {
        return Objects.requireNonNull(program.slot(set, binding));
    }

    private void plan(GlResource resource) {
        Program.Slot slot = slot(resource.set(), resource.binding());
        for (int i = 0; i < resource.count(); i++) {
            int element = slot.first() + i;
            int point = resource.slot() + i;
            switch (resource.kind()) {
                case UNIFORM_BLOCK -> planUniformBlock(resource, i, element);
                case TEXTURE -> planTexture(resource, i, element);
                case STORAGE_TEXTURE -> planStorageTexture(resource, i, element);
                case STORAGE_BLOCK -> {
                    steps.add(bound -> state.bindStorageRange(
                            point, buffer(bound, element).name, bound.offset(element), bound.size(element)));
                    if (slot.binding().written()) {
                        storedBuffers.add(element);
                    }
                }
                case IMAGE ->
                    steps.add(bound -> {
                        GlImage image = (GlImage) bound.image(element);
                        gl.bindImageTexture(point, image.name, 0, false, 0, GL_READ_WRITE, image.internalFormat);
                    });
            }
        }
    }

    private void planUniformBlock(GlResource resource, int index, int element) {
        int block = gl.getUniformBlockIndex(name, resource.name() + "[" + index + "]");
        if (block == GL_INVALID_INDEX && index == 0) {
            block = gl.getUniformBlockIndex(name, resource.name());
        }
        if (block != GL_INVALID_INDEX) {
            int point = uniformPoints++;
            gl.uniformBlockBinding(name, block, point);
            steps.add(bound -> state.bindUniformRange(point, buffer(bound, element).name, bound.offset(element), (int)
                    GlBuffer.padded(bound.size(element))));
        }
    }

    private void planTexture(GlResource resource, int index, int element) {
        int unit = assignUnit(resource.name(), index);
        if (unit < 0) {
            return;
        }
        int sampler = -1;
        if (resource.samplerSet() >= 0) {
            Program.Slot slot = slot(resource.samplerSet(), resource.samplerBinding());
            boolean combined =
                    resource.samplerSet() == resource.set() && resource.samplerBinding() == resource.binding();
            sampler = slot.first() + (combined ? index : resource.samplerElement());
        }
        int through = sampler;
        steps.add(bound ->
                ((GlImage) bound.image(element)).bind(unit, through < 0 ? null : (GlSampler) bound.sampler(through)));
    }

    private void planStorageTexture(GlResource resource, int index, int element) {
        int unit = assignUnit(resource.name(), index);
        if (unit >= 0) {
            steps.add(bound -> buffer(bound, element).bindAsTexture(unit));
        }
        int range = locate(resource.name() + GlResource.RANGE_SUFFIX, index);
        int[] held = new int[2];
        if (range >= 0) {
            steps.add(bound -> {
                if (held[0] != bound.offset(element) || held[1] != bound.size(element)) {
                    held[0] = bound.offset(element);
                    held[1] = bound.size(element);
                    gl.uniform2i(range, held[0], held[1]);
                }
            });
        }
    }

    /**
     * Gives a sampler uniform the next texture unit and returns it, or returns -1 if the driver dropped the uniform.
     */
    private int assignUnit(String uniform, int index) {
        int location = locate(uniform, index);
        if (location < 0) {
            return -1;
        }
        gl.uniform1i(location, Math.min(textureUnits, state.spareUnit));
        return textureUnits++;
    }

    private int locate(String uniform, int index) {
        return gl.getUniformLocation(name, index == 0 ? uniform : uniform + "[" + index + "]");
    }

    private void plan(PlainUniforms uniforms) {
        int location = locate(uniforms.name(), 0);
        if (location < 0) {
            return;
        }
        PlainBlock block = new PlainBlock(state, location, uniforms);
        if (uniforms.isPushConstants()) {
            pushBlocks.add(block);
        } else {
            int element = slot(uniforms.set(), uniforms.binding()).first();
            steps.add(bound -> block.set(((HostBuffer) bound.buffer(element)).bytes(), bound.offset(element)));
        }
    }

    private static GlBuffer buffer(BoundResources bound, int element) {
        return (GlBuffer) bound.buffer(element);
    }

    void bind(BoundResources bound) {
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).bind(bound);
        }
        GlBuffer indices = (GlBuffer) bound.indices();
        if (indices != null) {
            state.bindIndexBuffer(indices.name);
        }
    }

    void push(ByteBuffer bytes) {
        for (int i = 0; i < pushBlocks.size(); i++) {
            pushBlocks.get(i).set(bytes, 0);
        }
    }

    /**
     * Sets the vertex attributes. Before GL 4.2 no draw call takes a first instance, so that goes into a uniform and
     * into the offsets of the per-instance attributes.
     */
    void prepareDraw(BoundResources bound, int first) {
        if (firstInstance != first && firstInstanceLocation >= 0) {
            firstInstance = first;
            gl.uniform1i(firstInstanceLocation, first);
        }
        state.enableAttributes(attributes);
        List<Program.Input> inputs = program.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            Program.Input input = inputs.get(i);
            GlBuffer buffer = (GlBuffer) Objects.requireNonNull(bound.vertices(input.slot()));
            long skipped = input.perInstance() ? (long) first * input.stride() : 0;
            state.pointAttribute(input, buffer.name, bound.vertexOffset(input.slot()) + skipped);
        }
    }

    /** Makes what the shaders just stored visible to whatever follows. */
    void publishStores(BoundResources bound) {
        if (stores) {
            gl.memoryBarrier(GL_ALL_BARRIER_BITS);
            for (int i = 0; i < storedBuffers.size(); i++) {
                buffer(bound, storedBuffers.get(i)).written();
            }
        }
    }

    @Override
    public void release() {
        state.deleteProgram(name);
        if (flatIndices != null) {
            flatIndices.release();
        }
    }
}
