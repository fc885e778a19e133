package dev.kiln.pipeline.kinds.sound.source.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pipeline.kinds.sound.signal.Loop;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's short named texts. Names match in any case, and with or without underscores and hyphens. */
public final class Tags {
    /** Anything longer is lyrics or a picture. */
    static final int MAX_SIZE = 512;

    private static final int MAX_COUNT = 1000;
    private static final long UNSET = -1;
    private static final long UNREADABLE = -2;
    private static final Pattern FRAMES = Pattern.compile("\\d{1,15}");
    private static final Pattern TIME = Pattern.compile("(\\d{1,5}:){0,2}\\d{1,6}(\\.\\d*)?");

    private final Map<String, String> values = new HashMap<>();

    void put(String name, String value) {
        if (values.size() < MAX_COUNT) {
            values.putIfAbsent(name.replace("_", "").replace("-", "").toUpperCase(Locale.ROOT), value.trim());
        }
    }

    /** The value, or the empty string. */
    public String get(String name) {
        return values.getOrDefault(name, "");
    }

    /** Reads Vorbis comments, which FLAC and Opus also use, up to the first one that is cut off. */
    public void addComments(ByteBuffer block) {
        block.order(ByteOrder.LITTLE_ENDIAN);
        if (nextText(block) == null || block.remaining() < Integer.BYTES) {
            return;
        }
        String comment;
        for (int count = block.getInt(); count > 0 && (comment = nextText(block)) != null; count--) {
            int equals = comment.indexOf('=');
            if (equals > 0) {
                put(comment.substring(0, equals), comment.substring(equals + 1));
            }
        }
    }

    private static @Nullable String nextText(ByteBuffer block) {
        int size = block.remaining() < Integer.BYTES ? -1 : block.getInt();
        if (size < 0 || size > block.remaining()) {
            return null;
        }
        byte[] text = new byte[size <= MAX_SIZE ? size : 0];
        block.get(block.position(), text).position(block.position() + size);
        return new String(text, ISO_8859_1);
    }

    /** The loop of {@code LOOPSTART} with {@code LOOPLENGTH} or {@code LOOPEND}, each in frames or as a time. */
    @Nullable
    public Loop loop(int rate) {
        long start = frame("LOOPSTART", rate);
        long length = frame("LOOPLENGTH", rate);
        long end = length > 0 ? Math.max(start, 0) + length : frame("LOOPEND", rate);
        if (start == UNREADABLE || length == UNREADABLE || end == UNREADABLE) {
            return Loop.UNREADABLE;
        }
        return start < 0 && end <= 0 ? null : new Loop(Math.max(start, 0), end > 0 ? end : Loop.TO_THE_END);
    }

    private long frame(String name, int rate) {
        String value = get(name);
        if (FRAMES.matcher(value).matches()) {
            return Long.parseLong(value);
        } else if (TIME.matcher(value).matches()) {
            double seconds = 0;
            for (String part : value.split(":")) {
                seconds = seconds * 60 + Double.parseDouble(part);
            }
            return Math.round(seconds * rate);
        }
        return value.isEmpty() || value.equals("-1") ? UNSET : UNREADABLE;
    }
}
