package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes what the page shows of each asset: its exporter's facts, and a preview that fits the budget. */
final class Cards {
    /** The facts of all assets together hold about this many values. */
    private static final int VALUES = 1 << 20;

    private final Pack pack;
    private final Exporters exporters = new Exporters();
    private final PreviewBudget budget;
    private final int valuesEach;

    /** @param row what the index holds: name, kind, size, stored size, and whether it is damaged */
    record Card(List<Object> row, String json, Optional<String> fault) {}

    Cards(Pack pack) {
        List<Entry> readable = new ArrayList<>();
        for (int position = 0; position < pack.entries().size(); position++) {
            try {
                readable.add(pack.entries().get(position));
            } catch (PackException toldOnItsCard) {
                continue;
            }
        }
        this.pack = pack;
        this.budget = new PreviewBudget(readable);
        this.valuesEach = VALUES / Math.max(1, readable.size());
    }

    /**
     * Makes one card, on any thread. If the asset is damaged, the card shows the error and whatever was read before it.
     */
    Card make(int position) {
        List<Object> row = new ArrayList<>(List.of("(entry " + position + ")", "unknown", 0, 0));
        Map<String, @Nullable Object> card = Json.object();
        Optional<String> fault = Optional.empty();
        try {
            Entry entry = pack.entries().get(position);
            row = new ArrayList<>(List.of(entry.name(), entry.kind(), entry.size(), entry.storedSize()));
            Map<String, @Nullable Object> facts = exporters.describe(entry, pack);
            facts.keySet().removeAll(Exporters.summary(entry).keySet());
            card.put("facts", new Summaries(valuesEach).shorten(facts));
            addPreview(card, entry, budget.room(entry));
        } catch (PackException e) {
            fault = Optional.of(e.problem());
        } catch (RuntimeException | OutOfMemoryError e) {
            fault = Optional.of("'" + row.get(0) + "' cannot be shown: " + e + "; 'kiln verify' checks the pack");
        }
        fault.ifPresent(problem -> card.put("fault", problem));
        row.add(fault.isPresent());
        return new Card(row, ReportPage.json(card), fault);
    }

    private void addPreview(Map<String, @Nullable Object> card, Entry entry, int room) {
        switch (entry.kind()) {
            case "texture" -> card.put("picture", Thumbnails.of(entry.as(Texture.KIND), room));
            case "atlas" -> card.putAll(FrameOutlines.of(entry.as(Atlas.KIND), pack));
            case "sound" -> card.put("waveform", Waveform.of(entry.as(Sound.KIND), room));
            case "level" -> card.putAll(LevelPicture.all(entry.as(Level.KIND), pack, room));
            case "shader" -> card.putAll(Excerpts.of(entry.as(Shader.KIND), room));
            case "strings" -> card.putAll(Excerpts.of(entry.as(Strings.KIND), room));
            case "raw" -> card.put("text", Excerpts.text(entry, room));
            default -> {}
        }
    }
}
