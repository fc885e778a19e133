package dev.kiln.ship.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.browser.Sites;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.MethodReader;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;

/** Every method of the modules that run everywhere compiles to WebAssembly, whether or not a game of ours calls it. */
class PortableModulesTest {
    private static final String MODULES =
            ".*runtime/(pack|core|world|net)/target/(classes|kiln-[a-z]+-[0-9.]+(-SNAPSHOT)?\\.jar)";

    /** The files and threads of a JVM, and the released calls that lead there. */
    private static final Pattern JVM_ONLY = Pattern.compile(String.join(
            "|",
            "dev.kiln.pack.internal.host..*",
            "dev.kiln.pack.internal.live.FileEdits.*",
            "dev.kiln.pack.(PackFiles|StoredEntry)\\b.*",
            "dev.kiln.pack.Pack.open\\(.*",
            "dev.kiln.core.internal.jvm..*",
            "dev.kiln.net.(internal.sockets|Server\\b|Invite\\W(lambda.)?given).*",
            "dev.kiln.core.asset.AssetStore.<init>\\(Ldev/kiln/core/gpu/Device;\\)V",
            "dev.kiln.core.asset.AssetStore\\W(lambda.)?watch\\W.*"));

    public static final class Empty implements Setup {
        @Override
        public Scene start(Game game) {
            return frame -> {};
        }
    }

    @Test
    void packCoreWorldAndNetCompileWhole() throws IOException {
        List<String> classes = new ArrayList<>();
        assertThat(Sites.entries(MODULES)).hasSize(4);
        for (Path module : Sites.entries(MODULES)) {
            try (FileSystem jar = Files.isDirectory(module) ? null : FileSystems.newFileSystem(module)) {
                classes.addAll(classesIn(jar == null ? module : jar.getPath("/")));
            }
        }
        try (CompilerClasspath classpath = new CompilerClasspath(Sites.libraries(), Sites.tools())) {
            WasmCompiler compiler = new WasmCompiler(classpath, true);
            // This analyser takes a call to reach every class that could answer it.
            TeaVM vm = compiler.prepare(
                    Empty.class.getName(),
                    compiler.builder().setDependencyAnalyzerFactory(FastDependencyAnalyzer::new));
            vm.add(new AbstractDependencyListener() {
                @Override
                public void started(DependencyAgent agent) {
                    classes.forEach(name -> reach(agent, name));
                }
            });
            MemoryBuildTarget output = new MemoryBuildTarget();
            vm.build(output, "all.wasm");
            assertThat(vm.getProblemProvider().getSevereProblems().stream().map(PortableModulesTest::describe))
                    .isEmpty();
            assertThat(vm.getClasses())
                    .containsAll(classes.stream()
                            .filter(name -> !JVM_ONLY.matcher(name).matches())
                            .toList());
            assertThat(output.getContent("all.wasm")).isNotEmpty();
        }
    }

    private static void reach(DependencyAgent agent, String name) {
        if (JVM_ONLY.matcher(name).matches()) {
            return;
        }
        agent.linkClass(name);
        for (MethodReader method : agent.getClassSource().get(name).getMethods()) {
            if (method.getProgram() != null
                    && !JVM_ONLY.matcher(method.getReference().toString()).matches()) {
                agent.linkMethod(method.getReference()).use();
            }
        }
    }

    private static List<String> classesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                    .map(name -> name.replaceAll("\\.class$", "").replaceAll("[/\\\\]", "."))
                    .toList();
        }
    }

    private static String describe(Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return problem.getLocation().getSourceLocation() + " in "
                + problem.getLocation().getMethod() + ": " + text.getText() + "\n";
    }
}
