package dev.kiln.pipeline;

import dev.kiln.pipeline.engine.cache.CacheFolder;
import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.StagedFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * What the last bake of a request saw and did. If every file that it looked at is as it was, the tool's own jars and
 * the outputs included, there is nothing to do: no settings are parsed, no baker is loaded, and nothing is hashed.
 */
final class Stamp {
    private final byte[] request;
    private final Path file;
    private FileFacts facts = new FileFacts();
    private Optional<BakeResult> result = Optional.empty();

    /** @param code the jars and folders of the tool and its bakers */
    Stamp(BakeRequest request, Iterable<Path> code) {
        ByteArrayOutputStream identity = new ByteArrayOutputStream();
        identity.writeBytes(request.identity().getBytes(StandardCharsets.UTF_8));
        for (Path element : code) {
            identity.writeBytes(element.toString().getBytes(StandardCharsets.UTF_8));
            identity.write(0);
        }
        this.request = identity.toByteArray();
        String name = Long.toHexString(checksum(this.request, this.request.length) | 1L << 32)
                .substring(1);
        this.file = new CacheFolder(request.cacheFolder()).fileOf(name.repeat(8));
    }

    /** Reads the stamp, if there is a sound one. */
    Stamp load() {
        try (InputStream stream = new FileInputStream(file.toFile())) {
            byte[] bytes = stream.readAllBytes();
            int end = bytes.length - Long.BYTES;
            if (end > request.length
                    && ByteBuffer.wrap(bytes).getLong(end) == checksum(bytes, end)
                    && Arrays.equals(bytes, 0, request.length, request, 0, request.length)) {
                DataInputStream in =
                        new DataInputStream(new ByteArrayInputStream(bytes, request.length, end - request.length));
                facts = FileFacts.read(in);
                result = in.readBoolean() ? Optional.of(BakeResult.read(in)) : Optional.empty();
            }
        } catch (IOException | InvalidPathException none) {
            result = Optional.empty();
        }
        return this;
    }

    /** The result, if baking would give it again and change nothing. */
    Optional<BakeResult> upToDate() {
        return result.isPresent() && facts.allHold() ? result : Optional.empty();
    }

    /** Facts for a new bake, which spare it hashing what has not changed. */
    FileFacts nextFacts() {
        return facts.next();
    }

    /** Returns whether it could be written. Without a stamp the next bake is only slower. */
    boolean save(FileFacts seen, BakeResult last, CacheFolder cache) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(ChunkedIo.SIZE);
        try (DataOutputStream out = new DataOutputStream(bytes);
                StagedFile staged = cache.stage()) {
            out.write(request);
            seen.write(out);
            out.writeBoolean(last.succeeded());
            if (last.succeeded()) {
                last.repeated().write(out);
            }
            out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
            staged.append(ByteBuffer.wrap(bytes.toByteArray()));
            cache.commit(staged, file);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return crc.getValue();
    }
}
