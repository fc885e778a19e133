package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What has been released stays: the {@link Api} is held against the list in {@code api.txt}. */
class ApiTest {
    private static final Path LIST = Path.of("api.txt");

    @Test
    void nothingIsRemovedAndEachAdditionIsListed() throws Exception {
        SortedSet<String> present = Api.lines();
        SortedSet<String> listed = new TreeSet<>(Files.readAllLines(LIST));
        if (Boolean.getBoolean("kiln.api.add") && listed.addAll(present)) {
            Files.writeString(LIST, String.join("\n", listed) + "\n");
        }
        assertThat(without(listed, present))
                .as("removed or changed, which breaks programs; only what was never released may leave api.txt")
                .isEmpty();
        assertThat(without(present, listed))
                .as("new, and kept for good once released; hide it, or list it with -Dkiln.api.add")
                .isEmpty();
    }

    @Test
    void theApiMentionsNoTypeOutsideItself() throws IOException {
        List<Class<?>> types = Api.types();
        Set<String> names = types.stream().map(Class::getName).collect(Collectors.toSet());
        Pattern ownType = Pattern.compile("(dev\\.kiln|org\\.lwjgl)(\\.[\\w$]+)+");
        Stream<String> mentioned = types.stream()
                .flatMap(Api::signatures)
                .flatMap(signature -> ownType.matcher(signature).results())
                .map(MatchResult::group);
        assertThat(mentioned)
                .isNotEmpty()
                .filteredOn(name -> !names.contains(name))
                .isEmpty();
        assertThat(names).noneMatch(name -> name.contains(".internal."));
    }

    private static List<String> without(Set<String> lines, Set<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }
}
