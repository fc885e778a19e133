package dev.kiln.maven;

import dev.kiln.ship.Platform;
import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Writes <code>target/NAME.jar</code>, which holds all that the game needs on any desktop that has Java. */
@Mojo(
        name = "jar",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class JarMojo extends PackagingMojo {
    @Inject
    public JarMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void run(Libraries libraries, MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException {
        List<Platform> desktops =
                Stream.of(Platform.values()).filter(Platform::isDesktop).toList();
        fork.run(with(with(request, libraries.ofDesktops(desktops)), new Message(Message.Type.JAR, "")));
    }
}
