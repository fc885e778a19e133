package dev.kiln.ship.web;

import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.dependency.PreciseDependencyAnalyzer;
import org.teavm.diagnostics.Problem;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.MethodReader;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.vm.DirectoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles all that a game's setup reaches to WebAssembly with garbage collection. */
final class WasmCompiler {
    private static final String FILE = "game.wasm";

    private final CompilerClasspath classpath;
    private final boolean debug;

    /** @param debug whether to keep the methods' names for stack traces, and to optimise little */
    WasmCompiler(CompilerClasspath classpath, boolean debug) {
        this.classpath = classpath;
        this.debug = debug;
    }

    /** Writes the program into {@code folder}. */
    Path compile(String setupClass, Path folder) throws IOException, ShipException {
        TeaVM vm = prepare(setupClass, builder().setDependencyAnalyzerFactory(PreciseDependencyAnalyzer::new));
        vm.build(new DirectoryBuildTarget(folder.toFile()), FILE);
        List<Problem> problems = vm.getProblemProvider().getSevereProblems();
        if (!problems.isEmpty()) {
            throw new ShipException(
                    new ProblemReport(classpath, vm.getDependencyInfo().getCallGraph()).describe(problems));
        }
        return folder.resolve(FILE);
    }

    /**
     * Strict code checks for null and for bounds. Without that, either fault is a trap: it has no message, and passes
     * every catch.
     */
    TeaVMBuilder builder() {
        WasmGCTarget target = new OrderedTarget();
        target.setStrict(true);
        target.setObfuscated(!debug);
        List<SubstitutionPolicy> policies = new ArrayList<>();
        policies.add(Patches::addClasses);
        ServiceLoader.load(SubstitutionPolicy.class, classpath.loader()).forEach(policies::add);
        ReferenceCache references = new ReferenceCache();
        return new TeaVMBuilder(target)
                .setReferenceCache(references)
                .setClassLoader(classpath.loader())
                .setResourceProvider(classpath.provider())
                .setClassSource(new PreOptimizingClassHolderSource(new ClasspathClassHolderSource(
                        classpath.provider(),
                        references,
                        DefaultSubstituteClassNameMapping.createWithPolicies(policies))))
                .setStrict(true)
                .setObfuscated(!debug);
    }

    TeaVM prepare(String setupClass, TeaVMBuilder builder) {
        TeaVM vm = builder.build();
        vm.setOptimizationLevel(debug ? TeaVMOptimizationLevel.SIMPLE : TeaVMOptimizationLevel.ADVANCED);
        // Otherwise every player lives in Greenwich.
        Properties properties = new Properties();
        properties.setProperty("java.util.TimeZone.autodetect", "true");
        vm.setProperties(properties);
        vm.installPlugins();
        vm.add(new EntryPointTransformer(setupClass));
        vm.add(new Patches(builder.getClassSource()));
        vm.add(new Divisions());
        vm.add(new Regexes());
        vm.add(new RecordHashes());
        vm.add(new LocaleData());
        vm.add(new DesktopOnlyCalls(classpath, new ConstantPatterns(builder.getClassSource())));
        vm.add(new EmbeddedResources.Finder(classpath, vm));
        vm.setEntryPoint(EntryPointTransformer.MAIN);
        return vm;
    }

    /** TeaVM's plugins find a target by the interfaces that its own class declares, so this repeats the one it inherits. */
    private static final class OrderedTarget extends WasmGCTarget implements TeaVMWasmGCHost {
        @Override
        public void afterOptimizations(Program program, MethodReader method) {
            super.afterOptimizations(program, method);
            EvaluationOrder.keep(program);
        }
    }
}
