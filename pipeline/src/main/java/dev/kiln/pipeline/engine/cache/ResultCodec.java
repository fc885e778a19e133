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

        /** Writes the size of the description and then the description, and returns the blobs that are to follow. */
        public List<Blob> write(StepResult result, Hash entry, String step, BinaryWriter file) throws IOException {
            key = entry;
            stored.clear();
            out.list(result.outputs(), output -> {
                out.text(output.name().equals(step) ? "" : output.name());
                out.text(output.kind()).i32(output.kindVersion()).text(output.view());
                blob(output.payload());
            });
            out.list(result.contributions(), contribution -> {
                out.text(contribution.group()).bytes(contribution.head());
                blob(contribution.part());
            });
            out.list(result.generated(), generated -> {
                out.text(generated.className());
                blob(generated.source());
            });
            out.list(result.requirements(), requirement -> place(requirement.place())
                    .text(requirement.name())
                    .list(requirement.kinds(), out::text)
                    .list(requirement.defaults(), out::text));
            out.list(
                    result.findings(),
                    warning -> place(warning.place()).text(warning.problem()).text(warning.remedy()));
            out.i32(result.targets()).list(result.absorbed(), out::text);
            out.list(result.queries(), query -> locator(query.locator()).flag(query.isPattern()));
            file.nested(out);
            return stored;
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

        public Reader(BinaryReader in, CacheEntry entry, String step, BlobStorage source) {
            this.in = in;
            this.entry = entry;
            this.step = step;
            this.source = source;
        }

        public StepResult read() throws IOException {
            offset = CacheFile.SEAL_SIZE + Integer.BYTES + in.size();
            return new StepResult(
                    in.list(() -> new Output(name(), in.word(), in.i32(), in.word(), blob())),
                    in.list(() -> new Contribution(in.word(), in.bytes(), blob())),
                    in.list(() -> new Generated(in.text(), blob())),
                    in.list(() -> new Requirement(place(), in.text(), in.list(in::word), in.list(in::word))),
                    in.list(() -> new Finding(Diagnostic.Severity.WARNING, place(), in.text(), in.text())),
                    in.i32(),
                    in.list(in::text),
                    in.list(this::query));
        }

        /** Returns the size that the entry's file must have according to its description. */
        long fileSize() {
            return offset;
        }

        private String name() throws IOException {
            String name = in.text();
            return name.isEmpty() ? step : name;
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
