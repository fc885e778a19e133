package dev.kiln.pipeline.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Turns a file's bytes into text: UTF-8, or what a byte order mark says. The mark is dropped, and every line end
 * becomes {@code \n}.
 */
public final class Text {
    private Text() {}

    public static String decode(byte[] bytes) throws EncodingException {
        return decode(bytes, markedCharset(bytes).orElse(UTF_8));
    }

    /** Decodes a file that declares its own charset. */
    public static String decode(byte[] bytes, Charset charset) throws EncodingException {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        String text;
        try {
            text = tidy(charset.newDecoder().decode(input).toString());
        } catch (CharacterCodingException e) {
            throw new EncodingException(tidy(new String(bytes, 0, input.position(), charset)), charset);
        }
        // UTF-16 without a byte order mark can pass for UTF-8, but is full of zeros, which real text never has.
        int zero = text.indexOf(0);
        if (zero >= 0) {
            throw new EncodingException(text.substring(0, zero), charset);
        }
        return text;
    }

    /** Decodes leniently, for text of which only the ASCII matters, such as a file's head. Bad bytes become U+FFFD. */
    public static String decodeLeniently(byte[] bytes) {
        return tidy(new String(bytes, markedCharset(bytes).orElse(UTF_8)));
    }

    /** The charset that a byte order mark names, if there is one. */
    public static Optional<Charset> markedCharset(byte[] bytes) {
        try (BOMInputStream stream = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get()) {
            return Optional.ofNullable(stream.getBOMCharsetName()).map(Charset::forName);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String tidy(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
