package dev.kiln.pipeline.engine.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code kiln.toml} and {@code --set}. Every fault is a diagnostic, and what draws none can be read by every baker. */
public final class SettingsFuzzing implements Subject {
    private static final String OVERRIDE = "--set";
    private static final String ASSET = "sprites/the long way round/hero_walks_to_the_left_and_back_again_001.png";

    private static final Map<String, String> TEXTS = Map.of(
            "project", """
            sources = ["art", "../more"]
            output = "out/game.kpak"
            exclude = ["**/*.{psd,x?f}", "drafts/"]
            builtin = "sans.ttf"
            java = { package = "my.game", name = "Hero" }
            cache = { size = "1.5 GiB", patience = 2 }
            [[rule]]
            match = "sprites/**/*_*.png"
            kind = "texture"
            pack.name = "art"
            [[profile.release.rule]]
            match = ["**"]
            pack.compression = "deflate"
            """, "pictures", """
            texture = { format = ["bc7", "rgba8"], max-size = 512, mipmaps = true }
            atlas = { name = "all", size = 256, padding = 2 }
            sprite = { pivot = [0.5, 1], nine-patch = [1, 2, 3, 4] }
            sheet.cell = [16, 8]
            svg.scale = 1.5
            [tilemap.legend]
            "#" = 1
            "~" = { value = 2, name = "water", tile = 6 }
            "c" = { kind = "Coin", properties = { worth = 5 } }
            """, "text and sound", """
            strings.default-locale = "pt_BR"
            sound = { rate = "keep", normalize = -3, loop = [10, 500] }
            shader = { targets = ["gl33"], include = "lib", defines = { A = 4, B = "1.0" } }
            [font]
            ranges = ["latin1", "U+2190-21FF"]
            axes = { wght = 700 }
            fallback = ["a.ttf"]
            strings = "ui/*.properties"
            variants = { bold = { size = 20 } }
            """, OVERRIDE, "font.\"axes\" = { wght = 700.5 }");

    private final List<Baker> bakers = Bakers.of(getClass().getClassLoader());
    private Path file;

    @Override
    public Map<String, byte[]> samples(Path folder) {
        Map<String, byte[]> samples = new HashMap<>();
        TEXTS.forEach((name, text) -> samples.put(name, text.getBytes(UTF_8)));
        return samples;
    }

    @Override
    public void start(Path folder) {
        file = folder.resolve("kiln.toml");
    }

    @Override
    public boolean accepts(String name, byte[] bytes) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        ProjectLoader loader = new ProjectLoader(file, bakers, diagnostics);
        if (name.equals(OVERRIDE)) {
            loader.override(new String(bytes, UTF_8));
        } else {
            Files.deleteIfExists(file); // Some file systems write a truncated file out at once.
            Files.write(file, bytes);
            loader.readFile();
        }
        Project project = loader.project();
        if (diagnostics.hasErrors()) {
            return false;
        }
        project.sourceFolders();
        project.packFile(project.get(BakeKeys.PACK_NAME).orElse(""));
        project.excludes().forEach(pattern -> pattern.glob().matches(ASSET));
        ResolvedSettings settings = project.settingsOf(ASSET);
        for (Baker baker : bakers) {
            settings.fingerprint(baker.settings());
            baker.settings().forEach(settings::get);
        }
        return true;
    }
}
