package dev.kiln.gradle;

import dev.kiln.ship.fork.Message.Type;
import javax.inject.Inject;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Bakes each file as it is saved. Gradle interrupts the task when the build is cancelled, and that ends the fork. */
@UntrackedTask(because = "it runs until it is stopped")
public abstract class WatchTask extends KilnTask {
    @Inject
    public WatchTask(KilnExtension options) {
        super(options);
        setDescription("Bakes each file as it is saved, for a running game, until the build is stopped.");
    }

    @TaskAction
    public void watch() {
        getLogger().lifecycle("Watching for changes. Ctrl+C stops.");
        run(Type.WATCH, getLogger()::lifecycle);
    }
}
