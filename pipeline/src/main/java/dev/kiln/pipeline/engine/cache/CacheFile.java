package dev.kiln.pipeline.engine.cache;

import static dev.kiln.pipeline.engine.files.Wire.readList;
import static dev.kiln.pipeline.engine.files.Wire.readText;
import static dev.kiln.pipeline.engine.files.Wire.writeList;
import static dev.kiln.pipeline.engine.files.Wire.writeText;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.Content;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.StagedFile;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.result.StepResult.Finding;
import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Place;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.result.StepResult.Requirement;
import dev.kiln.pipeline.engine.result.Storage;
import dev.kiln.pipeline.engine.scan.Locator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One step's result as a file.
 *
 * <pre>
 * u32     size of the description
 * u8[32]  SHA-256 of the key and the description
 *         the description, with the size, CRC-32 and SHA-256 of each blob
 *         the blobs, in the order described
 * </pre>
 *
 * A blob that is the step's source, as a raw asset's is, is described and not stored. The format needs no version,
 * since the key covers the code that wrote it.
 */
final class CacheFile {
    private static final int PREFIX_SIZE = Integer.BYTES + Hash.BYTES;
    private static final int MAX_DESCRIPTION_SIZE = 64 << 20;

    private CacheFile() {}

    static void write(Hash key, StepResult result, Path source, StagedFile file) throws IOException {
        Writer writer = new Writer(source);
        ByteBuffer description = writer.describe(result);
        file.append(ByteBuffer.allocate(PREFIX_SIZE + description.remaining())
                .putInt(description.remaining())
                .put(seal(key, description).bytes())
                .put(description)
                .flip());
        for (Blob blob : writer.stored) {
            blob.copyTo(file::append);
        }
    }

    /**
     * @param thorough whether to check the blobs now; otherwise a damaged one shows when it is copied
     * @throws IOException if the file is missing or damaged
     */
    static StepResult read(Hash key, Path file, Path source, boolean thorough) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer prefix = ByteBuffer.allocate(PREFIX_SIZE);
            ChunkedIo.read(channel, 0, prefix);
            int size = prefix.getInt(0);
            long fileSize = channel.size();
            check(size >= 0 && size <= Math.min(MAX_DESCRIPTION_SIZE, fileSize - PREFIX_SIZE));
            ByteBuffer description = ByteBuffer.allocate(size);
            ChunkedIo.read(channel, PREFIX_SIZE, description);
            check(ByteBuffer.wrap(seal(key, description.flip()).bytes())
                    .equals(prefix.slice(Integer.BYTES, Hash.BYTES)));
            Reader reader = new Reader(description.array(), file, source, thorough);
            StepResult result = reader.result();
            check(reader.offset == fileSize);
            return result;
        }
    }

    private static Hash seal(Hash key, ByteBuffer description) {
        return Hash.builder().add(key).add(description).build();
    }

    private static void check(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("the entry is damaged");
        }
    }

    private static final class Writer {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final DataOutputStream out = new DataOutputStream(bytes);
        private final List<Blob> stored = new ArrayList<>();
        private final Path source;

        Writer(Path source) {
            this.source = source;
        }

        ByteBuffer describe(StepResult result) throws IOException {
            writeList(out, result.outputs(), output -> {
                texts(output.name(), output.kind());
                out.writeChar(output.kindVersion());
                texts(output.view());
                blob(output.payload());
            });
            writeList(out, result.contributions(), contribution -> {
                texts(contribution.group());
                blob(contribution.part());
            });
            writeList(out, result.generated(), generated -> {
                texts(generated.className());
                blob(generated.source());
            });
            writeList(out, result.requirements(), requirement -> {
                place(requirement.place());
                texts(requirement.name());
                writeList(out, requirement.kinds(), this::texts);
                writeList(out, requirement.defaults(), this::texts);
            });
            writeList(out, result.findings(), warning -> {
                place(warning.place());
                texts(warning.problem(), warning.remedy());
            });
            out.writeInt(result.targets());
            writeList(out, result.queries(), query -> {
                out.writeBoolean(query.isPattern());
                texts(query.locator().anchor(), query.locator().path());
            });
            return ByteBuffer.wrap(bytes.toByteArray());
        }

        private void blob(Blob blob) throws IOException {
            boolean isSource = blob.storage() instanceof Storage.Shared shared
                    && shared.path().equals(source);
            blob.content().write(out);
            out.writeBoolean(isSource);
            if (!isSource) {
                stored.add(blob);
            }
        }

        private void place(Place place) throws IOException {
            texts(place.file().anchor(), place.file().path());
            out.writeInt(place.line());
            out.writeInt(place.column());
        }

        private void texts(String... texts) throws IOException {
            for (String text : texts) {
                writeText(out, text);
            }
        }
    }

    private static final class Reader {
        private final DataInputStream in;
        private final Storage file;
        private final Path source;
        private final boolean thorough;
        private long offset;

        Reader(byte[] description, Path file, Path source, boolean thorough) {
            this.in = new DataInputStream(new ByteArrayInputStream(description));
            this.file = new Storage.Shared(file);
            this.source = source;
            this.thorough = thorough;
            this.offset = PREFIX_SIZE + description.length;
        }

        StepResult result() throws IOException {
            return new StepResult(
                    readList(
                            in,
                            () -> new Output(text(), text().intern(), in.readChar(), text().intern(), blob(thorough))),
                    // A part may be read a piece at a time, which checks nothing.
                    readList(in, () -> new Contribution(text(), blob(true))),
                    readList(in, () -> new Generated(text(), blob(thorough))),
                    readList(
                            in,
                            () -> new Requirement(place(), text(), readList(in, this::text), readList(in, this::text))),
                    readList(in, () -> new Finding(Diagnostic.Severity.WARNING, place(), text(), text())),
                    in.readInt(),
                    readList(in, () -> new Query(in.readBoolean(), new Locator(text(), text()))));
        }

        private Blob blob(boolean checked) throws IOException {
            Content content = Content.read(in);
            check(content.size() >= 0 && content.size() <= Integer.MAX_VALUE);
            if (in.readBoolean()) {
                return new Blob(new Storage.Shared(source), 0, content);
            }
            Blob blob = new Blob(file, offset, content);
            offset += content.size();
            try {
                if (checked) {
                    blob.copyTo(piece -> {});
                }
                return blob;
            } catch (StaleInputException e) {
                throw new IOException("the entry is damaged", e);
            }
        }

        private Place place() throws IOException {
            return new Place(new Locator(text(), text()), in.readInt(), in.readInt());
        }

        private String text() throws IOException {
            return readText(in);
        }
    }
}
