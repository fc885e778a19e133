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
    private static final String BAKE = "bake --set font.ranges=[] --set font.characters=AV";

    /** It has no #include: with the classes of its native callbacks on the list, JDK 17 fails to write the archive. */
    private static final String VERTEX_SHADER = """
            #version 450
            layout(location = 0) in vec2 position;
            layout(location = 2) out vec2 place;
            layout(push_constant) uniform View { mat4 projection; } view;
            void main() {
                place = position;
            #if !KILN_GLES20
                place.x += gl_VertexIndex & 1;
            #endif
                gl_Position = view.projection * vec4(position, 0, 1);
            }
            """;

    private final Terminal terminal;
    private final Path folder;

    TrainingRun(Terminal terminal, Path folder) {
        this.terminal = terminal;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("kiln-training");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        try {
            new TrainingRun(new Terminal(nowhere, nowhere, Terminal.ofProcess().interactive(), false), folder).run();
        } finally {
            try (Stream<Path> walk = Files.walk(folder)) {
                walk.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }

    /** Returns whether every command succeeded. One that stops early leaves classes out of the archive. */
    boolean run() throws IOException, InterruptedException {
        Path coin = folder.resolve("assets-src/coin.png");
        boolean succeeded = kiln("init .");
        Files.writeString(folder.resolve("shaders-src/sky.vert"), VERTEX_SHADER);
        Files.copy(coin, coin.resolveSibling("texture.tga"));
        // Until the files have settled, a second bake would not take the quick path for unchanged sources.
        Thread.sleep(100);
        succeeded &= kiln(BAKE + " --json") & kiln(BAKE + " --json");
        Files.copy(coin, coin.resolveSibling("gem.png"));
        return succeeded
                & kiln(BAKE)
                & kiln(BAKE + " --set pack.compression=compact")
                & kiln("bake shaders-src --no-cache --set builtin=[] -o shaders.kpak")
                & kiln("list shaders.kpak")
                & kiln("verify target/classes/game.kpak")
                & kiln("extract target/classes/game.kpak -o extracted");
    }

    private boolean kiln(String line) {
        return Main.run(terminal, folder, line.split(" ")) == 0;
    }
}
