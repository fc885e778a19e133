package dev.kiln.pipeline.engine.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;

/** A SHA-256 hash. It is held in four fields, since a large bake has millions and an array would double their size. */
public final class Hash {
    public static final int BYTES = 32;
    public static final int WORDS = BYTES / Long.BYTES;
    public static final Hash ZERO = new Hash(0, 0, 0, 0);

    private final long first;
    private final long second;
    private final long third;
    private final long fourth;

    private Hash(long first, long second, long third, long fourth) {
        this.first = first;
        this.second = second;
        this.third = third;
        this.fourth = fourth;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static Hash read(BinaryReader in) throws IOException {
        return new Hash(in.i64(), in.i64(), in.i64(), in.i64());
    }

    public void write(BinaryWriter out) throws IOException {
        out.i64(first).i64(second).i64(third).i64(fourth);
    }

    public void copyTo(long[] words, int at) {
        words[at] = first;
        words[at + 1] = second;
        words[at + 2] = third;
        words[at + 3] = fourth;
    }

    public boolean isAt(long[] words, int at) {
        return words[at] == first && words[at + 1] == second && words[at + 2] == third && words[at + 3] == fourth;
    }

    public byte[] bytes() {
        return ByteBuffer.allocate(BYTES)
                .putLong(first)
                .putLong(second)
                .putLong(third)
                .putLong(fourth)
                .array();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hash hash
                && first == hash.first
                && second == hash.second
                && third == hash.third
                && fourth == hash.fourth;
    }

    /** The low half of the first word. */
    @Override
    public int hashCode() {
        return (int) first;
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes());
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
            digest.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
            return this;
        }

        public Builder add(Hash hash) {
            digest.update(hash.bytes());
            return this;
        }

        /** Adds the remaining bytes as they are, and leaves the buffer's position alone. */
        public Builder add(ByteBuffer bytes) {
            digest.update(bytes.duplicate());
            return this;
        }

        public Hash build() {
            ByteBuffer bytes = ByteBuffer.wrap(digest.digest());
            return new Hash(bytes.getLong(), bytes.getLong(), bytes.getLong(), bytes.getLong());
        }
    }
}
