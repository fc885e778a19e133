package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.shader.compile.Compiler;
import dev.kiln.pipeline.kinds.shader.compile.GlslText;
import dev.kiln.pipeline.kinds.shader.compile.IncludeFinder;
import dev.kiln.pipeline.kinds.shader.compile.Optimization;
import dev.kiln.pipeline.kinds.shader.compile.SourceSet;
import dev.kiln.pipeline.kinds.shader.compile.StageDiagnostics;
import dev.kiln.pipeline.kinds.shader.dryrun.DryRun;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.UndefinedResults;
import dev.kiln.pipeline.kinds.shader.support.UnsupportedUse;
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

    /** A form for each target, unless the diagnostics hold an error. */
    record Result(List<BakedVariant> forms, StageDiagnostics diagnostics) {}

    VariantBaker(GlslText text, Stage stage, List<Target> targets, Settings settings, BakeContext context) {
        this.text = text;
        this.stage = stage;
        this.targets = targets;
        this.settings = settings;
        includes = new IncludeFinder(settings.get(ShaderSettings.INCLUDE), context);
    }

    Result bake(List<String> keywords) {
        StageDiagnostics diagnostics = new StageDiagnostics();
        UnsupportedReport refusals = new UnsupportedReport();
        List<BakedVariant> forms = new ArrayList<>();
        Map<Compilation, GlBaker> glBakers = new IdentityHashMap<>();
        SourceSet shared = null;
        Optional<Compilation> sharedCompilation = Optional.empty();
        for (Target target : targets) {
            Optional<Compilation> compilation = sharedCompilation;
            if (shared == null || tests(shared, target)) {
                SourceSet sources = sources();
                compilation = compile(sources, macros(keywords, target), diagnostics);
                if (!tests(sources, target)) {
                    shared = sources;
                    sharedCompilation = compilation;
                }
            }
            if (compilation.isEmpty()) {
                continue;
            }
            Compilation compiled = compilation.get();
            List<UnsupportedUse> refused =
                    target == Target.VULKAN ? List.of() : compiled.support().refusals(target);
            for (UnsupportedUse refusal : refused) {
                refusals.add(refusal, compiled.sources().locate(refusal.line()), target);
            }
            if (refused.isEmpty()) {
                Optional<BakedVariant> form = target == Target.VULKAN
                        ? vulkan(compiled, keywords, diagnostics)
                        : gl(compiled, glBakers.computeIfAbsent(compiled, GlBaker::new), target, diagnostics);
                form.ifPresent(forms::add);
            }
        }
        refusals.report(diagnostics);
        return new Result(forms, diagnostics);
    }

    private Optional<Compilation> compile(SourceSet sources, Map<String, String> macros, StageDiagnostics diagnostics) {
        // This throws, and so ends the whole stage: every other variant would only repeat the slow failure.
        DryRun.check(sources(), macros);
        StageDiagnostics own = new StageDiagnostics();
        Optional<int[]> words = Compiler.compile(sources, stage, macros, Optimization.NONE, own);
        diagnostics.addAll(own, "");
        try {
            return words.isEmpty() ? Optional.empty() : Optional.of(Compilation.of(sources, words.get()));
        } catch (BakeException fault) {
            diagnostics.error(fault, text.file().whole());
            return Optional.empty();
        }
    }

    private Optional<BakedVariant> vulkan(Compilation compiled, List<String> keywords, StageDiagnostics diagnostics) {
        Optimization optimization = settings.get(ShaderSettings.OPTIMIZE);
        Optional<Spirv> made =
                optimization == Optimization.NONE || !UndefinedResults.survivesOptimizer(compiled.module())
                        ? Optional.of(new Spirv(compiled.module()))
                        : Compiler.compile(sources(), stage, macros(keywords, Target.VULKAN), optimization, diagnostics)
                                .map(Spirv::new);
        if (made.isEmpty()) {
            return Optional.empty();
        }
        Spirv module = made.get();
        module.removeUnusedInputs();
        UndefinedResults.define(module);
        int[] words = module.words(settings.get(ShaderSettings.DEBUG) ? Spirv.Debug.ALL : Spirv.Debug.NONE);
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        BakedVariant.Code code = new BakedVariant.Code(bytes, List.of(), List.of());
        return Optional.of(new BakedVariant(compiled.reflection(), code, code));
    }

    private Optional<BakedVariant> gl(
            Compilation compiled, GlBaker baker, Target target, StageDiagnostics diagnostics) {
        try {
            BakedVariant form = baker.bake(target);
            Location main = compiled.sources().locate(compiled.module().main().line());
            new GlLimits(target, main, diagnostics).check(form);
            return Optional.of(form);
        } catch (BakeException fault) {
            diagnostics.error(fault, text.file().whole());
            return Optional.empty();
        }
    }

    private SourceSet sources() {
        return new SourceSet(text, includes);
    }

    /** Whether these sources or the defines may test the target's macro, so that it needs a compilation of its own. */
    private boolean tests(SourceSet sources, Target target) {
        for (String replacement : settings.get(ShaderSettings.DEFINES).values()) {
            if (SourceSet.mayTest(replacement, target)) {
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
            macros.put(SourceSet.macro(each), each == target ? "1" : "0");
        }
        return macros;
    }
}
