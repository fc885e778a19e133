package dev.kiln.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Runs the game's editor from the compiled test classes, with a watch beside it that bakes each save. */
@Mojo(name = "edit", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
public final class EditMojo extends KilnMojo {
    /** The class whose <code>main</code> starts the editor. The default is the test class that does so. */
    @Parameter(property = "kiln.editor")
    private @Nullable String editor;

    @Override
    void run(MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException {
        try {
            String main = editor != null
                    ? editor
                    : findMain(Path.of(project.getBuild().getTestOutputDirectory()));
            fork.run(PackagingMojo.with(request, new Message(Type.BAKE, "")));
            Thread watch = new Thread(() -> watch(fork.with(List.of()), request), "kiln watch");
            watch.setDaemon(true);
            watch.start();
            int status = start(project, main, fork.packs()).waitFor();
            if (status != 0) {
                throw new MojoFailureException(
                        "The editor ended with status " + status + ". It offers any unsaved work at its next start.");
            }
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException("The editor could not be started: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("The editor was interrupted", e);
        }
    }

    /** Runs the watch. It needs no stopping, because its JVM ends when Maven's does. */
    private void watch(Fork fork, List<Message> request) {
        try {
            fork.run(PackagingMojo.with(request, new Message(Type.WATCH, "")));
        } catch (ForkException e) {
            getLog().warn("Saves no longer reach the running game: " + e.getMessage());
        }
    }

    private static Process start(MavenProject project, String main, List<Path> packs)
            throws IOException, DependencyResolutionRequiredException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dkiln.live=" + packs.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                main);
        builder.environment().put("CLASSPATH", String.join(File.pathSeparator, project.getTestClasspathElements()));
        return builder.directory(project.getBasedir()).inheritIO().start();
    }

    /**
     * Finds the editor's main class by searching the bytes of class files, which name every class and signature they
     * use.
     */
    private static String findMain(Path classes) throws IOException, MojoFailureException {
        if (Files.isDirectory(classes)) {
            try (Stream<Path> files = Files.walk(classes)) {
                for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                        .sorted()
                        .toList()) {
                    String bytes = Files.readString(file, ISO_8859_1);
                    if (bytes.contains("dev/kiln/editor/Editor") && bytes.contains("([Ljava/lang/String;)V")) {
                        String name = classes.relativize(file).toString();
                        return name.replaceFirst("\\.class$", "").replace(File.separatorChar, '.');
                    }
                }
            }
        }
        throw new MojoFailureException(
                "No test class has a main that starts an Editor; write one as docs/levels/editor.md"
                        + " shows, and run mvn test-compile kiln:edit");
    }
}
