package dev.kiln.ship.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ship.Folders;
import dev.kiln.ship.ShipException;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** A game in a scratch folder, really baked and compiled, as a build tool would hand it over. */
final class SmallGame {
    private static final Pattern NAME = Pattern.compile("(?s)package ([\\w.]+);.*?(?:class|interface) (\\w+)");

    final Bakery assets;
    final Path target;
    final List<Library> libraries = new ArrayList<>();
    final Map<String, String> options = new TreeMap<>();
    final List<String> log = new ArrayList<>();

    SmallGame(Path folder) {
        assets = new Bakery(folder).put("notes.txt", "baked");
        target = folder.resolve("target");
    }

    Path classes() {
        return target.resolve("classes");
    }

    SmallGame compile(String... sources) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-d", classes().toString()));
        for (String source : sources) {
            Matcher name = NAME.matcher(source);
            assertThat(name.find()).isTrue();
            Path file = Folders.place(target, "src/" + name.group(1) + "/" + name.group(2) + ".java");
            arguments.add(Files.writeString(file, source).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return this;
    }

    Shipper shipper() throws ShipException {
        GameBuild build = new GameBuild(
                "com.my-studio",
                "2048",
                "Two\n  Thousand",
                "1.2-beta.3",
                target,
                classes(),
                libraries,
                List.of(),
                options);
        return new Shipper(assets.request(), build, assets.result().packs(), log::add);
    }
}
