package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.engine.step.Done;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each source last baked to without error, so that one broken file does not hold up edits to the others. */
public final class LastGood {
    private final Map<String, Done> byName = new HashMap<>();

    public boolean isEmpty() {
        return byName.isEmpty();
    }

    public void remember(List<Done> published) {
        byName.clear();
        published.forEach(done -> byName.put(done.step().name(), done));
    }

    public void forget() {
        byName.clear();
    }

    /** The results with each failed source's last good one in its place, or left out if it never had one. */
    public List<Done> mend(List<Done> results, Set<String> failed) {
        List<Done> mended = new ArrayList<>();
        for (Done done : results) {
            Done good = byName.get(done.step().name());
            if (!failed.contains(done.step().name())) {
                mended.add(done);
            } else if (good != null
                    && good.step().baker().getClass() == done.step().baker().getClass()) {
                mended.add(new Done(done.step(), good.result(), true));
            }
        }
        return mended;
    }
}
