package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.engine.step.FinishedStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each source last baked to without error, so that one broken file does not hold up edits to the others. */
public final class LastGood {
    private final Map<String, FinishedStep> byName = new HashMap<>();

    public boolean isEmpty() {
        return byName.isEmpty();
    }

    public void remember(List<FinishedStep> published) {
        byName.clear();
        published.forEach(done -> byName.put(done.step().name(), done));
    }

    public void forget() {
        byName.clear();
    }

    /** The results with each failed source's last good one in its place, or left out if it never had one. */
    public List<FinishedStep> mend(List<FinishedStep> results, Set<String> failed) {
        List<FinishedStep> mended = new ArrayList<>();
        for (FinishedStep done : results) {
            FinishedStep good = byName.get(done.step().name());
            if (!failed.contains(done.step().name())) {
                mended.add(done);
            } else if (good != null
                    && good.step().baker().getClass() == done.step().baker().getClass()) {
                mended.add(new FinishedStep(done.step(), good.result(), true));
            }
        }
        return mended;
    }
}
