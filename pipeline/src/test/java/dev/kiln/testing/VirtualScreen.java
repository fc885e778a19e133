package dev.kiln.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** An X server of the test's own, on which programs open real windows. Closing it ends them too. */
public final class VirtualScreen implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(90);

    private final int width;
    private final int height;
    private final Path folder;
    private final Process server;
    private final String display;
    private final List<Process> programs = new ArrayList<>();

    /** The server keeps its pixels in a file in the folder. */
    public VirtualScreen(int width, int height, Path folder) throws IOException {
        this.width = width;
        this.height = height;
        this.folder = folder;
        List<String> screen = List.of("-screen", "0", width + "x" + height + "x24", "-fbdir", folder.toString());
        List<String> options = List.of("-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor");
        server = Command.of(Needs.program("Xvfb"), screen, options)
                .builder()
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
    }

    /** The command, set to use this screen. */
    public Command on(Command command) {
        command.builder().environment().remove("WAYLAND_DISPLAY");
        return command.env("DISPLAY", display).env("XDG_SESSION_TYPE", "x11");
    }

    /** Starts a program, with its errors among its output. */
    public Process start(Command command) throws IOException {
        Process program = on(command).builder().redirectErrorStream(true).start();
        programs.add(program);
        return program;
    }

    /** Starts a program whose window fills the screen with a still picture, and waits for the last pixel of that. */
    public Shot show(Command command) throws IOException, InterruptedException {
        Process program = start(command);
        long start = System.nanoTime();
        while (grab().rgb(width - 1, height - 1) == 0) {
            if (program.waitFor(50, TimeUnit.MILLISECONDS)) {
                throw new AssertionError(
                        "it ended: " + new String(program.getInputStream().readAllBytes()));
            }
            assertThat(System.nanoTime() - start).as("time until it draws").isLessThan(PATIENCE_NANOS);
        }
        return grab();
    }

    /** The file is an X window dump, which ends with the pixels in the server's byte order. */
    private Shot grab() throws IOException {
        ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int[] pixels = new int[width * height];
        dump.position(dump.limit() - pixels.length * Integer.BYTES);
        dump.order(ByteOrder.nativeOrder()).asIntBuffer().get(pixels);
        return new Shot(width, height, pixels);
    }

    @Override
    public void close() {
        programs.forEach(program -> program.destroyForcibly().onExit().join());
        server.destroy();
        server.onExit().join();
    }
}
