package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.CacheEntry;
import dev.kiln.pipeline.engine.cache.CacheFolder;
import dev.kiln.pipeline.engine.cache.ResultCodec;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.scan.Listings;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stores a {@link History} in the state file. Blobs stay in the cache's entries, and failed steps are left out.
 * Settings are not stored: steps with the same settings share a number, and the settings are resolved again for the
 * first of them.
 */
public final class HistoryCodec {
    private HistoryCodec() {}

    public static void write(History history, BinaryWriter out) throws IOException {
        ResultCodec.Writer results = new ResultCodec.Writer();
        Map<BakerSettings, Integer> numbers = new IdentityHashMap<>();
        out.list(succeeded(history.singles()), finished -> {
            BakeStep.Single step = finished.step().first();
            StatCache.writeReference(out, step.source().file());
            out.text(step.name());
            Integer known = numbers.get(step.settings());
            out.i32(known != null ? known : numbers.size());
            if (known == null) {
                numbers.put(step.settings(), numbers.size());
                out.text(step.baker().getClass().getName());
            }
            writeResult(finished, results, out);
        });
        out.list(succeeded(history.groups()), finished -> {
            out.text(History.nameOf(finished.step()));
            writeResult(finished, results, out);
        });
    }

    /** @param listings whose sources the steps get, so that the planner knows them again */
    public static History read(
            BinaryReader in, List<FileVersion> versions, Listings listings, Planner planner, CacheFolder cache)
            throws IOException {
        @Nullable ScannedFile[] listed = listings.byVersion(versions);
        List<BakerSettings> settings = new ArrayList<>();
        List<FinishedStep> singles = in.list(() -> {
            FileVersion file = in.oneOf(versions);
            String name = in.text();
            ScannedFile known = listed[file.number()];
            ScannedFile source = known != null && known.name().equals(name) ? known : new ScannedFile(name, file);
            int number = in.i32();
            if (number == settings.size()) {
                settings.add(planner.settingsOf(in.text(), name).orElseThrow(IOException::new));
            }
            BinaryReader.check(number >= 0 && number < settings.size());
            return readResult(new BakeStep.Single(source, settings.get(number)), in, cache);
        });
        Map<String, BakeStep> groups = new HashMap<>();
        Planner.groups(singles).forEach(group -> groups.put(History.nameOf(group), group));
        return new History(
                singles,
                in.list(() -> readResult(
                        Optional.ofNullable(groups.get(in.text())).orElseThrow(IOException::new), in, cache)));
    }

    private static List<FinishedStep> succeeded(List<FinishedStep> steps) {
        List<FinishedStep> sound = new ArrayList<>(steps);
        sound.removeIf(finished -> finished.result().failed());
        return sound;
    }

    private static void writeResult(FinishedStep finished, ResultCodec.Writer results, BinaryWriter out)
            throws IOException {
        Hash key = Objects.requireNonNull(finished.key());
        Hash answers = finished.answers();
        key.write(out);
        out.flag(answers != null);
        if (answers != null) {
            answers.write(out);
        }
        results.write(
                finished.result(),
                StepCache.entryKey(key, answers),
                finished.step().name(),
                out);
    }

    private static FinishedStep readResult(BakeStep step, BinaryReader in, CacheFolder cache) throws IOException {
        Hash key = Hash.read(in);
        Hash answers = in.flag() ? Hash.read(in) : null;
        CacheEntry entry = new CacheEntry(cache, StepCache.entryKey(key, answers));
        return new FinishedStep(
                step,
                new ResultCodec.Reader(in, entry, step.name(), step.source().file()).read(),
                key,
                answers);
    }
}
