package dev.kiln.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Types the tutorial into a game's folder as a reader does, with the page itself as the only source. */
final class Tutorial {
    static final Path PAGE = Path.of("../docs/start/tutorial.md");

    // The colours of the page's pictures, as 0xRRGGBB.
    static final int BLUE = 0x4FC3F7;
    static final int ORANGE = 0xFF8A65;
    static final int EARTH = 0x6D4C41;

    /** A block of code, and the last words before it: those that name its file, unless it holds commands. */
    private static final Pattern BLOCK = Pattern.compile("(?s)(?:(end\\sof\\s)?`([^`\n]+)`:\n\n)?```(\\w*)\n(.*?)```");

    private final List<String> sections;

    Tutorial() throws IOException {
        sections = List.of(Files.readString(PAGE).split("\n## \\d+\\. "));
    }

    int steps() {
        return sections.size() - 1;
    }

    /** The lines that a step has the reader run. */
    List<String> commands(int step) {
        return blocks(step).stream()
                .filter(block -> block.group(2) == null)
                .flatMap(block -> block.group(4).lines())
                .toList();
    }

    void type(int step, Path game) throws IOException {
        for (MatchResult block : blocks(step)) {
            String code = block.group(4);
            if (block.group(2) == null) {
                assertThat(code).as("a block that names no file").matches("((\\./kiln|cd|mvn) .*\n)+");
                continue;
            }
            Path file = game.resolve(block.group(2));
            if (block.group(3).equals("diff")) {
                for (String place : code.split("(?m)^\\.\\.\\.\n")) {
                    replace(file, side(place, "+"), side(place, "-"));
                }
            } else {
                Files.writeString(file, block.group(1) == null ? code : Files.readString(file) + code);
            }
        }
    }

    /** The edit that the page suggests while a watch runs. */
    void paintTheHeroOrange(Path game) throws IOException {
        String blue = "#%06x".formatted(BLUE);
        String orange = "#%06x".formatted(ORANGE);
        assertThat(PAGE).content().contains("`" + blue + "` to `" + orange + "` in `hero.svg`");
        replace(game.resolve("assets-src/hero.svg"), blue, orange);
    }

    static void replace(Path file, String text, String with) throws IOException {
        assertThat(file).content().containsOnlyOnce(text);
        Files.writeString(file, Files.readString(file).replace(text, with));
    }

    private List<MatchResult> blocks(int step) {
        return BLOCK.matcher(sections.get(step)).results().toList();
    }

    private static String side(String change, String without) {
        return change.lines()
                .filter(line -> !line.startsWith(without))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }
}
