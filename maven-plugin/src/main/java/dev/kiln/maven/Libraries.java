package dev.kiln.maven;

import dev.kiln.ship.Platform;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * Resolves what one platform needs, when it is asked for: the game's libraries with that platform's runtime and natives
 * in place of those that it is built with, and the packager's tools.
 */
final class Libraries {
    private static final String KILN = "dev.kiln";
    private static final String LWJGL = "org.lwjgl";
    private static final String DESKTOP = "kiln-desktop";
    private static final List<String> RUNTIMES = List.of(DESKTOP, "kiln-natives", "kiln-web", "kiln-android");

    /** Has natives, MoltenVK, only for macOS. Other systems have Vulkan from their graphics driver. */
    private static final String VULKAN = "lwjgl-vulkan";

    private final RepositorySystem system;
    private final MavenSession session;
    private final MavenProject project;

    Libraries(RepositorySystem system, MavenSession session, MavenProject project) {
        this.system = system;
        this.session = session;
        this.project = project;
    }

    List<Artifact> of(Platform platform) throws MojoFailureException {
        if (platform.isDesktop()) {
            return ofDesktops(List.of(platform));
        }
        List<Artifact> all = withRuntime("kiln-" + platform);
        all.removeIf(
                each -> each.getGroupId().equals(LWJGL) || each.getClassifier().startsWith("natives-"));
        return all;
    }

    List<Artifact> ofDesktops(List<Platform> platforms) throws MojoFailureException {
        Map<String, Artifact> kept = new LinkedHashMap<>();
        for (Artifact each : withRuntime(DESKTOP)) {
            boolean isNatives = each.getClassifier().startsWith("natives-");
            if (!each.getGroupId().equals(LWJGL)) {
                if (!isNatives || platforms.stream().anyMatch(platform -> suits(each.getClassifier(), platform))) {
                    kept.putIfAbsent(keyOf(each), each);
                }
                continue;
            }
            if (!isNatives) {
                kept.putIfAbsent(keyOf(each), each);
            }
            for (Platform platform : platforms) {
                String natives = nativesOf(platform);
                if (each.getArtifactId().equals(VULKAN) ? natives.contains("macos") : isNatives) {
                    Artifact wanted =
                            new DefaultArtifact(LWJGL, each.getArtifactId(), natives, "jar", each.getVersion());
                    kept.putIfAbsent(keyOf(wanted), alone(wanted));
                }
            }
        }
        return List.copyOf(kept.values());
    }

    List<File> toolsOf(Platform platform) throws MojoFailureException {
        List<File> tools = new ArrayList<>();
        withDependencies(platform.tools(), project.getRemotePluginRepositories())
                .forEach(tool -> tools.add(tool.getFile()));
        for (String optional : platform.optionalTools()) {
            try {
                tools.add(alone(new DefaultArtifact(optional)).getFile());
            } catch (MojoFailureException notPublishedThere) {
                // The packager looks elsewhere, and says what to install.
            }
        }
        return tools;
    }

    /**
     * Returns the game's libraries together with a platform's runtime. Where both have a library, the game's version is
     * taken. A game that does not use {@code kiln-core} gets no runtime.
     */
    private List<Artifact> withRuntime(String runtime) throws MojoFailureException {
        Collection<org.apache.maven.artifact.Artifact> declared = project.getArtifacts();
        Map<String, Artifact> all = new LinkedHashMap<>();
        for (var each : declared) {
            if (each.getGroupId().equals(KILN) && each.getArtifactId().equals("kiln-editor")) {
                throw new MojoFailureException(
                        "kiln-editor would be shipped with the game; give it <scope>test</scope>,"
                                + " and move the class that starts it to src/test/java");
            }
            if (each.getArtifactHandler().isAddedToClasspath() && !comesWithOtherRuntime(each, runtime)) {
                all.put(keyOf(RepositoryUtils.toArtifact(each)), RepositoryUtils.toArtifact(each));
            }
        }
        List<String> wanted = declared.stream()
                .filter(each ->
                        each.getGroupId().equals(KILN) && each.getArtifactId().equals("kiln-core"))
                .map(core -> KILN + ":" + runtime + ":" + core.getBaseVersion())
                .toList();
        for (Artifact each : withDependencies(wanted, project.getRemoteProjectRepositories())) {
            all.putIfAbsent(keyOf(each), each);
        }
        return new ArrayList<>(all.values());
    }

    /**
     * Whether a library is on the classpath because of another platform's runtime. If this platform needs it too, as it
     * does the core, it is resolved again with this platform's runtime.
     */
    private static boolean comesWithOtherRuntime(org.apache.maven.artifact.Artifact artifact, String runtime) {
        return RUNTIMES.stream()
                .filter(other -> !other.equals(runtime))
                .anyMatch(other -> artifact.getDependencyTrail().stream()
                        .anyMatch(step -> step.startsWith(KILN + ":" + other + ":")));
    }

    private List<Artifact> withDependencies(List<String> coordinates, List<RemoteRepository> repositories)
            throws MojoFailureException {
        CollectRequest collect = new CollectRequest().setRepositories(repositories);
        coordinates.forEach(each -> collect.addDependency(new Dependency(new DefaultArtifact(each), "runtime")));
        try {
            return system
                    .resolveDependencies(session.getRepositorySession(), new DependencyRequest(collect, null))
                    .getArtifactResults()
                    .stream()
                    .map(ArtifactResult::getArtifact)
                    .filter(each -> each.getExtension().equals("jar"))
                    .toList();
        } catch (DependencyResolutionException e) {
            throw unresolved(String.join(", ", coordinates), e);
        }
    }

    private Artifact alone(Artifact artifact) throws MojoFailureException {
        try {
            ArtifactRequest request = new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null);
            return system.resolveArtifact(session.getRepositorySession(), request)
                    .getArtifact();
        } catch (ArtifactResolutionException e) {
            throw unresolved(artifact.toString(), e);
        }
    }

    private static MojoFailureException unresolved(String what, Exception cause) {
        String advice = what.startsWith(KILN)
                ? "install all of Kiln, with mvn install -DskipTests in its checkout"
                : "build once with the network";
        return new MojoFailureException("Shipping needs " + what + "; " + advice + ". " + cause.getMessage(), cause);
    }

    private static String nativesOf(Platform desktop) {
        return "natives-" + desktop.toString().replace("-x64", "");
    }

    /** Another library's natives are kept unless their classifier names another system. */
    private static boolean suits(String classifier, Platform desktop) {
        return Stream.of("linux", "windows", "macos", "android", "ios")
                .filter(system -> !desktop.toString().startsWith(system))
                .noneMatch(classifier.replace("-osx", "-macos")::contains);
    }

    private static String keyOf(Artifact artifact) {
        return artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getClassifier();
    }
}
