package dev.kiln.maven;

import dev.kiln.ship.Platform;
import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/** The base of the goals that package a compiled game. */
abstract class PackagingMojo extends KilnMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private @Nullable MavenSession session;

    private final RepositorySystem repositories;

    PackagingMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    /** Does the goal's work. {@code request} also describes the project by now. */
    abstract void run(Libraries libraries, MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException;

    @Override
    final void run(MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException {
        request.addAll(List.of(
                new Message(Type.GROUP, project.getGroupId()),
                new Message(Type.ARTIFACT, project.getArtifactId()),
                new Message(Type.TITLE, project.getName()),
                new Message(Type.VERSION, project.getVersion()),
                new Message(Type.TARGET, project.getBuild().getDirectory()),
                new Message(Type.CLASSES, project.getBuild().getOutputDirectory())));
        run(new Libraries(repositories, session(), project), project, fork, request);
    }

    /**
     * Allows modules with no assets, because a goal on the command line runs in every module, and only some are games.
     */
    @Override
    boolean mayHaveNoAssets(MavenProject project) {
        return super.mayHaveNoAssets(project) || session().getProjects().size() > 1;
    }

    /**
     * Bakes in one JVM, and packages in another that has the platform's tools. If the tools were on the bake's
     * classpath, they would become a part of every cache key.
     */
    final void bakeAndPackage(
            Platform platform, Libraries libraries, Fork fork, List<Message> request, Message bake, Message ending)
            throws ForkException, MojoExecutionException, MojoFailureException {
        List<Message> packaging = with(request, libraries.of(platform));
        List<File> tools = libraries.toolsOf(platform);

        Fork baking = fork.again();
        baking.run(with(packaging, bake));

        for (Path pack : baking.packs()) {
            packaging.add(new Message(Type.PACK, pack.toString()));
        }
        tools.forEach(tool -> packaging.add(new Message(Type.TOOL, tool.toString())));
        packaging.addAll(optionsOf(platform));
        fork.with(tools).run(with(packaging, ending));
    }

    static List<Message> with(List<Message> request, List<Artifact> libraries) {
        List<Message> longer = new ArrayList<>(request);
        libraries.forEach(each -> longer.add(Message.pair(Type.LIBRARY, each.getArtifactId(), each.getFile())));
        return longer;
    }

    static List<Message> with(List<Message> request, Message... more) {
        List<Message> longer = new ArrayList<>(request);
        longer.addAll(List.of(more));
        return longer;
    }

    /** The properties <code>kiln.PLATFORM.*</code>. Those of the command line come last, and win. */
    private List<Message> optionsOf(Platform platform) {
        String prefix = "kiln." + platform + ".";
        List<Message> options = new ArrayList<>();
        for (Properties properties :
                List.of(project().getProperties(), session().getUserProperties())) {
            for (String name : properties.stringPropertyNames()) {
                if (name.startsWith(prefix)) {
                    options.add(
                            Message.pair(Type.OPTION, name.substring(prefix.length()), properties.getProperty(name)));
                }
            }
        }
        return options;
    }

    private MavenSession session() {
        return Objects.requireNonNull(session);
    }
}
