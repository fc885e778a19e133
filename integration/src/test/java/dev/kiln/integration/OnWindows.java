package dev.kiln.integration;

import dev.kiln.core.canvas.Effect;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Raw;
import dev.kiln.pack.shader.Shader;
import java.io.FileInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small programs that {@link WindowsIT} runs on the Windows JDK. The first argument chooses, and the second is a file. */
final class OnWindows {
    private OnWindows() {}

    public static void main(String[] arguments) throws Exception {
        Path file = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "game" -> game(file);
            case "scan" -> scan(file, Path.of(arguments[2]), arguments[3]);
            case "rename" -> Files.move(file, Path.of(arguments[2]));
            default -> closeAndDelete(file);
        }
    }

    private static void game(Path pack) {
        Desktop.run("Flat", 64, 64, Pack.open(pack), game -> {
            Effect flat = game.canvas().createEffect(game.assets().load(Shader.KIND.key("deep/er/flat.frag")));
            return frame -> frame.canvas().effect(flat).rect(0, 0, 64, 64, 0xFFFFFFFF);
        });
    }

    /** Holds a file open as a virus scanner does, while a source is saved. */
    private static void scan(Path held, Path source, String text) throws Exception {
        try (FileInputStream scanner = new FileInputStream(held.toFile())) {
            Files.writeString(source, Files.readString(source).replaceFirst("vec4\\(.*\\)", text));
            Thread.sleep(1000);
            scanner.read();
        }
    }

    private static void closeAndDelete(Path file) throws Exception {
        Path copy = file.resolveSibling("copy.kpak");
        for (int round = 0; round < 20; round++) {
            try (Pack pack = Pack.open(Files.copy(file, copy))) {
                pack.verify();
            }
            Files.delete(copy);
        }

        try (Pack damaged = Pack.open(Files.write(copy, new byte[4096]))) {
            throw new AssertionError(damaged);
        } catch (PackException refused) {
            Files.delete(copy);
        }

        ByteBuffer view;
        try (Pack pack = Pack.open(file)) {
            view = pack.get(Raw.KIND.key("notes.txt")).bytes();
        }
        System.out.print((char) view.get(0));
    }
}
