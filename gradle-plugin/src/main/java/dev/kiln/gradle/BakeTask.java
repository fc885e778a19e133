package dev.kiln.gradle;

import dev.kiln.ship.fork.Message.Type;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileTree;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/**
 * Bakes. A list of inputs for Gradle would be a second, weaker copy of what the last bake recorded: settings choose the
 * folders, and files lead to other files. So Kiln is always asked, and the task is up to date if it wrote nothing.
 */
@UntrackedTask(because = "only Kiln knows which files a bake reads")
public abstract class BakeTask extends KilnTask {
    @Inject
    public BakeTask(KilnExtension options) {
        super(options);
        setDescription("Bakes the assets into packs, and generates typed Java for them.");
    }

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getPackFolder();

    @Override
    @OutputDirectory
    public abstract DirectoryProperty getJavaFolder();

    @TaskAction
    public void bake() throws IOException {
        Map<File, FileTime> before = writeTimes();
        List<String> summary = new ArrayList<>();
        run(Type.BAKE, summary::add);
        setDidWork(!writeTimes().equals(before));
        summary.forEach(line -> getLogger().log(getDidWork() ? LogLevel.LIFECYCLE : LogLevel.INFO, line));
    }

    private Map<File, FileTime> writeTimes() throws IOException {
        FileTree packs = getPackFolder().getAsFileTree().matching(files -> files.include("*.kpak"));
        FileTree sources = getJavaFolder().getAsFileTree().matching(files -> files.include("**/*.java"));
        Map<File, FileTime> times = new HashMap<>();
        for (File file : packs.plus(sources)) {
            times.put(file, Files.getLastModifiedTime(file.toPath()));
        }
        return times;
    }
}
