package dev.kiln.pipeline.kinds.strings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.strings.Message;
import dev.kiln.pack.strings.Strings;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;

/** A message with every construct, in languages of many plural forms, formatted with numbers at the edges. */
public final class MessageFuzzing extends BakerSubject {
    private static final String MESSAGE = """
            m = '{' {who} '}' it''s {who, select, she {her} 7 {#} other {{n, plural, offset:1 =0 {no} %s \
            one {{x, number, integer}} other {{x, number} #}}}} {n, selectordinal, =3 {d} %s other {#.}}
            """;

    private static final long[] WHOLE = {0, 1, 3, 12, -102, 1_000_000, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final double[] REAL = {-0.0, 0.0005, 1.5, 999.9996, -9.2e18};

    public MessageFuzzing() {
        super(new StringsBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.put("ui.properties", MESSAGE.formatted("", "one {#st} two {#nd} few {#rd}"))
                .put("ui_ar_EG.properties", MESSAGE.formatted("zero {a} two {b} few {#} many {# c}", ""));
    }

    @Override
    protected List<String> assetsOf(String source) {
        return List.of("ui.properties", "ui_ar_EG.properties");
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().equals("ui_ar_EG.properties");
    }

    @Override
    protected void use(Object view, Pack pack) {
        Strings strings = (Strings) view;
        if (!strings.has("m")) {
            return;
        }
        try {
            Message message = strings.message("m");
            for (long whole : WHOLE) {
                message.with("who", whole).with("n", whole).with("x", whole).toString();
            }
            for (double real : REAL) {
                message.with("who", "שם\u2069").with("n", real).with("x", real).toString();
            }
        } catch (IllegalArgumentException | IllegalStateException otherArguments) {
            assertThat(otherArguments).hasMessageContaining("'m' of");
        }
    }
}
