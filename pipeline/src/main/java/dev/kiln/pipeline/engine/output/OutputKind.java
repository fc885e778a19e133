package dev.kiln.pipeline.engine.output;

import static dev.kiln.pack.internal.layout.PackLayout.BASE_HASH;
import static dev.kiln.pack.internal.layout.PackLayout.HASH_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The kinds of file that commands write. A command replaces only an empty file or one of the kind that it writes, so it
 * never overwrites a page or a picture that someone else made.
 */
public enum OutputKind {
    PACK("a pack"),
    PATCH("a patch"),
    REPORT("one of Kiln's reports"),
    SCREENSHOT("one of Kiln's screenshots");

    private static final int HEAD_SIZE = 512;

    private final String phrase;

    OutputKind(String phrase) {
        this.phrase = phrase;
    }

    /** Refuses an output that is a file of another kind, or one of the inputs under any name. */
    public void check(Path output, Path... inputs) {
        if (!Files.exists(output)) {
            return;
        } else if (!Files.isRegularFile(output)) {
            String found = Files.isDirectory(output) ? "a folder" : "a device or a pipe";
            throw new WriteException(output, "cannot be written: it is " + found, "name a file");
        }
        try {
            for (Path input : inputs) {
                if (Files.isSameFile(output, input)) {
                    throw new WriteException(output, "this is an input, and would be lost", "name another output");
                }
            }
            if (Files.size(output) > 0 && !isKindOf(output.toRealPath())) {
                throw new WriteException(
                        output, "this is not " + phrase + ", and would be lost", "name another output, or remove it");
            }
        } catch (IOException e) {
            throw new WriteException(output, e);
        }
    }

    private boolean isKindOf(Path file) throws IOException {
        return switch (this) {
            case PACK -> head(file).startsWith("KPAK") ? !isPatch(head(file)) : isRemainsOfPack(file);
            case PATCH -> isPatch(head(file));
            case REPORT ->
                head(file).startsWith("<!doctype html>") && head(file).contains("<title>Kiln report<");
            case SCREENSHOT -> head(file).startsWith("\u0089PNG") && head(file).contains("tEXtSoftware\0Kiln");
        };
    }

    private static boolean isPatch(String head) {
        return head.startsWith("KPAK")
                && head.length() >= BASE_HASH + HASH_BYTES
                && !head.startsWith("\0".repeat(HASH_BYTES), BASE_HASH);
    }

    /** Whether a file is a pack that a crash or a full disk left zeroed or cut off, which a bake may replace. */
    private static boolean isRemainsOfPack(Path file) throws IOException {
        String head = head(file);
        return file.toString().endsWith(".kpak")
                && ("KPAK".startsWith(head) || head.chars().allMatch(c -> c == 0));
    }

    private static String head(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return new String(stream.readNBytes(HEAD_SIZE), ISO_8859_1);
        }
    }
}
