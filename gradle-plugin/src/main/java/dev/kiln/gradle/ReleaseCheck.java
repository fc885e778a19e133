package dev.kiln.gradle;

import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.JavaVersion;
import org.gradle.api.Task;
import org.gradle.api.tasks.compile.JavaCompile;

/** Refuses to compile a game for a Java on which Kiln's libraries would not load. */
final class ReleaseCheck implements Action<Task> {
    @Override
    public void execute(Task task) {
        JavaCompile compile = (JavaCompile) task;
        Integer release = compile.getOptions().getRelease().getOrNull();
        JavaVersion target = JavaVersion.toVersion(release != null ? release : compile.getTargetCompatibility());
        if (!target.isCompatibleWith(JavaVersion.VERSION_17)) {
            throw new GradleException("Kiln's libraries need Java 17, and this project is compiled for Java "
                    + target.getMajorVersion()
                    + "; raise each sourceCompatibility, targetCompatibility, release and toolchain to 17, here and in"
                    + " the projects that depend on this one");
        }
    }
}
