package dev.kiln.maven;

import dev.kiln.ship.Platform;
import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Serves the compiled game to a browser on this machine, with the edits of a watch, until Maven is stopped. */
@Mojo(name = "serve", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public final class ServeMojo extends PackagingMojo {
    /** The port on 127.0.0.1; 0 takes any that is free. */
    @Parameter(property = "kiln.port", defaultValue = "8080")
    private int port;

    @Inject
    public ServeMojo(RepositorySystem repositories) {
        super(repositories);
    }

    /** Serves the packs of the ordinary bake, because a watch writes its edits as patches to those. */
    @Override
    void run(Libraries libraries, MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException {
        bakeAndPackage(
                Platform.WEB,
                libraries,
                fork,
                with(request, Message.pair(Type.OPTION, "debug", true)),
                new Message(Type.BAKE, ""),
                new Message(Type.SERVE, String.valueOf(port)));
    }
}
