package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.GlResource.Kind;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.gl.block.BlockReads;
import dev.kiln.pipeline.kinds.shader.gl.block.PlainBlocks;
import dev.kiln.pipeline.kinds.shader.gl.block.VectorSource;
import dev.kiln.pipeline.kinds.shader.gl.lower.TextureArrays;
import dev.kiln.pipeline.kinds.shader.reflect.BlockReflector;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each resource that a stage uses its form, name and slot in GL. */
final class GlBindings {
    /** A vertex stage counts down from here, and a fragment stage up from 0, so that both fit GL's guaranteed slots. */
    private static final int STATED_SLOTS = 8;

    private final Spirv module;
    private final Annotations annotations;
    private final Target target;
    private final boolean storageBlocks;
    private final String prefix;
    private final List<GlResource> resources = new ArrayList<>();
    private final List<PlainUniforms> plainUniforms = new ArrayList<>();
    private final Map<Integer, Integer> samplerElements = new HashMap<>();
    private final Map<Integer, Binding> separate = new HashMap<>();
    private final int[] slotsTaken = new int[Kind.values().length];

    GlBindings(Spirv module, Target target, boolean storageBlocks) {
        this.module = module;
        this.target = target;
        this.storageBlocks = storageBlocks;
        annotations = module.annotations();
        prefix = switch (module.stage()) {
            case VERTEX -> "kiln_vs_";
            case FRAGMENT -> "kiln_fs_";
            case COMPUTE -> "kiln_cs_";
        };
    }

    List<GlResource> resources() {
        return resources;
    }

    List<PlainUniforms> plainUniforms() {
        return plainUniforms;
    }

    void lower(List<Resource> declared) {
        for (Resource resource : declared) {
            if (resource.binding().used()) {
                annotations.remove(resource.variable(), SpvDecorationDescriptorSet);
                annotations.remove(resource.variable(), SpvDecorationBinding);
                lower(resource.variable(), resource.binding());
            }
        }
        for (Instruction variable : module.variables(SpvStorageClassPushConstant)) {
            PlainBlocks.lower(module, variable.id(), prefix + "push", -1, -1, target)
                    .ifPresent(plainUniforms::add);
        }
    }

    /** Only spvc can tell which images meet which samplers, since they may be passed to functions. */
    void combineSamplers(CrossCompiler spvc) {
        if (separate.isEmpty()) {
            return;
        }
        for (CrossCompiler.Combined combined : spvc.combineSamplers()) {
            Binding image = separate.get(combined.image());
            Binding sampler = separate.get(combined.sampler());
            if (image == null) {
                throw new UntranslatableException("an image is chosen at run time");
            }
            String name = sampler == null ? name(image) : name(image) + "_" + sampler.set() + "_" + sampler.binding();
            int element = samplerElements.getOrDefault(combined.sampler(), 0);
            name += element == 0 ? "" : "_" + element;
            spvc.setName(combined.variable(), name);
            add(
                    Kind.TEXTURE,
                    name,
                    image,
                    sampler == null ? -1 : sampler.set(),
                    sampler == null ? -1 : sampler.binding(),
                    element);
        }
    }

    private void lower(int variable, Binding binding) {
        switch (binding.kind()) {
            case SAMPLER -> sampler(variable, binding);
            case SAMPLED_IMAGE -> separate.put(variable, binding);
            case COMBINED_IMAGE_SAMPLER -> {
                annotations.setName(variable, name(binding));
                add(Kind.TEXTURE, name(binding), binding, binding.set(), binding.binding(), 0);
            }
            case UNIFORM_TEXEL_BUFFER, INPUT_ATTACHMENT -> {
                annotations.setName(variable, name(binding));
                add(Kind.TEXTURE, binding);
            }
            case STORAGE_IMAGE, STORAGE_TEXEL_BUFFER -> {
                annotations.setName(variable, name(binding));
                annotations.decorate(variable, SpvDecorationBinding, add(Kind.IMAGE, binding));
            }
            case UNIFORM_BUFFER -> uniformBuffer(variable, binding);
            case STORAGE_BUFFER -> storageBuffer(variable, binding);
            case ACCELERATION_STRUCTURE -> throw new UntranslatableException("GL has no acceleration structures");
        }
    }

