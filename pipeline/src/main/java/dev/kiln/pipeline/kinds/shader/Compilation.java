package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;

import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.shader.compile.SourceSet;
import dev.kiln.pipeline.kinds.shader.compile.SpirvValidator;
import dev.kiln.pipeline.kinds.shader.reflect.Reflector;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.support.CodeSize;
import dev.kiln.pipeline.kinds.shader.support.GlSupport;
import dev.kiln.pipeline.kinds.shader.support.UnsupportedUse;
import dev.kiln.pipeline.kinds.shader.support.VulkanSupport;
import java.util.List;
import java.util.Optional;

/**
 * A variant after the front end, unoptimised and with its names. Targets whose macros the source never tests share one.
 *
 * @param module never edited; each target lowers a copy
 */
record Compilation(
        SourceSet sources, Spirv module, List<Resource> resources, Reflection reflection, GlSupport support) {
    /** @throws BakeException if no Vulkan device would take the module */
    static Compilation of(SourceSet sources, int[] words) {
        Spirv module = new Spirv(words);
        Optional<UnsupportedUse> refusal = VulkanSupport.refusal(module).or(() -> CodeSize.refusal(module));
        if (refusal.isPresent()) {
            throw new BakeException(
                    sources.locate(refusal.get().line()),
                    "no target has " + refusal.get().construct(),
                    refusal.get().alternative());
        }
        Optional<SpirvValidator.Fault> fault = SpirvValidator.check(words);
        if (fault.isPresent()) {
            throw new BakeException(
                    sources.locate(fault.get()),
                    "this is not valid for vulkan 1.1, whose rules hold on every target: "
                            + fault.get().text(),
                    fault.get().text().contains("layout rules")
                            ? "use std140 for uniform blocks and std430 for the others"
                            : "write it another way");
        }
        module.removeUnusedInputs();
        List<Resource> resources = Resource.allOf(module);
        Reflection reflection = Reflector.reflect(module, resources);
        checkBindings(reflection.bindings(), sources);
        if (Math.max(resources.size(), reflection.constants().size()) > MAX_ROWS
                || Math.max(reflection.inputs().size(), reflection.outputs().size()) > MAX_ROWS) {
            throw new BakeException(
                    "this has more than " + MAX_ROWS + " bindings, constants or locations", "use fewer");
        }
        return new Compilation(sources, module, resources, reflection, new GlSupport(module, resources));
    }

    private static void checkBindings(List<Binding> bindings, SourceSet sources) {
        Binding previous = null;
        for (Binding binding : bindings) {
            if (binding.set() > MAX_SET || binding.count() < 0 || binding.count() > MAX_DESCRIPTORS) {
                throw new BakeException(
                        sources.declarationOf(binding.name()),
                        binding + " is past what a device has",
                        "use a set up to " + MAX_SET + " and up to " + MAX_DESCRIPTORS + " descriptors");
            }
            if (!binding.used()) {
                continue;
            }
            if (previous != null
                    && previous.set() == binding.set()
                    && previous.binding() == binding.binding()
                    && previous.kind() != binding.kind()) {
                throw new BakeException(
                        sources.declarationOf(binding.name()),
                        binding + " and " + previous + " both have set " + binding.set() + ", binding "
                                + binding.binding(),
                        "give one another binding");
            }
            previous = binding;
        }
    }
}
