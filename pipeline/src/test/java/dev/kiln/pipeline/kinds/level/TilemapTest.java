package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.drawn;
import static dev.kiln.pipeline.kinds.level.Sources.level;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.GridLayer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilemapTest {
    static final String LEGEND = """
            [tilemap]
            tileset = "tiles.png"

            [tilemap.legend]
            "." = 0
            "#" = 1
            "~" = { value = 2, name = "water", tile = 6 }
            "P" = "Player"
            "c" = { kind = "Coin", properties = { worth = 5 } }
            """;

    private Bakery bakery;

    @BeforeEach
    void putImage(@TempDir Path folder) {
        bakery = new Bakery(folder).put("tiles.png", Sources.png(32, 16));
    }

    private static int[] values(Grid grid) {
        return IntStream.range(0, grid.columns() * grid.rows())
                .map(i -> grid.value(i % grid.columns(), i / grid.columns()))
                .toArray();
    }

    @Test
    void theLegendGivesValuesTilesAndObjects() {
        Level level = level(bakery.toml(LEGEND).put("a.tilemap", "3 2 8\nP.c\n#~#\n"), "a.tilemap");
        LevelObject coin = level.objects("Coin").get(0);

        assertThat(level.width()).isEqualTo(24);
        assertThat(values(level.grid("cells"))).containsExactly(0, 0, 0, 1, 2, 1);
        assertThat(level.grid("cells").value(-1, 2)).isZero();
        assertThat(level.layer("cells", GridLayer.class).legend().getInt("water", 0))
                .isEqualTo(2);
        assertThat(drawn(level, "tiles")).containsExactly("0@0,8", "5@8,8", "0@16,8");
        assertThat(level.objects()).extracting(LevelObject::kind).containsExactly("Player", "Coin");
        assertThat(coin.x()).isEqualTo(16);
        assertThat(coin.properties().getInt("worth", 0)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 3 8\n# 7\n...\n#..",
                "\uFEFF\r\n3\t3\t8 \r\n\r\n# 7\t\r\n\r\n... \r\n#..\r\n\r\n",
                "3x3, 8\n# 7\n\n#\n",
                "// a note\n3 3 8\n# 7\n   \n#  \n\n"
            })
    void theWayThatItIsSavedMakesNoDifference(String text) {
        Grid grid = level(bakery.put("a.tilemap", text), "a.tilemap").grid("cells");

        assertThat(values(grid)).containsExactly('#', 0, 7, 0, 0, 0, '#', 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ###/###            | 1:1 | start with the width
            3 2 8/###          | 1:1 | has 1 rows, and its first line says 2
            3 1 8/###/###      | 3:1 | has 2 rows
            3 2 8/###/##       | 3:3 | has 2 cells
            3 2 8/###/####     | 3:4 | has 4 cells
            3 2 8/###/#?#      | 3:2 | '?' is not in the legend
            900000 900000 8/#  | 1:1 | one asset may have 33554432
            """)
    void errorsHaveALineAndAColumn(String text, String place, String words) {
        assertThat(bakery.toml(LEGEND).put("a.tilemap", text.replace('/', '\n')).errors())
                .startsWith("a.tilemap:" + place + ": error")
                .contains(words);
    }
}
