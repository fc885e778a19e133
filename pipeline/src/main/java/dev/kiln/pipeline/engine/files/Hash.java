package dev.kiln.pipeline.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;

/** A SHA-256. */
public final class Hash {
    public static final int BYTES = 32;

    private final byte[] bytes;

    private Hash(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static Hash read(DataInput in) throws IOException {
        byte[] bytes = new byte[BYTES];
        in.readFully(bytes);
        return new Hash(bytes);
    }

    public void write(DataOutput out) throws IOException {
        out.write(bytes);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hash hash && Arrays.equals(bytes, hash.bytes);
    }

    @Override
    public int hashCode() {
        return ByteBuffer.wrap(bytes).getInt();
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }

    /** Hashes a sequence of values. Text is prefixed with its length, so that no two sequences run together. */
    public static final class Builder {
        private final MessageDigest digest = ContentHash.sha256();

        public Builder add(String text) {
            byte[] encoded = text.getBytes(UTF_8);
            add(encoded.length);
            digest.update(encoded);
            return this;
        }

        public Builder add(long number) {
            digest.update(ByteBuffer.allocate(Long.BYTES).putLong(0, number));
            return this;
        }

        public Builder add(Hash hash) {
            digest.update(hash.bytes);
            return this;
        }

        /** Adds the remaining bytes as they are, and leaves the buffer's position alone. */
        public Builder add(ByteBuffer bytes) {
            digest.update(bytes.duplicate());
            return this;
        }

        public Hash build() {
            return new Hash(digest.digest());
        }
    }
}
