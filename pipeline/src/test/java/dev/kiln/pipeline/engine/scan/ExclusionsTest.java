package dev.kiln.pipeline.engine.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.Projects;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExclusionsTest {
    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void putDrafts() {
        bakery = new Bakery(folder).put("a.txt", "").put("drafts/plot.txt", "");
    }

    private List<String> names() {
        return Projects.names(bakery.pack());
    }

    @Test
    void theExcludesOfAllLayersAddUp() {
        List.of("debug/grid.txt", "b.txt", "c.txt", "demo.txt").forEach(name -> bakery.put(name, ""));
        bakery.toml("exclude = 'drafts/**'\nprofile.release.exclude = 'debug'\nprofile.full.exclude = 'demo.txt'")
                .with(request -> request.profile("release"))
                .set("exclude=b.txt", "exclude=['c.txt']", "exclude=[]");

        assertThat(names()).containsExactly("a.txt", "demo.txt");
        assertThat(bakery.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assets-src/drafts/**",
                "./Assets-Src/drafts",
                "assets-src\\drafts\\",
                "**/assets-src/**/plot.*",
                "{art,assets-src}/drafts/*",
                "FOLDER/assets-src/drafts"
            })
    void aPatternWrittenWithItsSourceFolderHoldsInThatFolder(String pattern) {
        bakery.put("../shaders-src/drafts/kept.txt", "")
                .toml("exclude = '" + pattern.replace("FOLDER", folder.toString()) + "'");

        assertThat(names()).containsExactly("a.txt", "drafts/kept.txt");
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void aWildcardDoesNotStandForTheSourceFolder() {
        assertThat(Projects.names(bakery.toml("exclude = '*/*.txt'").pack())).containsExactly("a.txt");
    }

    @Test
    void aPatternThatFitsBothWaysIsAnError() {
        bakery.put("assets-src/b.txt", "").toml("exclude = 'assets-src/*.txt'");
        assertThat(bakery.errors()).contains("fits both a source folder and a folder of that name");

        bakery.toml("exclude = 'assets-src/assets-src/*.txt'");
        assertThat(names()).containsExactly("a.txt", "drafts/plot.txt");
    }

    @Test
    void onlyAPatternThatMatchesNothingIsReported() {
        bakery.put("a.bak", "")
                .toml("exclude = ['drafts', 'drafts/**', 'drafts/plot.txt', '*.bak', 'darfts/**']")
                .pack();

        assertThat(bakery.warnings())
                .matches("kiln.toml:1:\\d+: warning: the exclude \"darfts/\\*\\*\" matches nothing.*");
    }
}
