package dev.kiln.testing.fuzz;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A good input of a subject. The first byte of what the fuzzer makes chooses a sample, so that one JVM serves many
 * parsers. The rest is {@link Edits} to that sample, or stands in for it.
 */
record Sample(Subject subject, String name, byte[] good) {
    static final int MOST = 256;

    private static final String LIST = "samples.txt";

    /** Leaves the samples in a run's folder. */
    static void save(List<Sample> samples, Path run) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Sample sample : samples) {
            Files.write(run.resolve("sample" + lines.size()), sample.good);
            lines.add(sample.subject.getClass().getName() + " " + sample.name);
        }
        Files.write(run.resolve(LIST), lines);
    }

    /** Those samples, with each subject made anew and started. */
    static List<Sample> load(Path run) throws IOException, ReflectiveOperationException {
        List<Sample> samples = new ArrayList<>();
        Subject subject = null;
        for (String line : Files.readAllLines(run.resolve(LIST))) {
            String[] words = line.split(" ", 2);
            if (subject == null || !subject.getClass().getName().equals(words[0])) {
                subject = (Subject) Class.forName(words[0]).getConstructor().newInstance();
                subject.start(folderOf(subject, run));
            }
            samples.add(new Sample(subject, words[1], Files.readAllBytes(run.resolve("sample" + samples.size()))));
        }
        return samples;
    }

    static Path folderOf(Subject subject, Path run) {
        return run.resolve(subject.getClass().getSimpleName());
    }

    static byte[] input(int sample, byte[] rest) {
        return ByteBuffer.allocate(1 + rest.length).put((byte) sample).put(rest).array();
    }

    static Sample chosenBy(byte[] input, List<Sample> samples) {
        return samples.get(Byte.toUnsignedInt(input[0]) % samples.size());
    }

    /** What the parser gets of an input. */
    byte[] content(byte[] input, boolean isEdits) {
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        return subject.mend(name, isEdits ? Edits.apply(rest, good) : rest);
    }

    @Override
    public String toString() {
        return subject.getClass().getSimpleName() + " " + name;
    }
}
