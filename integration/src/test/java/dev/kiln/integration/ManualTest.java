package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's code is taken from programs that the build compiles, and its links lead somewhere. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern CODE = Pattern.compile("(?s)```(?:java\n|glsl\n(?=#version))(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    /** Layout is free, and a line with only a comment stands for code that is left out. The tutorial is an example too. */
    @Test
    void eachBlockOfCodeIsAnExcerptOfAnExample() {
        List<String> examples = files("examples", "integration/src/it", "pipeline-cli/src/main/resources", "docs/start")
                .filter(file -> file.toString().matches(".*(\\.(java|java\\.template|vert|frag)|tutorial\\.md)"))
                .map(file -> dense(read(file)))
                .toList();
        List<String> blocks = pages().flatMap(page -> CODE.matcher(read(page)).results())
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks)
                .isNotEmpty()
                .filteredOn(block -> examples.stream().noneMatch(example -> isExcerpt(block, example)))
                .as("blocks that no example has")
                .isEmpty();
    }

    @Test
    void eachLinkLeadsToAFileAndAHeading() {
        List<String> broken = new ArrayList<>();
        pages().forEach(page -> LINK.matcher(read(page)).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            if (!Files.exists(target)
                    || link.group(2) != null && !anchors(target).contains(link.group(2))) {
                broken.add(ROOT.relativize(page) + ": " + link.group().substring(1));
            }
        }));
        assertThat(broken).isEmpty();
    }

    private static boolean isExcerpt(String block, String example) {
        int from = 0;
        for (String piece : block.split("(?m)^ *//.*$")) {
            int at = example.indexOf(dense(piece), from);
            if (at < 0) {
                return false;
            }
            from = at + dense(piece).length();
        }
        return true;
    }

    private static String dense(String code) {
        return code.replaceAll("\\s", "");
    }

    private static List<String> anchors(Path page) {
        return read(page)
                .lines()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static Stream<Path> pages() {
        return files("README.md", "docs").filter(file -> file.toString().endsWith(".md"));
    }

    private static Stream<Path> files(String... places) {
        return Stream.of(places).flatMap(place -> {
            try {
                return Files.walk(ROOT.resolve(place));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
