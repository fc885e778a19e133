package dev.kiln.gradle;

import dev.kiln.pack.internal.host.Host;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.gradle.api.Project;
import org.gradle.api.artifacts.ArtifactSelectionDetails;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.attributes.Category;
import org.gradle.api.attributes.LibraryElements;
import org.gradle.api.attributes.Usage;
import org.gradle.api.file.FileCollection;
import org.gradle.api.model.ObjectFactory;

/** The jars that the plugin asks a project's repositories for. */
final class Libraries {
    /** Kiln's poms choose natives by a profile for each system. Gradle applies none of those, and always gets these. */
    private static final String NATIVES_IN_POMS = "natives-linux";

    private Libraries() {}

    /**
     * The fork's classpath, with the bakers of the configuration {@code kilnBaker}. It is not the plugin's own, since
     * Gradle rewrites those jars, and the contents of the pipeline's jars are in every cache key.
     */
    static FileCollection pipeline(Project project) {
        Configuration bakers = project.getConfigurations().create("kilnBaker");
        bakers.setDescription("Bakers of your own, for Kiln.");
        bakers.setCanBeResolved(false);
        bakers.setCanBeConsumed(false);

        Configuration pipeline = project.getConfigurations().create("kilnClasspath");
        pipeline.setDescription("The classpath of the JVM in which Kiln bakes.");
        pipeline.setCanBeConsumed(false);
        pipeline.extendsFrom(bakers);
        project.getDependencies().add(pipeline.getName(), "dev.kiln:kiln-ship:" + version("kiln"));

        ObjectFactory objects = project.getObjects();
        pipeline.getAttributes()
                .attribute(Usage.USAGE_ATTRIBUTE, objects.named(Usage.class, Usage.JAVA_RUNTIME))
                .attribute(Category.CATEGORY_ATTRIBUTE, objects.named(Category.class, Category.LIBRARY))
                .attribute(
                        LibraryElements.LIBRARY_ELEMENTS_ATTRIBUTE,
                        objects.named(LibraryElements.class, LibraryElements.JAR));
        pipeline.getResolutionStrategy().eachDependency(dependency -> {
            if (dependency.getRequested().getGroup().equals("org.lwjgl")) {
                dependency.artifactSelection(Libraries::selectNatives);
            }
        });
        return pipeline;
    }

    /** Keys need {@code kiln-pack}, and block writers need JOML. A library's users see both in the generated classes. */
    static void addForGeneratedCode(Project project) {
        List<String> needed = List.of("dev.kiln:kiln-pack:" + version("kiln"), "org.joml:joml:" + version("joml"));
        needed.forEach(library -> project.getDependencies().add("implementation", library));
        project.getPluginManager()
                .withPlugin(
                        "java-library",
                        applied -> needed.forEach(
                                library -> project.getDependencies().add("api", library)));
    }

    private static void selectNatives(ArtifactSelectionDetails artifacts) {
        if (artifacts.getRequestedSelectors().stream().anyMatch(each -> NATIVES_IN_POMS.equals(each.getClassifier()))) {
            String system = Host.current().name().toLowerCase(Locale.ROOT);
            String architecture = System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "";
            artifacts.selectArtifact("jar", "jar", "natives-" + system + architecture);
        }
    }

    private static String version(String library) {
        try (InputStream stream = Libraries.class.getResourceAsStream("versions.properties")) {
            Properties versions = new Properties();
            versions.load(stream);
            return versions.getProperty(library);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
