package dev.kiln.pack.shader;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Target;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares two bakes of a shader from the side of a game that was compiled against the first. */
final class LayoutChanges {
    private LayoutChanges() {}

    static Optional<String> between(Shader earlier, Shader later) {
        if (earlier.stage() != later.stage()) {
            return Optional.of("it is now a " + later.stage() + " stage");
        } else if (!later.targets().containsAll(earlier.targets())) {
            return Optional.of("its targets were " + earlier.targets() + " and are now " + later.targets());
        } else if (!later.keywords().containsAll(earlier.keywords())) {
            return Optional.of("its keywords were " + earlier.keywords() + " and are now " + later.keywords());
        }
        for (Shader before : earlier.variants()) {
            Shader after = later.variant(before.enabledKeywords().toArray(new String[0]));
            for (Target target : earlier.targets()) {
                Optional<String> change = changes(
                                before.code(target).reflection(),
                                after.code(target).reflection())
                        .findFirst();
                if (change.isPresent()) {
                    return change;
                }
            }
        }
        return Optional.empty();
    }

    private static Stream<String> changes(Reflection before, Reflection after) {
        Stream.Builder<String> changes = Stream.builder();
        for (Binding binding : after.bindings()) {
            List<Binding> earlier =
                    before.bindings().stream().filter(binding::sharesPlaceWith).collect(toList());
            if (earlier.isEmpty() ? binding.used() : earlier.stream().noneMatch(old -> takesTheSame(old, binding))) {
                changes.add(binding + " at set " + binding.set() + ", binding " + binding.binding() + " is new");
            }
            earlier.stream()
                    .filter(old -> earlier.size() == 1 || old.name().equals(binding.name()))
                    .forEach(old -> blockChange(old.block(), binding.block()).ifPresent(changes));
        }
        blockChange(before.pushConstants(), after.pushConstants()).ifPresent(changes);
        for (Variable input : after.stage() == Stage.VERTEX ? after.inputs() : List.<Variable>of()) {
            if (before.inputs().stream()
                    .noneMatch(old ->
                            old.location() == input.location() && old.type().equals(input.type()))) {
                changes.add("input " + input.type() + " '" + input.name() + "' at location " + input.location()
                        + " is new");
            }
        }
        if (!before.workgroupSize().equals(after.workgroupSize())) {
            changes.add("its workgroup size changed");
        }
        return changes.build();
    }

    private static boolean takesTheSame(Binding before, Binding after) {
        return before.kind() == after.kind()
                && before.count() == after.count()
                && before.shape() == after.shape()
                && before.texel() == after.texel();
    }

    /** A block may go or lose members, since bytes that nothing reads do no harm. */
    private static Optional<String> blockChange(Optional<Block> before, Optional<Block> after) {
        return after.flatMap(block -> block.members().stream()
                .filter(member -> before.isEmpty() || !before.get().members().contains(member))
                .findFirst()
                .map(member -> "block '" + block.name() + "' has a new or changed member, " + member));
    }
}
