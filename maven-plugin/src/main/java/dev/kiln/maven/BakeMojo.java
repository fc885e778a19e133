package dev.kiln.maven;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.sonatype.plexus.build.incremental.BuildContext;

/** Bakes the project's assets into a pack, generates typed Java for them, and adds both to the build. */
@Mojo(name = "bake", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class BakeMojo extends KilnMojo {
    /** Whether packs that are written outside <code>target/classes</code> are added to the resources all the same. */
    @Parameter(property = "kiln.bundle", defaultValue = "true")
    private boolean bundle;

    @Parameter(defaultValue = "${mojoExecution.executionId}", readonly = true)
    private String execution = "";

    private final BuildContext ide;

    @Inject
    public BakeMojo(BuildContext ide) {
        this.ide = ide;
    }

    @Override
    void run(MavenProject project, Fork fork, List<Message> request) throws ForkException, MojoExecutionException {
        request.add(new Message(Message.Type.BAKE, ""));
        fork.run(request);
        fork.javaFolder().ifPresent(folder -> addSources(project, folder));
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        for (Path pack : fork.packs()) {
            ide.refresh(pack.toFile());
            if (bundle && !pack.startsWith(classes)) {
                Resource resource = new Resource();
                resource.setDirectory(Objects.requireNonNull(pack.getParent()).toString());
                resource.addInclude(pack.getFileName().toString());
                project.addResource(resource);
            }
        }
        removeStalePacks(project, classes, fork.packs());
    }

    /** Adds the code that an earlier run generated, so that the project still compiles when the bake is skipped. */
    @Override
    void skipped(MavenProject project) {
        if (Files.isDirectory(defaultJavaFolder(project))) {
            addSources(project, defaultJavaFolder(project));
        }
    }

    private void addSources(MavenProject project, Path folder) {
        project.addCompileSourceRoot(folder.toString());
        ide.refresh(folder.toFile());
    }

    /** Deletes packs that the settings no longer name, which would otherwise stay in the jar until the next clean. */
    private void removeStalePacks(MavenProject project, Path classes, List<Path> packs) throws MojoExecutionException {
        Path record = workFolder(project).resolve("packs-" + execution.replaceAll("\\W", "-") + ".txt");
        List<String> current = packs.stream()
                .filter(pack -> bundle || pack.startsWith(classes))
                .map(pack -> pack.startsWith(classes) ? classes.relativize(pack) : pack.getFileName())
                .map(Path::toString)
                .toList();
        try {
            List<String> earlier = Files.exists(record) ? Files.readAllLines(record) : List.of();
            for (String pack : earlier) {
                if (!current.contains(pack)) {
                    Files.deleteIfExists(classes.resolve(pack));
                }
            }
            if (!earlier.equals(current)) {
                Files.write(record, current);
            }
        } catch (IOException e) {
            throw new MojoExecutionException("Old packs could not be removed from " + classes + "; run mvn clean", e);
        }
    }
}
