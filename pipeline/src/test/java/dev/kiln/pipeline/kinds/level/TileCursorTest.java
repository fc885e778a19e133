package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.Sources.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileCursorTest {
    private static final int SIDE = 60;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'orthogonal'",
                "'orthogonal' renderorder='left-up'",
                "'isometric'",
                "'staggered' staggerindex='even'",
                "'staggered' staggeraxis='x'",
                "'hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='even'"
            })
    void aRectangleGivesTheTilesThatShowInItAndFewOthers(String orientation, @TempDir Path folder) {
        Random random = new Random(8);
        int[] ids = random.ints(SIDE * SIDE, -8, 3).map(id -> Math.max(0, id)).toArray();
        String csv = Arrays.stream(ids).mapToObj(String::valueOf).collect(Collectors.joining(","));
        String wide = TILESET.replace("='8'", "='16'").replace("<image", "<tileoffset x='-5' y='3'/><image");
        String map = tmx(wide + layer(csv))
                .replace("'orthogonal'", orientation)
                .replaceAll("='[23]' ?(?=height|tilewidth|>)", "='" + SIDE + "' ");
        Bakery bakery = new Bakery(folder).put("tiles.png", png(32, 16)).put("a.tmx", map);
        var level = level(bakery, "a.tmx");
        TileLayer layer = level.layer("ground", TileLayer.class);

        for (int i = 0; i < ids.length; i++) {
            int number = layer.value(i % SIDE, i / SIDE);
            assertThat(number == 0 ? 0 : level.tile(number).id() + 1).isEqualTo(ids[i]);
        }
        for (int i = 0; i < 50; i++) {
            float left = random.nextFloat() * level.width() - 20;
            float top = random.nextFloat() * level.height() - 20;
            List<String> given =
                    cells(new TileCursor(layer).within(left, top, left + 40, top + 30), layer, any -> true);

            assertThat(cells(new TileCursor(layer), layer, at -> near(at, left, top, 8)))
                    .containsAll(given);
            assertThat(cells(new TileCursor(layer), layer, at -> near(at, left, top, 0)))
                    .allMatch(given::contains);
        }
    }

    private static boolean near(TileCursor at, float left, float top, float margin) {
        return at.x() < left + 40 + margin
                && at.x() + 16 > left - margin
                && at.y() < top + 30 + margin
                && at.y() + 16 > top - margin;
    }

    private static List<String> cells(TileCursor cursor, TileLayer layer, Predicate<TileCursor> wanted) {
        List<String> cells = new ArrayList<>();
        while (cursor.next()) {
            if (wanted.test(cursor)) {
                assertThat(layer.cellX(cursor.column(), cursor.row())).isEqualTo(cursor.x() + 5);
                // A tile stands on its cell's bottom edge, and is then moved by the tileset's offset.
                assertThat(layer.cellY(cursor.column(), cursor.row()) + layer.cellHeight())
                        .isEqualTo(cursor.y() + 16 - 3);
                cells.add(cursor.column() + "," + cursor.row());
            }
        }
        return cells;
    }
}
