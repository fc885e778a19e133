package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.shader.compile.Compiler;
import dev.kiln.pipeline.kinds.shader.compile.Findings;
import dev.kiln.pipeline.kinds.shader.compile.GlslText;
import dev.kiln.pipeline.kinds.shader.compile.IncludeFinder;
import dev.kiln.pipeline.kinds.shader.compile.Optimization;
import dev.kiln.pipeline.kinds.shader.compile.Sources;
import dev.kiln.pipeline.kinds.shader.dryrun.DryRun;
import dev.kiln.pipeline.kinds.shader.spirv.OpenResults;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.support.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Takes one variant of a stage to each target: compile, refuse what the target lacks, lower, and validate. */
final class VariantBaker {
    private final GlslText text;
    private final Stage stage;
    private final List<Target> targets;
    private final Settings settings;
    private final IncludeFinder includes;

    /** A form for each target, unless the findings hold an error. */
    record Result(List<Form> forms, Findings findings) {}

    VariantBaker(GlslText text, Stage stage, List<Target> targets, Settings settings, BakeContext context) {
        this.text = text;
        this.stage = stage;
        this.targets = targets;
        this.settings = settings;
        includes = new IncludeFinder(settings.get(ShaderSettings.INCLUDE), context);
    }

    Result bake(List<String> keywords) {
        Findings findings = new Findings();
        Refusals refusals = new Refusals();
        List<Form> forms = new ArrayList<>();
        Map<Compilation, GlBaker> glBakers = new IdentityHashMap<>();
        Sources shared = null;
        Optional<Compilation> sharedCompilation = Optional.empty();
        for (Target target : targets) {
            Optional<Compilation> compilation = sharedCompilation;
            if (shared == null || tests(shared, target)) {
                Sources sources = sources();
                compilation = compile(sources, macros(keywords, target), findings);
                if (!tests(sources, target)) {
                    shared = sources;
                    sharedCompilation = compilation;
                }
            }
            if (compilation.isEmpty()) {
                continue;
            }
            Compilation compiled = compilation.get();
            List<Refusal> refused =
                    target == Target.VULKAN ? List.of() : compiled.support().refusals(target);
            for (Refusal refusal : refused) {
                refusals.add(refusal, compiled.sources().locate(refusal.line()), target);
            }
            if (refused.isEmpty()) {
                Optional<Form> form = target == Target.VULKAN
                        ? vulkan(compiled, keywords, findings)
                        : gl(compiled, glBakers.computeIfAbsent(compiled, GlBaker::new), target, findings);
                form.ifPresent(forms::add);
            }
        }
        refusals.report(findings);
        return new Result(forms, findings);
    }

    private Optional<Compilation> compile(Sources sources, Map<String, String> macros, Findings findings) {
        // What this throws ends the whole stage, whose other variants would each take as long to say the same.
        DryRun.check(sources(), macros);
        Findings own = new Findings();
        Optional<int[]> words = Compiler.compile(sources, stage, macros, Optimization.NONE, own);
        findings.addAll(own, "");
        try {
            return words.isEmpty() ? Optional.empty() : Optional.of(Compilation.of(sources, words.get()));
        } catch (BakeException fault) {
            findings.error(fault, text.file().whole());
            return Optional.empty();
        }
    }

    private Optional<Form> vulkan(Compilation compiled, List<String> keywords, Findings findings) {
        Optimization optimization = settings.get(ShaderSettings.OPTIMIZE);
        Optional<Spirv> made = optimization == Optimization.NONE || !OpenResults.survivesOptimizer(compiled.module())
                ? Optional.of(new Spirv(compiled.module()))
                : Compiler.compile(sources(), stage, macros(keywords, Target.VULKAN), optimization, findings)
                        .map(Spirv::new);
        if (made.isEmpty()) {
            return Optional.empty();
        }
        Spirv module = made.get();
        module.removeUnusedInputs();
        OpenResults.pin(module);
        int[] words = module.words(settings.get(ShaderSettings.DEBUG) ? Spirv.Debug.ALL : Spirv.Debug.NONE);
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        Form.Code code = new Form.Code(bytes, List.of(), List.of());
        return Optional.of(new Form(compiled.reflection(), code, code));
    }

    private Optional<Form> gl(Compilation compiled, GlBaker baker, Target target, Findings findings) {
        try {
            Form form = baker.bake(target);
            Location main = compiled.sources().locate(compiled.module().main().line());
            new GlLimits(target, main, findings).check(form);
            return Optional.of(form);
        } catch (BakeException fault) {
            findings.error(fault, text.file().whole());
            return Optional.empty();
        }
    }

    private Sources sources() {
        return new Sources(text, includes);
    }

    /** Whether a compilation of these sources can have turned on the target's macro. */
    private boolean tests(Sources sources, Target target) {
        for (String replacement : settings.get(ShaderSettings.DEFINES).values()) {
            if (Sources.mayTest(replacement, target)) {
                return true;
            }
        }
        return sources.mayTest(target);
    }

    private Map<String, String> macros(List<String> keywords, Target target) {
        Map<String, String> macros = new TreeMap<>(settings.get(ShaderSettings.DEFINES));
        for (String keyword : keywords) {
            macros.put(keyword, "1");
        }
        for (Target each : Target.values()) {
            macros.put(Sources.macro(each), each == target ? "1" : "0");
        }
        return macros;
    }
}
