package dev.kiln.pipeline.engine.cache;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.result.StepResult.Finding;
import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Place;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.result.StepResult.Requirement;
import dev.kiln.pipeline.engine.scan.Locator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Encodes a step's result. Its blobs are left out: only the size, CRC-32, SHA-256 and location of each is written. A
 * {@link CacheFile} starts with this description, and the state file repeats it.
 *
 * <p>Every bake that has work to do runs this code for each asset, mostly before the JVM has optimised it. Until then a
 * lambda that captures is slow to make, so the lists are given their elements' code as unbound method references.
 */
public final class ResultCodec {
    /** The blob follows the description, in the order described. */
    private static final int IN_THIS_ENTRY = 0;

    /** The blob is the step's source, as a raw asset's is. */
    private static final int IN_SOURCE = 1;

    /** The blob has an entry of its own, as an atlas page has. */
    private static final int IN_OTHER_ENTRY = 2;

    private ResultCodec() {}

    /** Writes descriptions. */
    public static final class Writer {
        private final BinaryWriter out = new BinaryWriter();
        private final List<Blob> stored = new ArrayList<>();
        private Hash key = Hash.ZERO;
        private String step = "";

        @FunctionalInterface
        private interface Element<T> {
            void write(Writer writer, T element) throws IOException;
        }

        /** Writes the size of the description and then the description, and returns the blobs that are to follow. */
        public List<Blob> write(StepResult result, Hash entry, String step, BinaryWriter file) throws IOException {
            this.key = entry;
            this.step = step;
            stored.clear();
            list(result.outputs(), Writer::output);
            list(result.contributions(), Writer::contribution);
            list(result.generated(), Writer::generated);
            list(result.requirements(), Writer::requirement);
            list(result.findings(), Writer::warning);
            out.i32(result.targets());
            list(result.absorbed(), Writer::text);
            list(result.queries(), Writer::query);
            file.nested(out);
            return stored;
        }

        private <T> void list(List<T> elements, Element<T> element) throws IOException {
            out.i32(elements.size());
            for (int i = 0; i < elements.size(); i++) {
                element.write(this, elements.get(i));
            }
        }

        private void output(Output output) throws IOException {
            out.text(output.name().equals(step) ? "" : output.name());
            out.text(output.kind()).i32(output.kindVersion()).text(output.view());
            blob(output.payload());
        }

        private void contribution(Contribution contribution) throws IOException {
            out.text(contribution.group()).bytes(contribution.head());
            blob(contribution.part());
        }

        private void generated(Generated generated) throws IOException {
            out.text(generated.className());
            blob(generated.source());
        }

        private void requirement(Requirement requirement) throws IOException {
            place(requirement.place()).text(requirement.name());
            list(requirement.kinds(), Writer::text);
            list(requirement.defaults(), Writer::text);
        }

        private void warning(Finding warning) throws IOException {
            place(warning.place()).text(warning.problem()).text(warning.remedy());
        }

        private void query(Query query) throws IOException {
            locator(query.locator()).flag(query.isPattern());
        }

        private void text(String text) throws IOException {
            out.text(text);
        }

        private void blob(Blob blob) throws IOException {
            blob.content().write(out);
            if (blob.storage() instanceof FileVersion) {
                out.u8(IN_SOURCE);
            } else if (blob.storage() instanceof CacheEntry other
                    && !other.key().equals(key)) {
                other.key().write(out.u8(IN_OTHER_ENTRY));
                out.i64(blob.offset());
            } else {
                out.u8(IN_THIS_ENTRY);
                stored.add(blob);
            }
        }

        private BinaryWriter place(Place place) throws IOException {
            return locator(place.file()).i32(place.line()).i32(place.column());
        }

        private BinaryWriter locator(Locator locator) throws IOException {
            return out.text(locator.anchor()).text(locator.path());
        }
    }

    /** Reads one description. */
    public static final class Reader {
        private final BinaryReader in;
        private final CacheEntry entry;
        private final String step;
        private final BlobStorage source;
        private long offset;

        @FunctionalInterface
        private interface Element<T> {
            T read(Reader reader) throws IOException;
        }

        public Reader(BinaryReader in, CacheEntry entry, String step, BlobStorage source) {
            this.in = in;
            this.entry = entry;
            this.step = step;
            this.source = source;
        }

        public StepResult read() throws IOException {
            offset = CacheFile.SEAL_SIZE + Integer.BYTES + in.size();
            return new StepResult(
                    list(Reader::output),
                    list(Reader::contribution),
                    list(Reader::generated),
                    list(Reader::requirement),
                    list(Reader::warning),
                    in.i32(),
                    list(Reader::text),
                    list(Reader::query));
        }

        /** Returns the size that the entry's file must have according to its description. */
        long fileSize() {
            return offset;
        }

        private <T> List<T> list(Element<T> element) throws IOException {
            int count = in.i32();
            if (count <= 1) {
                return count == 1 ? List.of(element.read(this)) : List.of();
            }
            return in.list(count, () -> element.read(this));
        }

        private Output output() throws IOException {
            String name = in.text();
            return new Output(name.isEmpty() ? step : name, in.word(), in.i32(), in.word(), blob());
        }

        private Contribution contribution() throws IOException {
            return new Contribution(in.word(), in.bytes(), blob());
        }

        private Generated generated() throws IOException {
            return new Generated(in.text(), blob());
        }

        private Requirement requirement() throws IOException {
            return new Requirement(place(), in.text(), in.list(in::word), in.list(in::word));
        }

        private Finding warning() throws IOException {
            return new Finding(Diagnostic.Severity.WARNING, place(), in.text(), in.text());
        }

        private String text() throws IOException {
            return in.text();
        }

        private Blob blob() throws IOException {
            Content content = Content.read(in);
            BinaryReader.check(content.size() >= 0 && content.size() <= Integer.MAX_VALUE);
            int place = in.u8();
            if (place == IN_SOURCE) {
                Optional<Content> known = source instanceof FileVersion file ? file.knownContent() : Optional.empty();
                return new Blob(source, 0, known.isPresent() && known.get().matches(content) ? known.get() : content);
            } else if (place == IN_OTHER_ENTRY) {
                Blob blob = new Blob(new CacheEntry(entry.folder(), Hash.read(in)), in.i64(), content);
                BinaryReader.check(blob.offset() >= 0 && blob.offset() <= Integer.MAX_VALUE);
                return blob;
            }
            offset += content.size();
            return new Blob(entry, offset - content.size(), content);
        }

        private Query query() throws IOException {
            Locator locator = new Locator(in.text(), in.text());
            return new Query(in.flag(), locator);
        }

        private Place place() throws IOException {
            return new Place(new Locator(in.text(), in.text()), in.i32(), in.i32());
        }
    }
}
