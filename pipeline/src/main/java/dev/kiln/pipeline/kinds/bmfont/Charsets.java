package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Turns the ids of a font that was exported for one of Windows' character sets into code points. */
final class Charsets {
    /** What an id becomes that stands for no character. */
    static final int NONE = Character.MAX_CODE_POINT + 1;

    private static final int LAST_ASCII = 0x7F;
    private static final int LAST_BYTE = 0xFF;

    /** @param codePage empty where a byte is no whole character, or its meaning depends on the author's machine */
    private record Known(int number, String name, String codePage) {}

    private static final List<Known> KNOWN = List.of(
            new Known(0, "ANSI", "windows-1252"),
            new Known(1, "DEFAULT", ""),
            new Known(2, "SYMBOL", ""),
            new Known(77, "MAC", ""),
            new Known(128, "SHIFTJIS", ""),
            new Known(129, "HANGUL", ""),
            new Known(130, "JOHAB", ""),
            new Known(134, "GB2312", ""),
            new Known(136, "CHINESEBIG5", ""),
            new Known(161, "GREEK", "windows-1253"),
            new Known(162, "TURKISH", "windows-1254"),
            new Known(163, "VIETNAMESE", "windows-1258"),
            new Known(177, "HEBREW", "windows-1255"),
            new Known(178, "ARABIC", "windows-1256"),
            new Known(186, "BALTIC", "windows-1257"),
            new Known(204, "RUSSIAN", "windows-1251"),
            new Known(222, "THAI", "x-windows-874"),
            new Known(238, "EASTEUROPE", "windows-1250"),
            new Known(255, "OEM", ""));

    private Charsets() {}

    static String name(int number) {
        return KNOWN.stream()
                .filter(known -> known.number() == number)
                .map(Known::name)
                .findFirst()
                .orElse("DEFAULT");
    }

    /** Hiero and others write {@code unicode=0} over code points, but then name no character set of Windows. */
    static IntUnaryOperator of(DocumentNode info, int highestId) {
        String name = info.get("charset").text("");
        Optional<Known> set = KNOWN.stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst();
        if (set.isEmpty() || info.get("unicode").flag(false) || highestId <= LAST_ASCII || highestId > LAST_BYTE) {
            return id -> id;
        } else if (set.get().codePage().isEmpty()) {
            throw new BakeException(
                    info.where(),
                    "the character set " + name + " does not tell which characters the ids above 127 are",
                    "export the font as Unicode");
        }
        Charset charset = Charset.forName(set.get().codePage());
        return id -> {
            int decoded =
                    id <= LAST_ASCII || id > LAST_BYTE ? id : new String(new byte[] {(byte) id}, charset).charAt(0);
            return decoded == '\uFFFD' ? NONE : decoded;
        };
    }
}
