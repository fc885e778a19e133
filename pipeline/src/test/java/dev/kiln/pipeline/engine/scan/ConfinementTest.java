package dev.kiln.pipeline.engine.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * No path in a source leads out of the configured folders. A link that is allowed brings in what it points to, and nothing
 * beside that.
 */
@DisabledOnOs(OS.WINDOWS)
class ConfinementTest {
    @TempDir
    Path folder;

    @Test
    void includesAndLevelsReachNothingOutside() throws IOException {
        Bakery bakery = project();
        String[] ways = {
            "../private/",
            "..\\private\\",
            folder + "/private/",
            "../assets-src-private/",
            "../include/../private/",
            "linked/../",
            "linked/../../private/",
            "../include/linked/../"
        };
        for (int way = 0; way < ways.length; way++) {
            refer(bakery, "way" + way, ways[way] + "secret");
        }

        assertThat(bakery.errors().lines())
                .hasSize(3 * ways.length)
                .allMatch(line -> line.matches("way.*(lies outside the source folders|cannot find|is missing).*"));
    }

    @Test
    void anAllowedLinkInASourceFolderIsPartOfIt() throws IOException {
        Bakery bakery = project();
        refer(bakery, "a", "linked/open");

        assertThat(bakery.pack().contains("a.tmx")).isTrue();
    }

    private Bakery project() throws IOException {
        Path shared = goodFiles(folder.resolve("private/shared"), "open");
        goodFiles(shared.getParent(), "secret");
        goodFiles(folder.resolve("assets-src-private"), "secret");
        Bakery bakery = new Bakery(folder).put("a.txt", "").set("shader.include=include", "shader.targets=vulkan");
        Files.createSymbolicLink(bakery.source("linked"), shared);
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("include")).resolve("linked"), shared);
        return bakery;
    }

    private static Path goodFiles(Path place, String stem) throws IOException {
        Files.createDirectories(place);
        Files.writeString(place.resolve(stem + ".glsl"), "void main() {}");
        Files.writeString(place.resolve(stem + ".tsx"), "<tileset name='set' tilewidth='8' tileheight='8'/>");
        return place;
    }

    private static void refer(Bakery bakery, String stem, String path) {
        bakery.put(stem + ".frag", "#version 450\n#include \"" + path + ".glsl\"\n")
                .put(stem + "-angled.frag", "#version 450\n#include <" + path + ".glsl>\n")
                .put(stem + ".tmx", """
                        <map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>
                        <tileset firstgid='1' source='%s.tsx'/></map>""".formatted(path));
    }
}
