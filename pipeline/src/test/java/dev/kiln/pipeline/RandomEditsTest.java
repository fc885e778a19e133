package dev.kiln.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits, renames, removals and changes of settings over every kind of asset. Each warm bake equals a clean one. */
class RandomEditsTest {
    private static final Map<String, Function<Integer, byte[]>> FILES = new TreeMap<>();
    private static final List<String> SETTINGS = List.of(
            "texture.mipmaps = true",
            "texture.max-size = 8",
            "texture.premultiply = false",
            "atlas.name = 'sheet'",
            "atlas.padding = 2",
            "sound.rate = 22050",
            "sound.format = 'opus'",
            "shader.targets = 'gl33'",
            "font.size = 12",
            "font.strings = '**/*.properties'",
            "strings.translated = false",
            "recipe.salt = 5",
            "kind = 'raw'",
            "pack.name = 'extra'",
            "pack.compression = 'deflate'");
    private static final List<String> PATTERNS = List.of("**", "art/**", "*", "**/*.png", "**/*{1,2}.*");

    static {
        text("tone.frag", Projects.FRAGMENT + "// %s");
        text("lib/tone.glsl", Projects.TONE + "// %s");
        text("lib/exposure.glsl", "const float EXPOSURE = 1.%s;");
        text("ui.properties", "title = Game %s\nquit = Quit");
        text("ui_fr.properties", "title = Jeu %s");
        text("gems.archetype", "Entities: [ { Kind: Gem%s Texture: \"art/wall.png\" } ]");
        text("cave.tilemap", "2 1 8\n#%s");
        text("town.tmx", """
                <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" name="set" tilewidth="8" tileheight="8"><image source="art/wall.png"/></tileset>
                <layer name="ground%s" width="1" height="1"><data encoding="csv">2</data></layer></map>""");
        text("soup.recipe", "%s\nall **/*.txt\nfind cave.tilemap\ngroup pot");
        text("notes.txt", "note %s");
        List.of("art/wall.png", "art/coin.png", "sky.png").forEach(name -> FILES.put(name, Projects::png));
        FILES.put("pop.wav", version -> Projects.wave(200 + 50 * version));
        FILES.put("sans.ttf", version -> Waves.join(Projects.font(), new byte[version]));
    }

    private final Random random = new Random(Soak.seed());
    private final Map<String, String> originals = new TreeMap<>();
    private final List<String> rules = new ArrayList<>();
    private Bakery bakery;

    private static void text(String name, String template) {
        FILES.put(name, version -> template.formatted(version).getBytes(UTF_8));
    }

    @Test
    void eachWarmBakeEqualsACleanOne(@TempDir Path folder) throws Exception {
        bakery = new Bakery(folder).cached().with(request -> request.keepGoing(true));
        FILES.keySet().forEach(this::restore);
        writeSettings();
        assertThat(bakery.pack().entries())
                .extracting(Entry::kind)
                .contains("shader", "texture", "font", "sound", "strings", "level", "archetype", "raw");
        int rounds = Soak.rounds(30, 1000);
        int succeeded = 0;
        int cached = 0;
        for (int round = 0; round < rounds; round++) {
            String change = change();
            if (random.nextInt(4) == 0) {
                Projects.settle(bakery.source(""));
            }
            BakeResult warm = bakery.bake();
            Map<String, String> found = Projects.outputs(folder);
            Map<String, String> clean = Projects.cleanOutputs(bakery);
            if (!warm.succeeded() && !clean.containsKey("extra.kpak")) {
                // A bake with errors removes no pack.
                found.remove("extra.kpak");
            }
            if (!warm.succeeded()) {
                List.of(found, clean).forEach(files -> files.remove(".kiln-game.kpak.packs"));
            }

            assertThat(found).as("round %s, after: %s", round, change).isEqualTo(clean);
            succeeded += warm.succeeded() ? 1 : 0;
            cached += warm.cached();
        }
        System.out.println(succeeded + " of " + rounds + " bakes had no error, and " + cached + " steps were cached");
        assertThat(cached).isGreaterThan(rounds * 4);
    }

    private String change() throws IOException {
        String name = any(originals.keySet());
        Path file = bakery.source(name);
        switch (originals.size() < 8 ? 9 : random.nextInt(11)) {
            case 0, 1, 2 -> {
                FileTime modified = Files.getLastModifiedTime(file);
                bakery.put(name, FILES.get(originals.get(name)).apply(random.nextInt(10)));
                Files.setLastModifiedTime(file, modified);
                return "edit " + name + " and keep its time";
            }
            case 3 -> {
                String target =
                        any(List.of("", "art/")) + "moved" + random.nextInt(3) + name.substring(name.lastIndexOf('.'));
                Files.move(file, bakery.source(target), StandardCopyOption.REPLACE_EXISTING);
                originals.put(target, originals.remove(name));
                return "rename " + name + " to " + target;
            }
            case 4 -> {
                bakery.remove(name);
                originals.remove(name);
                return "remove " + name;
            }
            case 5, 6, 7 -> {
                if (rules.size() > random.nextInt(5)) {
                    rules.remove(random.nextInt(rules.size()));
                }
                rules.add("[[rule]]\nmatch = '" + any(PATTERNS) + "'\n" + any(SETTINGS) + "\n");
                writeSettings();
                return "set " + rules;
            }
            case 8 -> {
                bakery.put(name, Arrays.copyOf(Files.readAllBytes(file), 5));
                return "cut " + name + " off";
            }
            default -> {
                List<String> missing = FILES.keySet().stream()
                        .filter(each -> !originals.containsKey(each))
                        .toList();
                missing.forEach(this::restore);
                for (String each : originals.keySet()) {
                    if (Files.size(bakery.source(each)) == 5) {
                        bakery.put(each, FILES.get(originals.get(each)).apply(0));
                    }
                }
                return "mend what is cut off, and restore " + missing;
            }
        }
    }

    private void restore(String name) {
        bakery.put(name, FILES.get(name).apply(0));
        originals.put(name, name);
    }

    private void writeSettings() {
        bakery.toml("java.package = 'game" + rules.size() % 2
                + "'\nfont = { ranges = [], characters = 'a', mode = 'bitmap' }\n" + String.join("", rules));
    }

    private String any(Collection<String> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }
}
