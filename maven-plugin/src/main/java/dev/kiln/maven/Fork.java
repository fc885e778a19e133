package dev.kiln.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.maven.fork.ForkMain;
import dev.kiln.maven.fork.Message;
import dev.kiln.pack.internal.host.Host;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** One run of the forked JVM, as Maven sees it. */
final class Fork {
    // The same start as in the script bin/kiln, which gives the reasons.
    private static final List<String> COMPILERS = List.of(
            "-XX:Tier4InvocationThreshold=150000",
            "-XX:Tier4MinInvocationThreshold=20000",
            "-XX:Tier4CompileThreshold=400000",
            "-XX:Tier4BackEdgeThreshold=200000",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-C1ProfileBranches",
            "-XX:-C1ProfileCalls");
    private static final List<String> COLLECTOR =
            List.of("-XX:+UseSerialGC", "-Xmn64m", "-XX:PretenureSizeThreshold=2m");

    private final List<File> classpath;
    private final List<String> jvmOptions;
    private final Path workFolder;
    private final Log log;

    /** Whether it bakes, and is not one of the long runs of a platform's tools, which the JVM's own tuning suits. */
    private boolean bakes = true;

    private final List<String> inHand = new ArrayList<>();
    private final List<Path> packs = new ArrayList<>();
    private Optional<Path> javaFolder = Optional.empty();
    private Optional<Message> ending = Optional.empty();

    /** @param workFolder where a crash leaves its log */
    Fork(List<File> classpath, List<String> jvmOptions, Path workFolder, Log log) {
        this.classpath = classpath;
        this.jvmOptions = jvmOptions;
        this.workFolder = workFolder;
        this.log = log;
    }

    /** Another run like this one. */
    Fork again() {
        return new Fork(classpath, jvmOptions, workFolder, log);
    }

    /** A run with these jars first on its classpath, and with room for a compiler that holds the whole game. */
    Fork with(List<File> tools) {
        Fork fork = new Fork(
                Stream.concat(tools.stream(), classpath.stream()).toList(),
                Stream.concat(Stream.of("-XX:MaxRAMPercentage=60"), jvmOptions.stream())
                        .toList(),
                workFolder,
                log);
        fork.bakes = false;
        return fork;
    }

    /** The JVM refuses two collectors, so the user's choice stands. */
    private boolean choosesCollector() {
        return Stream.concat(
                        jvmOptions.stream(),
                        Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                                .map(name -> System.getenv().getOrDefault(name, "")))
                .anyMatch(options -> options.matches("(?s).*-XX:\\+Use\\w+GC\\b.*"));
    }

    private Process start() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + workFolder.resolve("crash-%p.log")));
        if (bakes) {
            command.addAll(COMPILERS);
            command.addAll(choosesCollector() ? List.of() : COLLECTOR);
        }
        command.addAll(jvmOptions);
        command.add(ForkMain.class.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // In the environment, which on Windows has room for more than a command line.
        builder.environment()
                .put(
                        "CLASSPATH",
                        classpath.stream().map(File::toString).collect(Collectors.joining(File.pathSeparator)));
        if (Host.current() == Host.LINUX) {
            // Under the C locale, as on many build servers, the JVM garbles file names that are not ASCII.
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        return builder.start();
    }

    /** Sends the request, and logs the answers until the fork ends. */
    void run(List<Message> request) throws MojoExecutionException, MojoFailureException {
        int status;
        try {
            Files.createDirectories(workFolder);
            status = converse(start(), request);
        } catch (IOException e) {
            throw new MojoExecutionException("Kiln's JVM could not be run: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("The bake was interrupted", e);
        }
        if (status != 0 || ending.isEmpty()) {
            String during = inHand.isEmpty()
                    ? ""
                    : " while baking " + String.join(" and ", inHand) + "; -Dkiln.jobs=1 narrows it to one asset";
            throw new MojoFailureException("Kiln's JVM ended with status " + status + during
                    + ". The previous pack is intact. A crash leaves its log in "
                    + workFolder);
        }
        if (ending.get().type() == Message.Type.FAILED) {
            throw new MojoFailureException(ending.get().text());
        }
    }

    List<Path> packs() {
        return packs;
    }

    Optional<Path> javaFolder() {
        return javaFolder;
    }

    private int converse(Process process, List<Message> request) throws IOException, InterruptedException {
        try (BufferedReader answers = process.inputReader(UTF_8)) {
            try (Writer out = process.outputWriter(UTF_8)) {
                out.write(request.stream().map(Message::toLine).collect(Collectors.joining("\n", "", "\n")));
            } catch (IOException diedAtOnce) {
                log.debug(diedAtOnce);
            }
            for (String line; (line = answers.readLine()) != null; ) {
                String printed = line;
                Message.parse(line).ifPresentOrElse(this::hear, () -> log.info(printed));
            }
            return process.waitFor();
        } finally {
            process.destroy();
        }
    }

    private void hear(Message message) {
        String text = message.text();
        switch (message.type()) {
            case STARTED -> inHand.add(text);
            case FINISHED -> inHand.remove(text);
            case WARNING -> log.warn(text);
            case ERROR -> log.error(text);
            case PACK -> packs.add(Path.of(text));
            case JAVA -> javaFolder = Optional.of(Path.of(text));
            case FAILED -> ending = Optional.of(message);
            case SUCCEEDED -> {
                ending = Optional.of(message);
                log.info(text);
            }
            default -> log.info(text);
        }
    }
}
