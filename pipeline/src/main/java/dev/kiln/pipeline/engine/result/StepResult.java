package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.scan.Locator;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Everything that one step produced. It holds no file system paths, so it is valid in any checkout.
 *
 * @param targets the shader targets that the step declared, one bit each
 * @param absorbed the names of the sources that its entries replace
 * @param queries the look-ups that the step made
 */
public record StepResult(
        List<Output> outputs,
        List<Contribution> contributions,
        List<Generated> generated,
        List<Requirement> requirements,
        List<Finding> findings,
        int targets,
        List<String> absorbed,
        List<Query> queries) {

    /**
     * An entry for a pack.
     *
     * @param view the qualified name of the view's class, or empty if the entry gets no constant
     */
    public record Output(String name, String kind, int kindVersion, String view, Blob payload) {}

    /**
     * A part for a group.
     *
     * @param head its first bytes. They stay at hand, so that an atlas is laid out without opening a file for each sprite
     */
    public record Contribution(String group, byte[] head, Blob part) {
        public static final int HEAD_SIZE = 256;

        /** Up to {@code count} bytes from the start, little-endian. */
        public ByteBuffer head(int count) {
            int size = Math.min(count, part.size());
            ByteBuffer bytes = size <= head.length
                    ? ByteBuffer.wrap(Arrays.copyOf(head, size))
                    : part.read().slice(0, size);
            return bytes.order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    /** A Java source file, in UTF-8. */
    public record Generated(String className, Blob source) {}

    /**
     * An asset that must be in a pack.
     *
     * @param kinds what it may be; anything, if there are none
     * @param defaults the keys of settings that must have their defaults for it
     */
    public record Requirement(Place place, String name, List<String> kinds, List<String> defaults) {}

    /** A diagnostic whose file is given by a locator, and not yet by a path. */
    public record Finding(Diagnostic.Severity severity, Place place, String problem, String remedy) {}

    /** A place in a file. */
    public record Place(Locator file, int line, int column) {}

    /** A look-up: of one file, or with {@code isPattern} of all whose names match the locator's anchor. */
    public record Query(boolean isPattern, Locator locator) {}

    /** A result that holds nothing but look-ups. */
    public static StepResult of(List<Query> queries) {
        return new StepResult(List.of(), List.of(), List.of(), List.of(), List.of(), 0, List.of(), queries);
    }

    /** A result that holds nothing but one entry. */
    public static StepResult of(Output output) {
        return new StepResult(List.of(output), List.of(), List.of(), List.of(), List.of(), 0, List.of(), List.of());
    }

    public List<Blob> blobs() {
        List<Blob> blobs = new ArrayList<>();
        outputs.forEach(output -> blobs.add(output.payload()));
        contributions.forEach(contribution -> blobs.add(contribution.part()));
        generated.forEach(each -> blobs.add(each.source()));
        return blobs;
    }

    public boolean failed() {
        for (int i = 0; i < findings.size(); i++) {
            if (findings.get(i).severity() == Diagnostic.Severity.ERROR) {
                return true;
            }
        }
        return false;
    }
}
