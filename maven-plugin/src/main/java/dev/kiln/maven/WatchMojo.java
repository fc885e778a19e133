package dev.kiln.maven;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;

/** Bakes each file as it is saved, for a running game to pick up, until Maven is stopped. */
@Mojo(name = "watch", threadSafe = true)
public final class WatchMojo extends KilnMojo {
    @Override
    void run(MavenProject project, Fork fork, List<Message> request) throws ForkException {
        getLog().info("Watching for changes. Ctrl+C stops.");
        request.add(new Message(Message.Type.WATCH, ""));
        fork.run(request);
    }
}
