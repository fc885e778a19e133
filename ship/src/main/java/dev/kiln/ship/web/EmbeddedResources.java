package dev.kiln.ship.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.TeaVM;

/**
 * Puts class path resources into the program: those of each folder or jar whose code reads one. TeaVM makes this class as
 * a service, so the list comes to it in a property.
 */
public final class EmbeddedResources extends DefaultResourcesPolicy {
    private static final String PROPERTY = "dev.kiln.resources";

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Objects.requireNonNullElse(environment().property(PROPERTY), "")
                .lines()
                .toArray(String[]::new);
    }

    /** Makes the list, once it is known what code the game reaches. */
    static final class Finder extends AbstractDependencyListener {
        private final CompilerClasspath classpath;
        private final TeaVM vm;

        Finder(CompilerClasspath classpath, TeaVM vm) {
            this.classpath = classpath;
            this.vm = vm;
        }

        @Override
        public void completing(DependencyAgent agent) {
            Set<Path> readers = new HashSet<>();
            for (MethodReference method : agent.getReachableMethods()) {
                if (agent.getMethod(method) instanceof MethodDependency reached && readsResources(reached)) {
                    classpath.entryOf(method.getClassName()).ifPresent(readers::add);
                }
            }
            Set<String> names = new TreeSet<>();
            try {
                for (Path entry : readers) {
                    names.addAll(classpath.resourcesOf(entry));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Properties properties = new Properties();
            properties.setProperty(PROPERTY, String.join("\n", names));
            vm.setProperties(properties);
        }

        private static boolean readsResources(MethodDependency method) {
            return method.isUsed()
                    && !method.isMissing()
                    && Instructions.find(method.getMethod(), InvokeInstruction.class).stream()
                            .anyMatch(call -> call.getMethod().getName().endsWith("ResourceAsStream"));
        }
    }
}
