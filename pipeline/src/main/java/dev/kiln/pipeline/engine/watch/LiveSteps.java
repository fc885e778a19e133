package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.engine.step.Step;
import dev.kiln.pipeline.engine.step.StepRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The results of one plan, kept in memory, so that an edit runs only the steps that read the file. */
public final class LiveSteps {
    private final StepRunner runner;
    private final Planner planner;
    private final List<FinishedStep> singles = new ArrayList<>();
    private final Map<GroupName, FinishedStep> groups = new HashMap<>();
    private int baked;
    private int cached;

    private record GroupName(Baker baker, String name) {
        static GroupName of(Step group) {
            return new GroupName(group.baker(), group.name());
        }
    }

    public LiveSteps(List<Step> plan, Planner planner, StepRunner runner) {
        this.runner = runner;
        this.planner = planner;
        singles.addAll(run(plan));
    }

    /** Returns false, having done nothing, if a file now belongs to another baker, which needs a new plan. */
    public boolean rerun(Set<Path> edited) {
        List<Integer> touched = new ArrayList<>();
        for (int i = 0; i < singles.size(); i++) {
            Step step = singles.get(i).step();
            if (edited.contains(step.source().path()) && !isStillPlanned(step)) {
                return false;
            } else if (runner.hasRead(singles.get(i), edited)) {
                touched.add(i);
            }
        }
        baked = 0;
        cached = 0;
        List<FinishedStep> fresh =
                run(touched.stream().map(i -> singles.get(i).step()).toList());
        for (int i = 0; i < fresh.size(); i++) {
            singles.set(touched.get(i), fresh.get(i));
        }
        groups.values().removeIf(group -> runner.hasRead(group, edited));
        return true;
    }

    /** The result of each source. */
    public List<FinishedStep> singles() {
        return singles;
    }

    /** The given results, followed by those of the groups that they make up. */
    public List<FinishedStep> withGroups(List<FinishedStep> results) {
        List<Step> wanted = Planner.groups(results);
        List<Step> missing = wanted.stream().filter(group -> !isDone(group)).toList();
        run(missing).forEach(done -> groups.put(GroupName.of(done.step()), done));
        List<FinishedStep> all = new ArrayList<>(results);
        wanted.forEach(group -> all.add(groups.get(GroupName.of(group))));
        return all;
    }

    /** The number of steps that were run for the latest change. */
    public int baked() {
        return baked;
    }

    /** The number of steps that the latest change touched and that were found in the cache. */
    public int cached() {
        return cached;
    }

    private boolean isDone(Step group) {
        FinishedStep done = groups.get(GroupName.of(group));
        return done != null && done.step().equals(group);
    }

    private boolean isStillPlanned(Step step) {
        try {
            return planner.stepOf(step.source()).equals(Optional.of(step));
        } catch (BakeException unreadable) {
            return false;
        }
    }

    private List<FinishedStep> run(List<Step> steps) {
        List<FinishedStep> results = runner.runAll(steps);
        int reused = (int) results.stream().filter(FinishedStep::cached).count();
        cached += reused;
        baked += results.size() - reused;
        return results;
    }
}
