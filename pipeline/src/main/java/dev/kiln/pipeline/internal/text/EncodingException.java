package dev.kiln.pipeline.internal.text;

import java.nio.charset.Charset;

/** Thrown when bytes are not valid text in their file's encoding. The message is worded for a diagnostic. */
public final class EncodingException extends Exception {
    public static final String REMEDY = "save the file as UTF-8";

    private static final long serialVersionUID = 1;

    private final String problem;
    private final int line;
    private final int column;

    /** @param before the text up to the first such byte */
    EncodingException(String before, Charset charset) {
        this.problem = "this is not " + charset.name() + " text";
        this.line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        this.column = before.length() - before.lastIndexOf('\n');
    }

    @Override
    public String getMessage() {
        return problem;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