    private void sampler(int variable, Binding binding) {
        boolean array = module.types().isArray(module.types().pointee(module.get(variable)));
        int[] elements = array ? TextureArrays.splitSamplers(module, variable) : new int[] {variable};
        for (int i = 0; i < elements.length; i++) {
            separate.put(elements[i], binding);
            samplerElements.put(elements[i], i);
        }
    }

    private void uniformBuffer(int variable, Binding binding) {
        if (target == Target.GLES20) {
            PlainBlocks.lower(module, variable, name(binding), binding.set(), binding.binding(), target)
                    .ifPresent(plainUniforms::add);
            return;
        }
        add(Kind.UNIFORM_BLOCK, binding);
        if (BlockReflector.isPlainStd140(module, variable)) {
            nameBlock(variable, binding);
        } else {
            BlockReads.lower(module, variable, blockOfVectors(binding), target);
        }
    }

    private VectorSource blockOfVectors(Binding binding) {
        Types types = module.types();
        Block block = binding.block().orElseThrow();
        int vector = types.vector(types.uintType(), 4);
        int array = module.addGlobal(SpvOpTypeArray, 0, vector, types.intConstant((block.size() + 15) / 16));
        int struct = module.addGlobal(SpvOpTypeStruct, 0, array);
        annotations.decorate(array, SpvDecorationArrayStride, 16);
        annotations.decorate(struct, SpvDecorationBlock);
        annotations.decorateMember(struct, 0, SpvDecorationOffset, 0);
        annotations.setMemberName(struct, 0, "words");
        int variable = module.addVariable(SpvStorageClassUniform, struct, name(binding) + "_block");
        nameBlock(variable, binding);
        return new VectorSource.Array(module, variable, true, vector, 0);
    }

    private void storageBuffer(int variable, Binding binding) {
        if (!storageBlocks) {
            add(Kind.STORAGE_TEXTURE, binding);
            BlockReads.lower(module, variable, VectorSource.Texture.declare(module, name(binding)), target);
            return;
        }
        nameBlock(variable, binding);
        annotations.decorate(variable, SpvDecorationBinding, add(Kind.STORAGE_BLOCK, binding));
    }

    private void nameBlock(int variable, Binding binding) {
        annotations.setName(module.types().withoutArrays(module.types().pointee(module.get(variable))), name(binding));
        if (annotations.name(variable).isEmpty()) {
            annotations.setName(variable, name(binding) + "_block");
        }
    }

    private int add(Kind kind, Binding binding) {
        return add(kind, name(binding), binding, -1, -1, 0);
    }

    /** Returns the first slot. */
    private int add(Kind kind, String name, Binding binding, int samplerSet, int samplerBinding, int samplerElement) {
        int counter = (kind == Kind.STORAGE_TEXTURE ? Kind.TEXTURE : kind).ordinal();
        int slot = slotsTaken[counter];
        slotsTaken[counter] += binding.count();
        if (slotsTaken[counter] > ShaderLayout.MAX_SLOTS) {
            throw new UntranslatableException("it uses more than " + ShaderLayout.MAX_SLOTS + " textures or blocks");
        }
        if (module.stage() == Stage.VERTEX && (kind == Kind.STORAGE_BLOCK || kind == Kind.IMAGE)) {
            slot = STATED_SLOTS - slotsTaken[counter];
        }
        resources.add(new GlResource(
                kind,
                name,
                binding.set(),
                binding.binding(),
                samplerSet,
                samplerBinding,
                samplerElement,
                slot,
                binding.count()));
        return slot;
    }

    private String name(Binding binding) {
        return prefix + binding.set() + "_" + binding.binding();
    }
}
