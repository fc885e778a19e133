package dev.kiln.pipeline.kinds.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConstantsTest {
    @TempDir
    Path folder;

    @Test
    void kindsAndEnumsOfAllFilesCompileToConstants() throws Exception {
        Bakery bakery = new Bakery(folder)
                .set("java.package=game")
                .put("tiles.png", Sources.png(30, 20))
                .put("a.ldtk", LdtkTest.PROJECT)
                .put("a/Cave.ldtkl", LdtkTest.CAVE)
                .put("b.tmx", TiledObjectsTest.OBJECTS.replace("Wood", "String"))
                .put("c.archetype", "Entities: [ { Kind: \"big \\\"gem\\\" */ \\\\u000a\" } ]");
        Path java = bakery.generated().resolve("game");
        String[] arguments = {"-d", folder + "", java + "/EntityKinds.java", java + "/LevelEnums.java"};

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(loader.loadClass("game.EntityKinds").getFields())
                    .extracting(field -> field.getName() + "=" + field.get(null))
                    .contains("CHEST=Chest", "UNUSED=Unused", "DOOR=Door", "BIG_GEM_U000A=big \"gem\" */ \\u000a");
            assertThat(loader.loadClass("game.LevelEnums$Item")
                            .getField("HEALTH_POTION")
                            .get(null))
                    .isEqualTo("Health_potion");
            assertThat(loader.loadClass("game.LevelEnums$String")
                            .getField("OAK")
                            .get(null))
                    .isEqualTo("oak");
        }
    }

    @Test
    void kindsThatWouldShareAConstantGetNone() {
        Bakery bakery = new Bakery(folder)
                .set("java.package=game")
                .put("a.archetype", "Entities: [ { Kind: Gem } { Kind: Coin } ]")
                .put("b.archetype", "Entities: [ { Kind: gem } ]");

        assertThat(bakery.warnings()).startsWith("b.archetype").contains("'gem' and 'Gem' would both be GEM");
        assertThat(bakery.generated().resolve("game/EntityKinds.java"))
                .content()
                .contains("COIN")
                .doesNotContain("GEM");
    }
}
