package dev.kiln.testing.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the fuzzer's bytes as edits to a good input. Its own mutations move offsets and break syntax, so that under one
 * in a hundred gets past a parser's first checks; these mostly change one number or one word.
 */
final class Edits {
    /** Two bytes choose an edit's place, and all three what is done there. */
    static final int SIZE = 3;

    private static final Pattern WORD = Pattern.compile("\"[^\"\\n]*+\"|[\\w.-]++");
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.]*+");
    private static final Pattern LINE = Pattern.compile("<[^<>]*+>|[^\\n<]++\\n?");

    private static final int[] EDGES = {
        0,
        1,
        -1,
        2,
        16,
        255,
        256,
        0x7FFF,
        0x8000,
        0xFFFF,
        1 << 20,
        1 << 28,
        1 << 30,
        0x7F7F_FFFF,
        0x7F80_0000,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE
    };

    private static final String[] NUMBERS = ("0 -1 1 2 0.5 255 32768 65536 4194304 -4194304 2147483647 -2147483648"
                    + " 4294967295 9223372036854775807 1e9 -3e38 1e99 1e-44")
            .split(" ");

    private static final String[] ODD_WORDS = {
        "",
        "\"\"",
        "null",
        "true",
        "NaN",
        "7",
        "[]",
        "{}",
        "[[]]",
        "<!DOCTYPE a>",
        "<!",
        "&#0;",
        "\0",
        "\"\\u0000\"",
        "\"\\uD83D\"",
        "\"/\"",
        "\"..\"",
        new String("\"😀\"".getBytes(UTF_8), ISO_8859_1)
    };

    private final double place;
    private final SplittableRandom dice;

    private Edits(byte[] edit) {
        int where = ByteBuffer.wrap(edit).getChar();
        place = new SplittableRandom(where).nextDouble();
        dice = new SplittableRandom(where << Byte.SIZE ^ edit[2]);
    }

    static byte[] apply(byte[] script, byte[] good) {
        boolean isText = new String(good, UTF_8).chars().allMatch(each -> each >= '\t' && each != '\uFFFD');
        byte[] bytes = good.clone();
        for (int at = 0; at < script.length && bytes.length > 0; at += SIZE) {
            Edits edit = new Edits(Arrays.copyOfRange(script, at, at + SIZE));
            bytes = isText ? edit.text(bytes) : edit.binary(bytes);
        }
        return bytes;
    }

    private byte[] binary(byte[] bytes) {
        // Headers are at the start.
        int at = (int) (place * place * bytes.length);
        ByteBuffer fields = ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length + Integer.BYTES))
                .order(dice.nextInt(4) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int field = dice.nextBoolean() ? at : at & -Integer.BYTES;
        switch (dice.nextInt(16)) {
            case 0 -> {
                return splice(bytes, at);
            }
            case 1, 2, 3 -> fields.put(at, (byte) dice.nextInt());
            case 4, 5 -> fields.put(at, (byte) (bytes[at] ^ 1 << dice.nextInt(Byte.SIZE)));
            case 6, 7, 8 -> fields.put(at, (byte) (bytes[at] + dice.nextInt(-4, 5)));
            case 9 -> fields.put(at, (byte) edge());
            case 10, 11 -> fields.putShort(field, (short) edge());
            case 12 -> fields.putInt(field, fields.getInt(dice.nextInt(bytes.length) & -Integer.BYTES));
            default -> fields.putInt(field, edge());
        }
        return Arrays.copyOf(fields.array(), bytes.length);
    }

    private int edge() {
        return EDGES[dice.nextInt(EDGES.length)];
    }

    /** Cuts off the end, leaves out a piece, or repeats one. */
    private byte[] splice(byte[] bytes, int at) {
        int rest =
                dice.nextInt(3) == 0 ? bytes.length : Math.max(0, Math.min(bytes.length, at + dice.nextInt(-32, 32)));
        return ByteBuffer.allocate(at + bytes.length - rest)
                .put(bytes, 0, at)
                .put(bytes, rest, bytes.length - rest)
                .array();
    }

    private byte[] text(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        int kind = dice.nextInt(10);
        List<MatchResult> pieces = (kind < 4 ? NUMBER : kind < 8 ? WORD : LINE)
                .matcher(text)
                .results()
                .toList();
        if (pieces.isEmpty() || kind == 9) {
            return binary(bytes);
        }
        MatchResult piece = pieces.get((int) (place * pieces.size()));
        String other = pieces.get(dice.nextInt(pieces.size())).group();
        String replacement =
                switch (kind) {
                    case 0, 1, 2, 3 -> NUMBERS[dice.nextInt(NUMBERS.length)];
                    case 4, 5 -> ODD_WORDS[dice.nextInt(ODD_WORDS.length)];
                    case 6, 7 -> other;
                    default -> dice.nextBoolean() ? "" : other + piece.group();
                };
        return (text.substring(0, piece.start()) + replacement + text.substring(piece.end())).getBytes(ISO_8859_1);
    }
}
