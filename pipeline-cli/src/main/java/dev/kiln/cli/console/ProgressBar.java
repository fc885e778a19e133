package dev.kiln.cli.console;

import dev.kiln.pipeline.diagnostic.Progress;
import java.io.PrintWriter;

/** One line of a terminal that shows how far a bake is, and is gone when the bake ends. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";
    private static final int BAR_WIDTH = 24;
    private static final int NAME_WIDTH = 36;
    private static final long REDRAW_NANOS = 50_000_000;

    private final PrintWriter terminal;
    private int planned;
    private int finished;
    private String current = "";
    private long drawn = System.nanoTime() - REDRAW_NANOS;

    public ProgressBar(PrintWriter terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void planned(int steps) {
        planned += steps;
    }

    @Override
    public synchronized void started(String step) {
        current = step.length() > NAME_WIDTH ? "..." + step.substring(step.length() - NAME_WIDTH + 3) : step;
        draw();
    }

    @Override
    public synchronized void finished(String step) {
        finished++;
        draw();
    }

    private void draw() {
        long now = System.nanoTime();
        if (now - drawn >= REDRAW_NANOS) {
            drawn = now;
            int filled = Math.min(BAR_WIDTH, BAR_WIDTH * finished / Math.max(1, planned));
            terminal.print(ERASE_LINE + "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + finished
                    + "/" + planned + " " + Terminal.printable(current));
            terminal.flush();
        }
    }

    @Override
    public synchronized void close() {
        terminal.print(ERASE_LINE);
        terminal.flush();
    }
}
