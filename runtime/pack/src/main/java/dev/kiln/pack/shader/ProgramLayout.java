package dev.kiln.pack.shader;

import dev.kiln.pack.internal.link.MismatchException;
import dev.kiln.pack.internal.link.MismatchException.Mismatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The merged interface of the stages that run together: all that a pipeline layout needs. */
public final class ProgramLayout {
    private final List<Binding> bindings;
    private final List<PushConstantRange> pushConstantRanges;

    /** The bytes of the push constants that one stage declares. */
    public record PushConstantRange(Stage stage, int offset, int size) {}

    private ProgramLayout(List<Reflection> stages) {
        List<Binding> merged = new ArrayList<>();
        List<PushConstantRange> ranges = new ArrayList<>();
        for (Reflection stage : stages) {
            stage.bindings().forEach(binding -> add(merged, binding));
            stage.pushConstants()
                    .ifPresent(block -> ranges.add(new PushConstantRange(
                            stage.stage(), block.start(), (block.size() - block.start() + 3) & -4)));
        }
        merged.sort(Comparator.comparingInt(Binding::set).thenComparingInt(Binding::binding));
        bindings = List.copyOf(merged);
        pushConstantRanges = List.copyOf(ranges);
    }

    /**
     * The layout of a compute stage.
     *
     * @throws IllegalArgumentException if it is another stage
     */
    public static ProgramLayout of(ShaderCode compute) {
        return new ProgramLayout(List.of(reflectionOf(compute, Stage.COMPUTE)));
    }

    /**
     * The layout of a vertex and a fragment stage.
     *
     * @throws IllegalArgumentException if the stages do not fit together; its message has a line for each reason
     */
    public static ProgramLayout of(ShaderCode vertex, ShaderCode fragment) {
        List<Mismatch> mismatches = new InterfaceMatcher(vertex.name())
                .check(reflectionOf(vertex, Stage.VERTEX), reflectionOf(fragment, Stage.FRAGMENT));
        if (!mismatches.isEmpty()) {
            throw new MismatchException(fragment.name(), mismatches);
        }
        return new ProgramLayout(List.of(vertex.reflection(), fragment.reflection()));
    }

    /**
     * One binding for each place that a stage declares, by set and then binding. Where both stages declare a block, it
     * is the longer of the two.
     */
    public List<Binding> bindings() {
        return bindings;
    }

    /** The binding whose variable or block is called {@code name}. */
    public Optional<Binding> binding(String name) {
        return bindings.stream()
                .filter(binding -> binding.name().equals(name)
                        || binding.block()
                                .filter(block -> block.name().equals(name))
                                .isPresent())
                .findFirst();
    }

    /** One more than the highest set that is declared. */
    public int setCount() {
        return bindings.isEmpty() ? 0 : bindings.get(bindings.size() - 1).set() + 1;
    }

    /** A range for each stage that declares push constants. They may overlap. */
    public List<PushConstantRange> pushConstantRanges() {
        return pushConstantRanges;
    }

    /** The bytes from 0 to the end of the last push constant. */
    public int pushConstantSize() {
        return pushConstantRanges.stream()
                .mapToInt(range -> range.offset() + range.size())
                .max()
                .orElse(0);
    }

    private static Reflection reflectionOf(ShaderCode code, Stage wanted) {
        Stage stage = code.reflection().stage();
        if (stage != wanted) {
            throw new IllegalArgumentException(
                    "'" + code.name() + "' is a " + stage + " stage, where a " + wanted + " stage is needed");
        }
        return code.reflection();
    }

    private static void add(List<Binding> merged, Binding binding) {
        for (int i = 0; i < merged.size(); i++) {
            if (merged.get(i).sharesPlaceWith(binding)) {
                merged.set(i, merge(merged.get(i), binding));
                return;
            }
        }
        merged.add(binding);
    }

    private static Binding merge(Binding first, Binding second) {
        if (first.used() != second.used()) {
            return first.used() ? first : second;
        }
        Set<Stage> stages = EnumSet.noneOf(Stage.class);
        stages.addAll(first.stages());
        stages.addAll(second.stages());
        Binding longer = blockSize(second) > blockSize(first) ? second : first;
        return new Binding(
                longer.name(),
                first.set(),
                first.binding(),
                first.kind(),
                Math.max(first.count(), second.count()),
                Collections.unmodifiableSet(stages),
                first.written() || second.written(),
                longer.block(),
                first.shape(),
                first.texel(),
                first.shadow(),
                first.meetsSampler() || second.meetsSampler(),
                first.format());
    }

    private static int blockSize(Binding binding) {
        return binding.block().map(Block::size).orElse(0);
    }
}
