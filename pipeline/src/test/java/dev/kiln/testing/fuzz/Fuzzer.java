package dev.kiln.testing.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kiln.testing.Command;
import dev.kiln.testing.Soak;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs Jazzer on subjects, in a JVM of its own, so that a hang, a full heap or a crash is a find like any other.
 *
 * <p>The short form tries a fixed number of {@link Edits} on all subjects together, since Jazzer takes seconds to start.
 * The long form gives each subject two runs, one of edits and one in which Jazzer changes the bytes itself. Each goes on
 * from the inputs that it kept the last time.
 */
public final class Fuzzer {
    private static final Path RUNS = Path.of("target/fuzz").toAbsolutePath();
    private static final int SECONDS = Integer.getInteger("kiln.fuzz.seconds", 120);
    private static final String ONLY = System.getProperty("kiln.fuzz.only", "");

    private static final int HEAP_MEGABYTES = 256;
    private static final int HANG_SECONDS = 20;
    private static final int SEEDS_PER_SAMPLE = 8;

    /**
     * Jazzer's detectors for what Kiln does not use, which double its start, and for a user's regular expression, which
     * a Tiled world holds by design. Those for connections and commands stay.
     */
    private static final String UNUSED_DETECTORS = Stream.of("""
                    ClojureLangHooks Deserialization ExpressionLanguageInjection FilePathTraversal LdapInjection
                    NamingContextLookup ReflectiveCall RegexInjection RegexRoadblocks ScriptEngineInjection SqlInjection
                    TemplateInjection UnsafeSanitizer XPathInjection XmlParserSsrfGuidance""".split("\\s+"))
            .map(name -> "com.code_intelligence.jazzer.sanitizers." + name)
            .collect(Collectors.joining(File.pathSeparator));

    private final Path run;
    private final List<Sample> samples = new ArrayList<>();
    private final List<String> seeds = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    private Fuzzer(String name, Subject... subjects) throws IOException {
        assumeFalse(
                System.getProperty("os.name").startsWith("Windows")
                        && System.getProperty("os.arch").equals("aarch64"),
                "skipped: Jazzer has no natives for Windows on arm64");
        run = RUNS.resolve(name);
        remove(run);
        for (Subject subject : subjects) {
            new TreeMap<>(subject.samples(Files.createDirectories(Sample.folderOf(subject, run))))
                    .forEach((sample, bytes) -> samples.add(new Sample(subject, sample, bytes)));
        }
        assertThat(samples).hasSizeBetween(1, Sample.MOST);
        Sample.save(samples, run);
    }

    /** @param inputs how many the short form tries */
    public static Stream<DynamicTest> tests(int inputs, Subject... subjects) {
        if (!Soak.isOn()) {
            return Stream.of(dynamicTest(
                    "all", () -> new Fuzzer("all", subjects).ofEdits(2).run("-runs=" + inputs)));
        }
        List<DynamicTest> tests = new ArrayList<>();
        for (Subject subject : subjects) {
            String name =
                    subject.getClass().getSimpleName().replace("Fuzzing", "").toLowerCase(Locale.ROOT);
            String edits = name + "-edits";
            String bytes = name + "-bytes";
            tests.add(dynamicTest(
                    edits, () -> new Fuzzer(edits, subject).ofEdits(8).soak()));
            tests.add(dynamicTest(
                    bytes, () -> new Fuzzer(bytes, subject).ofBytes().soak()));
        }
        return tests.stream().filter(test -> test.getDisplayName().contains(ONLY));
    }

    /** Comparisons are not traced: that is slow, is of no use to edits, and would let paths steer the run. */
    private Fuzzer ofEdits(int most) throws IOException {
        Random random = new Random(Soak.seed());
        for (int seed = 0; seed < SEEDS_PER_SAMPLE * samples.size(); seed++) {
            byte[] edit = new byte[Edits.SIZE];
            random.nextBytes(edit);
            sow(seed % samples.size(), edit);
        }
        options.addAll(List.of("--trace=cov", "-max_len=" + (1 + most * Edits.SIZE), "--target_args=" + Target.EDITS));
        return this;
    }

    private Fuzzer ofBytes() throws IOException {
        for (int sample = 0; sample < samples.size(); sample++) {
            sow(sample, samples.get(sample).good());
        }
        return this;
    }

    private void sow(int sample, byte[] rest) throws IOException {
        String seed = "seed" + seeds.size();
        Files.write(run.resolve(seed), Sample.input(sample, rest));
        seeds.add(seed);
    }

    private void soak() throws IOException {
        Path corpus = Files.createDirectories(run.resolveSibling(run.getFileName() + "-corpus"));
        run("-max_total_time=" + SECONDS, corpus.toString()).forEach(System.out::println);
    }

    /** Returns what became of each sample's inputs. */
    private List<String> run(String... more) throws IOException {
        // As a list, since the order of a folder depends on the file system.
        Files.writeString(run.resolve("seeds.txt"), String.join(",", seeds));
        Command.Result result = Command.java(
                        "-Xmx" + HEAP_MEGABYTES + "m",
                        "-Djava.awt.headless=true",
                        "-Djdk.attach.allowAttachSelf=true",
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Target.class.getName(),
                        "--instrumentation_includes=dev.kiln.**",
                        "--instrumentation_excludes=dev.kiln.testing.**",
                        "--custom_hook_includes=dev.kiln.**",
                        "--disabled_hooks=" + UNUSED_DETECTORS,
                        "--mutator_framework=false",
                        "-seed=" + Soak.seed(),
                        "-seed_inputs=@seeds.txt",
                        "-mutate_depth=2",
                        "-timeout=" + HANG_SECONDS,
                        "-artifact_prefix=find-",
                        options,
                        List.of(more))
                .in(run)
                .taking(Soak.isOn() ? SECONDS : 0)
                .run();
        Files.writeString(run.resolve("log.txt"), result.err());
        if (result.status() != 0) {
            List<String> log = result.err()
                    .lines()
                    .filter(line -> !line.matches("(INFO: |#\\d|Base64: |0x).*"))
                    .limit(60)
                    .toList();
            fail("%s%n%s%n%s", keepFind(), result.out(), String.join("\n", log));
        }
        List<String> tally = Files.readAllLines(run.resolve(Target.TALLY));
        if (samples.stream().anyMatch(sample -> sample.subject().refusesSome())) {
            assertThat(tally).as("the changes reach the parsers").anyMatch(line -> !line.contains(" 0 refused"));
        }
        return tally;
    }

    /** Writes the input that failed as its parser got it. */
    private String keepFind() throws IOException {
        try (var finds = Files.newDirectoryStream(run, "find-{crash,timeout,oom}-*")) {
            for (Path find : finds) {
                byte[] input = Files.readAllBytes(find);
                Sample sample = Sample.chosenBy(input, samples);
                byte[] content = sample.content(input, options.contains("--target_args=" + Target.EDITS));
                return sample + " fails as " + Files.write(run.resolve("found"), content);
            }
        }
        return "Jazzer failed in " + run;
    }

    private static void remove(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
