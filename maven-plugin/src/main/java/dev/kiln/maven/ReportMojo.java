package dev.kiln.maven;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import java.io.File;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Bakes, and writes an HTML page for each pack that shows what it holds and where its bytes go. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class ReportMojo extends KilnMojo {
    /** The folder for the pages. Each is named as its pack is: <code>game.kpak</code> gives <code>game.html</code>. */
    @Parameter(property = "kiln.reports", defaultValue = "${project.build.directory}/kiln")
    private @Nullable File reports;

    @Override
    void run(MavenProject project, Fork fork, List<Message> request) throws ForkException {
        request.add(
                new Message(Message.Type.REPORT, Objects.requireNonNull(reports).toString()));
        fork.run(request);
    }
}
