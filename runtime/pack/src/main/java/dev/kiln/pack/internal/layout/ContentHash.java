package dev.kiln.pack.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash in a pack's header. It covers what the entries are, and not how they are stored. */
public final class ContentHash {
    private final MessageDigest digest = sha256();

    /** A new digest of the one algorithm that the format uses. */
    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }

    /** Adds the next entry in index order; {@code payloadHash} is the SHA-256 of its inflated bytes. */
    public void add(String name, String kind, int kindVersion, byte[] payloadHash) {
        digest.update(name.getBytes(UTF_8));
        digest.update((byte) 0);
        digest.update(kind.getBytes(UTF_8));
        digest.update((byte) 0);
        digest.update((byte) kindVersion);
        digest.update((byte) (kindVersion >> 8));
        digest.update(payloadHash);
    }

    public byte[] finish() {
        return digest.digest();
    }
}
