package dev.kiln.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.cli.starter.StarterGame;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StarterGameTest {
    @Test
    void twoGamesOfOneNameDoNotShareTheirSaves() throws IOException {
        Map<String, byte[]> game = new StarterGame("snake", false, "1.0").files();
        assertThat(idOf(game)).matches("com\\.example\\.snake_\\w+");
        assertThat(new String(game.get("src/main/java/com/example/snake/Main.java"), UTF_8))
                .contains(".id(\"" + idOf(game) + "\")");
        assertThat(idOf(new StarterGame("snake", false, "1.0").files())).isNotEqualTo(idOf(game));
    }

    private static String idOf(Map<String, byte[]> game) {
        return new String(game.get("kiln.toml"), UTF_8).replaceAll("(?s).*\nid = \"([^\"]*)\".*", "$1");
    }
}
