package dev.kiln.examples.ember;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The best score so far, kept in a file. Trouble with the file is reported, and never stops the game. */
final class BestScore {
    private final Path file;
    private int points;

    BestScore(Path folder) {
        file = folder.resolve("best.txt");
        try {
            points =
                    Files.exists(file) ? Integer.parseInt(Files.readString(file).strip()) : 0;
        } catch (IOException | NumberFormatException e) {
            System.err.println(file + ": cannot be read, so the best score starts from 0: " + e);
        }
    }

    int points() {
        return points;
    }

    /** Keeps a score if it is the best, and says whether it is. */
    boolean offer(int score) {
        if (score <= points) {
            return false;
        }
        points = score;
        try {
            // Written aside and then renamed, so that a crash leaves the old score and not half a file.
            Path draft = Files.writeString(file.resolveSibling("best.new"), score + "\n");
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            System.err.println(file + ": the best score cannot be saved: " + e);
        }
        return true;
    }
}
