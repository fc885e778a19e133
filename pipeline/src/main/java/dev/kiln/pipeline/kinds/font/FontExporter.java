package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.font.settings.UnicodeRanges;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a font as {@code page0.png} and so on. */
public final class FontExporter implements Exporter<Font> {
    @Override
    public Kind<Font> kind() {
        return Font.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Font font, Pack pack) {
        BitSet codePoints = font.codePoints().collect(BitSet::new, BitSet::set, BitSet::or);
        return Json.object(
                "typeface", font.typeface(),
                "mode", font.mode(),
                "texelsPerEm", font.texelsPerEm(),
                "distanceRange", font.distanceRange(),
                "ascent", font.ascent(),
                "descent", font.descent(),
                "lineHeight", font.lineHeight(),
                "characters", codePoints.cardinality(),
                "ranges", UnicodeRanges.describe(codePoints),
                "pages", font.pages().stream().map(Key::name).toList());
    }

    @Override
    public void extract(Font font, Pack pack, ExportedFiles files) throws IOException {
        for (int page = 0; page < font.pages().size(); page++) {
            Png.write(TextureReader.read(pack.get(font.pages().get(page)), 0), files.create("page" + page + ".png"));
        }
    }
}
