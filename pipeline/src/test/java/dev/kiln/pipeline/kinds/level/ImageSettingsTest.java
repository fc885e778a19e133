package dev.kiln.pipeline.kinds.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageSettingsTest {
    private static final String TILES =
            "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='8'><rect width='16' height='8'/></svg>";
    private static final String MAP = """
            <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
              <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="2" columns="2">
                <image source="tiles.svg" width="16" height="8"/>
              </tileset>
              <layer name="ground" width="1" height="1"><data encoding="csv">2</data></layer>
            </map>
            """;

    @ParameterizedTest
    @CsvSource({"sheet.cell, 8", "svg.scale, 2"})
    void aSettingThatWouldMoveATilesetsTilesIsRefusedEvenWhenTheMapIsCached(
            String key, int value, @TempDir Path folder) {
        Bakery bakery = new Bakery(folder)
                .cached()
                .put("tiles.svg", TILES)
                .put("map.tmx", MAP)
                .set("svg.scale=1");
        assertThat(bakery.pack().contains("map.tmx")).isTrue();

        assertThat(bakery.set(key + "=" + value).errors()).contains("map.tmx:3", "'tiles.svg'", key + " changes it");
    }
}
