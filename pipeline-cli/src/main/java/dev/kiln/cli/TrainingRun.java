package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Goes once through the common commands, on a new game in a scratch folder. The launcher has the JVM archive the
 * classes that this loads, which later starts map where they would otherwise parse and verify them.
 */
public final class TrainingRun {
    private TrainingRun() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("kiln-training");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Terminal terminal = new Terminal(nowhere, nowhere, Terminal.ofProcess().interactive(), false);
        try {
            Main.run(terminal, folder, "init", ".");
            // No #include: with the classes of its native callbacks on the list, JDK 17 fails to write the archive.
            Files.writeString(folder.resolve("shaders-src/sky.vert"), """
                    #version 450
                    layout(location = 0) in vec2 position;
                    layout(location = 2) out vec2 place;
                    layout(push_constant) uniform View { mat4 projection; } view;
                    void main() { place = position; gl_Position = view.projection * vec4(position, gl_VertexIndex & 1, 1); }
                    """);
            Files.copy(folder.resolve("assets-src/coin.png"), folder.resolve("assets-src/texture.tga"));
            // Until the files have settled, a second bake would not take the quick path for unchanged sources.
            Thread.sleep(100);
            for (String line : new String[] {
                "bake --set font.ranges=[] --set font.characters=AV --json",
                "bake --set font.ranges=[] --set font.characters=AV --json",
                "bake shaders-src --no-cache --set builtin=[] -o shaders.kpak",
                "list shaders.kpak",
                "verify target/classes/game.kpak",
                "extract target/classes/game.kpak -o extracted"
            }) {
                Main.run(terminal, folder, line.split(" "));
            }
        } finally {
            try (Stream<Path> walk = Files.walk(folder)) {
                walk.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }
}
