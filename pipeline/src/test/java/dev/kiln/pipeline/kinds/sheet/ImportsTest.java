package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pipeline.kinds.image.Pictures.BLUE;
import static dev.kiln.pipeline.kinds.image.Pictures.GREEN;
import static dev.kiln.pipeline.kinds.image.Pictures.RED;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static dev.kiln.pipeline.kinds.image.Pictures.solid;
import static dev.kiln.pipeline.kinds.sheet.Sheets.RULES;
import static dev.kiln.pipeline.kinds.sheet.Sheets.names;
import static dev.kiln.pipeline.kinds.sheet.Sheets.picture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What importing does to the rest of a bake. */
class ImportsTest {
    private static final String ATLAS = "p.png\nr\nbounds: 0,0,4,4\n";
    private static final String FONT = "common lineHeight=4 base=4\npage id=0 file=f.png\n"
            + "char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2\n";
    private static final String MAIN = "// void main() is below\nvoid main() {}\n";

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void project() {
        bakery = new Bakery(folder)
                .cached()
                .put("a.atlas", ATLAS)
                .put("p.png", png(solid(4, 4, RED)))
                .put("f.fnt", FONT)
                .put("f.png", png(solid(2, 2, GREEN)));
    }

    @Test
    void withoutARuleTheFilesStayRawAndTheSummarySaysSoOnce() {
        bakery.put("data.json", "{\"frames\": 3}").with(request -> request.strict(true));
        assertThat(bakery.pack().entries())
                .extracting(entry -> entry.name() + " " + entry.kind())
                .containsExactly("a.atlas raw", "data.json raw", "f.fnt raw", "f.png texture", "p.png texture");
        assertThat(bakery.result().outcome().summary(folder, 0))
                .contains("kind = \"atlas\" would bake a.atlas; one with kind = \"font\" would bake f.fnt.");
        assertThat(bakery.bake().outcome().summary(folder, 0)).hasLineCount(1);
        assertThat(bakery.put("b.atlas", ATLAS).bake().outcome().summary(folder, 0))
                .contains("would bake b.atlas. ");
        bakery.toml("[[rule]]\nmatch = [\"*.atlas\", \"*.fnt\"]\nkind = \"raw\"");
        assertThat(bakery.bake().outcome().summary(folder, 0)).hasLineCount(1);
    }

    @Test
    void optionalRulesLeaveOtherFormatsAloneAndMayMatchNothing() {
        bakery.toml(RULES).remove("f.fnt").put("data.json", "{\"frames\": 3}").put("world.atlas", "Europe\nAsia");
        assertThat(bakery.pack().entry("data.json").kind()).isEqualTo("raw");
        assertThat(bakery.pack().entry("world.atlas").kind()).isEqualTo("raw");
        assertThat(bakery.warnings()).isEmpty();
        bakery.toml(RULES + "[[rule]]\nmatch = \"world.atlas\"\nkind = \"atlas\"");
        assertThat(bakery.errors())
                .startsWith("world.atlas: error: this is no libGDX or Spine atlas")
                .contains("kind = \"raw\"");
    }

    @Test
    void aPageIsTrackedAndShipsOnlyWhileNothingImportsIt() {
        bakery.toml(RULES + "[[rule]]\nmatch = \"*.png\"\natlas.name = \"sprites\"");
        assertThat(names(bakery)).containsExactly("a.atlas", "a.atlas#r", "a.atlas@page0", "f.fnt", "f.fnt@page0");

        bakery.put("p.png", png(solid(5, 4, BLUE)));
        assertThat(picture(bakery, "a.atlas#r").get(0, 0)).isEqualTo(BLUE);
        assertThat(bakery.result().baked()).isOne();
        assertSameAsClean();
        assertThat(bakery.put("f.png", png(solid(3, 3, BLUE))).bake().baked()).isOne();
        assertSameAsClean();

        assertThat(names(bakery.remove("a.atlas"))).contains("p.png");
        assertSameAsClean();
        assertThat(names(bakery.put("a.atlas", ATLAS))).doesNotContain("p.png", "sprites");
    }

    @Test
    void aPageStaysIfItHasAKindOrAnotherAssetNeedsIt() {
        bakery.toml(RULES + "[[rule]]\nmatch = \"f.png\"\nkind = \"texture\"")
                .put("box.archetype", "Entities: [ { Kind: \"Box\", Look: \"p.png\" } ]");
        assertThat(names(bakery)).contains("f.png", "p.png", "a.atlas#r");
    }

    @Test
    void aGlslFileWithAMainIsReportedUntilAShaderIncludesIt() {
        String warning = "old.glsl:2: warning: this has a main and no shader includes it";
        bakery.set("shader.targets=vulkan").put("old.glsl", MAIN).put("lib.glsl", "/* void main() */ float f();");
        assertThat(bakery.warnings()).startsWith(warning).hasLineCount(1);
        assertThat(bakery.bake().diagnostics()).hasSize(1);
        assertThat(bakery.put("a.frag", "#version 450\n#include \"old.glsl\"\n").warnings())
                .isEmpty();
        assertThat(bakery.put("other.txt", "x").warnings()).isEmpty();
        assertThat(bakery.remove("a.frag").warnings()).startsWith(warning);
        assertThat(bakery.put("old.glsl", "float g();").warnings()).isEmpty();
        assertThat(bakery.put("lib.glsl", MAIN).warnings()).startsWith("lib.glsl:2: warning");
    }

    private void assertSameAsClean() {
        String warm = bakery.pack().contentHash();
        assertThat(new Bakery(folder).set("output=clean/game.kpak").pack().contentHash())
                .isEqualTo(warm);
    }
}
