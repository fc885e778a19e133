package dev.kiln.gradle;

import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Action;
import org.gradle.api.Task;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.JavaExec;

/** Gradle runs a game on copies of its packs. This tells it where the originals are, beside which a watch writes. */
final class HotReload implements Action<Task> {
    private static final String PROPERTY = "kiln.live";

    private final Provider<Directory> packs;
    private final Provider<List<File>> copies;

    /** @param copies the jar and the folder that the packs are copied into */
    HotReload(Provider<Directory> packs, Provider<List<File>> copies) {
        this.packs = packs;
        this.copies = copies;
    }

    @Override
    public void execute(Task task) {
        JavaExec run = (JavaExec) task;
        Object given = run.getSystemProperties()
                .getOrDefault(PROPERTY, run.getEnvironment().get("KILN_LIVE"));
        String others = Objects.toString(given, "");
        if (others.equals("off") || Collections.disjoint(run.getClasspath().getFiles(), copies.get())) {
            return;
        }
        Stream<String> own = packs.get().getAsFileTree().getFiles().stream()
                .map(File::getPath)
                .filter(path -> path.endsWith(".kpak"))
                .sorted();
        run.systemProperty(
                PROPERTY,
                Stream.concat(Stream.of(others).filter(paths -> !paths.isEmpty()), own)
                        .collect(Collectors.joining(File.pathSeparator)));
    }
}
