package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Counts the steps that one bake ran. Where the user asks, it also keeps why each ran and how long it took. */
public final class StepLog {
    private final @Nullable String withoutHistory;
    private final boolean codeChanged;
    private final AtomicInteger baked = new AtomicInteger();
    private final AtomicInteger fetched = new AtomicInteger();
    private final Map<String, Run> runs = new ConcurrentSkipListMap<>();
    private volatile boolean unreadable;

    /** One call of a baker. */
    public record Run(String step, String kind, String reason, long nanos) {}

    /**
     * @param withoutHistory the reason to give if there is no earlier bake to compare with; null to only count
     * @param codeChanged whether the code of the bakers has changed since that bake
     */
    public StepLog(@Nullable String withoutHistory, boolean codeChanged) {
        this.withoutHistory = withoutHistory;
        this.codeChanged = codeChanged;
    }

    /** The number of steps whose bakers were called. */
    public int baked() {
        return baked.get();
    }

    /** The number of steps that were read from the cache, since the last bake did not have them. */
    public int fetched() {
        return fetched.get();
    }

    /** By name. */
    public List<Run> runs() {
        return List.copyOf(runs.values());
    }

    /** Whether a source could not even be hashed. */
    public boolean hadUnreadable() {
        return unreadable;
    }

    void unreadable() {
        unreadable = true;
    }

    void found() {
        fetched.incrementAndGet();
    }

    /** @param read the files that the step's look-ups found */
    void ran(FinishedStep now, History history, List<ScannedFile> read, long nanos) {
        baked.incrementAndGet();
        if (withoutHistory != null) {
            BakeStep step = now.step();
            String reason = history.isEmpty() ? withoutHistory : reason(now, history, read);
            String slot = step.name() + (step instanceof BakeStep.Group ? '\0' + History.nameOf(step) : "");
            runs.put(slot, new Run(step.name(), step.baker().kind(), reason, nanos));
        }
    }

    private String reason(FinishedStep now, History history, List<ScannedFile> read) {
        FinishedStep last = history.find(now.step());
        if (last == null) {
            return "it is new, or failed last time";
        } else if (now.step() instanceof BakeStep.Group group && !Objects.equals(last.key(), now.key())) {
            List<String> changed = group.members().stream()
                    .filter(member -> hasChanged(member, history.find(member.from())))
                    .map(member -> member.from().name())
                    .toList();
            return changed.isEmpty() ? "a member has gone" : "its member " + firstFew(changed) + " changed or is new";
        } else if (!contentOf(last).equals(contentOf(now))) {
            return "its file changed";
        } else if (!Objects.equals(last.key(), now.key())) {
            return codeChanged ? "its baker's code or its settings changed" : "its settings changed";
        } else if (!Objects.equals(last.answers(), now.answers())) {
            List<String> changed = read.stream()
                    .filter(source -> source.file().isNew())
                    .map(ScannedFile::name)
                    .sorted()
                    .toList();
            return changed.isEmpty()
                    ? "a file that it read has gone"
                    : "it reads " + firstFew(changed) + ", which changed";
        }
        return "its result is no longer in the cache";
    }

    private boolean hasChanged(BakeStep.Member member, @Nullable FinishedStep last) {
        return last == null
                || !Objects.equals(last.key(), member.key())
                || runs.containsKey(member.from().name());
    }

    private static Optional<Hash> contentOf(FinishedStep finished) {
        return finished.step().source().file().knownContent().map(Content::hash);
    }

    private static String firstFew(List<String> names) {
        return names.get(0) + (names.size() > 1 ? " (and " + (names.size() - 1) + " more)" : "");
    }
}
