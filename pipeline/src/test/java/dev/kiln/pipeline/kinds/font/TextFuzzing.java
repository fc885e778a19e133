package dev.kiln.pipeline.kinds.font;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Carets;
import dev.kiln.pack.font.Direction;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Needs;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Any text that a player might type or paste, in a shaped font. None is refused. A layout that has held other texts must
 * give what a new one gives, and its carets must be usable.
 */
public final class TextFuzzing implements Subject {
    private static final String TABLE = "office AVA e\u0301\u0323 سَلام لا שָׁלוֹם (12) ເກມໃໝ່ 😀\u200D😺";

    /** In the sample of pieces each byte picks one of these, so that changes lead to what is rare in Unicode. */
    private static final String[] PIECES = ("f|i|A|V|e|1|-|,|(|)|[|]| |\t|\n|\r|\0|\u00AD|\u00A0|\u0301|\u0323|س|ل|ا|م"
                    + "|\u064E|\u0640|\u0600|٤|ש|\u05B8|ເ|ກ|\u0EC8|क|\u094D|\u093F|中|。|\u1100|\u1161|😀|😺|\uD83C\uDDEB"
                    + "|\uD83D|\uDE00|\uFE0F|\uFEFF|\uFFFC|\u200B|\u200C|\u200D|\u200F|\u2028|\u2029|\u202A|\u202C"
                    + "|\u202E|\u2066|\u2067|\u2068|\u2069|[b]|[/]|[#ff8800]")
            .split("\\|");

    private final TextLayout used = new TextLayout();
    private final RichText rich = new RichText();
    private Font font;

    @Override
    public Map<String, byte[]> samples(Path folder) throws IOException {
        new Bakery(folder)
                .put("a.ttf", Files.readAllBytes(Needs.file("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")))
                .put("ui.properties", "a=" + TABLE)
                .toml("font = { mode = 'bitmap', size = 8, ranges = [], variants.large = { size = 12 } }")
                .pack();
        byte[] pieces = new byte[PIECES.length];
        for (int at = 0; at < pieces.length; at++) {
            pieces[at] = (byte) (at * 7 % pieces.length);
        }
        return Map.of("chars", TABLE.getBytes(UTF_16LE), "pieces", pieces);
    }

    @Override
    public void start(Path folder) {
        Pack pack = Pack.open(new Bakery(folder).packFile());
        font = pack.get(Font.KIND.key("a.ttf"));
        Font large = pack.get(Font.KIND.key("a.ttf#large"));
        rich.font("b", () -> large);
    }

    @Override
    public boolean refusesSome() {
        return false;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        StringBuilder text = new StringBuilder();
        if (name.equals("chars")) {
            text.append(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer());
        } else {
            for (byte piece : bytes) {
                text.append(PIECES[Byte.toUnsignedInt(piece) % PIECES.length]);
            }
        }
        int options = text.toString().hashCode() >>> 1;
        CharSequence shown = options % 2 == 0 ? text : rich.clear().markup(text);
        assertThat(measure(used, shown, options)).isEqualTo(measure(new TextLayout(), shown, options));
        walkCarets(used.carets(), shown.length());
        return true;
    }

    private List<Float> measure(TextLayout layout, CharSequence text, int options) {
        layout.wrap(new float[] {0, 20, 70, Float.POSITIVE_INFINITY}[options / 2 % 4])
                .align(Align.values()[options / 8 % Align.values().length])
                .direction(Direction.values()[options / 64 % Direction.values().length])
                .set(font, text, 8);
        List<Float> numbers = new ArrayList<>(List.of(layout.width(), layout.height()));
        for (int quad = 0; quad < layout.quadCount(); quad++) {
            numbers.addAll(List.of(layout.right(quad), layout.bottom(quad), layout.u0(quad), layout.v0(quad)));
            numbers.add(layout.carets().clusterRight(layout.textIndex(quad)));
        }
        for (int caret = 0; caret <= text.length(); caret++) {
            numbers.add(layout.carets().x(caret));
        }
        assertThat(numbers).allMatch(Float::isFinite);
        return numbers;
    }

    private static void walkCarets(Carets carets, int length) {
        List<Integer> stops = new ArrayList<>(List.of(0));
        for (int caret = 0; caret < length; caret = carets.next(caret)) {
            assertThat(carets.previous(carets.next(caret))).isEqualTo(caret);
            stops.add(carets.next(caret));
        }
        List<Integer> reached = new ArrayList<>();
        for (int caret : stops) {
            int line = carets.line(caret);
            reached.addAll(List.of(carets.left(caret), carets.right(caret)));
            reached.addAll(List.of(carets.lineStart(line), carets.lineEnd(line)));
            reached.add(carets.at(carets.x(caret), carets.top(caret)));
        }
        assertThat(reached).allMatch(stops::contains, "stands between clusters");
    }
}
