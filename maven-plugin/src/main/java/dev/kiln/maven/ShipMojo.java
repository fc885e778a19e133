package dev.kiln.maven;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.ship.Platform;
import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Writes the compiled game into <code>target/ship</code> as the players of each platform get it. */
@Mojo(
        name = "ship",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class ShipMojo extends PackagingMojo {
    /**
     * Joined by commas, any of <code>web</code>, <code>android</code>, <code>linux-x64</code>, <code>windows-x64</code>,
     * <code>macos-arm64</code> and <code>macos-x64</code>.
     */
    @Parameter(property = "kiln.platforms")
    private String platforms = "";

    @Inject
    public ShipMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void run(Libraries libraries, MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException {
        for (Platform platform : chosen()) {
            getLog().info("Shipping to " + platform);
            bakeAndPackage(
                    platform,
                    libraries,
                    fork,
                    request,
                    new Message(Type.BAKE_FOR, platform.name()),
                    new Message(Type.SHIP, platform.name()));
        }
    }

    private Set<Platform> chosen() throws MojoFailureException {
        List<String> names =
                Stream.of(Platform.values()).map(Platform::toString).toList();
        String all = "the platforms are " + String.join(", ", names);
        Set<Platform> chosen = new LinkedHashSet<>();
        for (String name : platforms.toLowerCase(Locale.ROOT).split("[,\\s]+")) {
            if (names.contains(name)) {
                chosen.add(Platform.values()[names.indexOf(name)]);
            } else if (!name.isEmpty()) {
                throw new MojoFailureException(
                        "There is no platform '" + name + "'; " + Spelling.suggest(name, names, all));
            }
        }
        if (chosen.isEmpty()) {
            throw new MojoFailureException("Say where to ship, as in -Dkiln.platforms=web,linux-x64; " + all);
        }
        return chosen;
    }
}
