package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.internal.baker.BuiltinBaker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of several shares of a bake's steps. Every machine works out the same shares from the same sources.
 *
 * @param number from 1 to {@code count}
 */
public record Shard(int number, int count) {
    public Shard {
        if (number < 1 || number > count) {
            throw new IllegalArgumentException("there is no shard " + number + " of " + count);
        }
    }

    /** Returns this shard's steps. Sources are assigned round-robin by name, and those of one group stay together. */
    public List<BakeStep> shareOf(List<BakeStep> plan) {
        Map<String, Integer> turns = new HashMap<>();
        List<BakeStep> share = new ArrayList<>();
        for (BakeStep step : plan) {
            int turn = turns.computeIfAbsent(groupOf(step.first()).orElse(step.name()), first -> turns.size());
            if (turn % count == number - 1) {
                share.add(step);
            }
        }
        return share;
    }

    /** Returns the groups whose members are all in this shard. The bake that writes the pack links the others. */
    public static List<BakeStep> whole(List<BakeStep> groups) {
        return groups.stream()
                .filter(group ->
                        group.inputs().stream().allMatch(input -> groupOf(input).equals(Optional.of(group.name()))))
                .toList();
    }

    private static Optional<String> groupOf(BakeStep.Single step) {
        try {
            return step.baker() instanceof BuiltinBaker builtin
                    ? builtin.groupOf(step.source(), step.settings())
                    : Optional.empty();
        } catch (BakeException reportedByTheStep) {
            return Optional.empty();
        }
    }
}
