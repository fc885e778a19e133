package dev.kiln.ship.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the forked JVM, as the build tool sees it. */
public final class Fork {
    // The JIT's options for a short run. They are the same as in the script bin/kiln, which gives the reasons.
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
    private final Consumer<Message> log;

    /** True for a bake, which gets the options above. A platform's tools run for long, and keep the JVM's defaults. */
    private boolean bakes = true;

    private final List<String> runningSteps = new ArrayList<>();
    private final List<Path> packs = new ArrayList<>();
    private Optional<Path> javaFolder = Optional.empty();
    private Optional<Message> ending = Optional.empty();

    /**
     * @param workFolder where a crash leaves its log
     * @param log gets each {@code INFO}, {@code WARNING}, {@code ERROR} and {@code SUCCEEDED}
     */
    public Fork(List<File> classpath, List<String> jvmOptions, Path workFolder, Consumer<Message> log) {
        this.classpath = classpath;
        this.jvmOptions = jvmOptions;
        this.workFolder = workFolder;
        this.log = log;
    }

    /** Returns a new run with the same classpath and options. */
    public Fork again() {
        return new Fork(classpath, jvmOptions, workFolder, log);
    }

    /** A run with these jars first on its classpath, and with room for a compiler that holds the whole game. */
    public Fork with(List<File> tools) {
        Fork fork = new Fork(
                Stream.concat(tools.stream(), classpath.stream()).toList(),
                Stream.concat(Stream.of("-XX:MaxRAMPercentage=60"), jvmOptions.stream())
                        .toList(),
                workFolder,
                log);
        fork.bakes = false;
        return fork;
    }

    /** Whether the user has chosen a garbage collector. The JVM refuses two, so Kiln then leaves its own choice out. */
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
        // The class is given by name, because loading it needs the pipeline, which Gradle's own JVM lacks.
        command.add(Fork.class.getPackageName() + ".ForkMain");
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The classpath goes in the environment, which on Windows has more room than a command line.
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

    /** Sends the request, and logs the answers until the fork ends. An interrupt of this thread ends it. */
    public void run(List<Message> request) throws ForkException {
        int status;
        try {
            Files.createDirectories(workFolder);
            status = exchange(start(), request);
        } catch (IOException e) {
            throw new ForkException("Kiln's JVM could not be run: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ForkException("Kiln was stopped");
        }
        if (status != 0 || ending.isEmpty()) {
            String during = runningSteps.isEmpty()
                    ? ""
                    : " while baking " + String.join(" and ", runningSteps)
                            + "; the property kiln.jobs=1 narrows it to one asset";
            throw new ForkException("Kiln's JVM ended with status " + status + during
                    + ". The previous pack is intact. A crash leaves its log in "
                    + workFolder);
        }
        if (ending.get().type() == Message.Type.FAILED) {
            throw new ForkException(ending.get().text());
        }
    }

    public List<Path> packs() {
        return packs;
    }

    public Optional<Path> javaFolder() {
        return javaFolder;
    }

    private int exchange(Process process, List<Message> request) throws InterruptedException {
        // An interrupt cannot end a read from a pipe, so another thread reads. It queues an empty element after the
        // last line.
        BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();
        Thread reader = new Thread(() -> read(process, lines), "kiln fork");
        reader.setDaemon(true);
        try {
            reader.start();
            write(process, request);
            for (Optional<String> line; (line = lines.take()).isPresent(); ) {
                receive(Message.parse(line.get()).orElse(new Message(Message.Type.INFO, line.get())));
            }
            return process.waitFor();
        } finally {
            process.destroy();
        }
    }

    private static void write(Process process, List<Message> request) {
        try (Writer out = process.outputWriter(UTF_8)) {
            out.write(request.stream().map(Message::toLine).collect(Collectors.joining("\n", "", "\n")));
        } catch (IOException diedAtOnce) {
            // The fork has died already. Its exit status and its output say why.
        }
    }

    private static void read(Process process, BlockingQueue<Optional<String>> lines) {
        try (BufferedReader answers = process.inputReader(UTF_8)) {
            for (String line; (line = answers.readLine()) != null; ) {
                lines.add(Optional.of(line));
            }
        } catch (IOException destroyed) {
            // The fork was destroyed, and nobody is waiting for the rest of its output.
        } finally {
            lines.add(Optional.empty());
        }
    }

    private void receive(Message message) {
        String text = message.text();
        switch (message.type()) {
            case STARTED -> runningSteps.add(text);
            case FINISHED -> runningSteps.remove(text);
            case PACK -> packs.add(Path.of(text));
            case JAVA -> javaFolder = Optional.of(Path.of(text));
            case FAILED -> ending = Optional.of(message);
            case SUCCEEDED -> {
                ending = Optional.of(message);
                log.accept(message);
            }
            default -> log.accept(message);
        }
    }
}
