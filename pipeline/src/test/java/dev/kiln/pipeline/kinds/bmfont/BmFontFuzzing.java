package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pipeline.kinds.sheet.Sheets;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.util.List;

/** BMFont's three syntaxes. */
public final class BmFontFuzzing extends BakerSubject {
    public BmFontFuzzing() {
        super(new BmFontBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        Fnt.withPages(bakery)
                .toml(Sheets.RULES)
                .put("text.fnt", Fnt.TEXT)
                .put("xml.fnt", Fnt.xml())
                .put("binary.fnt", Fnt.binary());
    }

    @Override
    protected List<String> assetsOf(String source) {
        return source.endsWith(".png") ? List.of() : List.of(source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().equals("text.fnt");
    }

    @Override
    protected void use(Object view, Pack pack) {
        if (view instanceof Font font) {
            new TextLayout().wrap(20).set(font, "AVl\u0301 ?\nVA", 8);
        }
    }
}
