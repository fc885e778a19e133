package dev.kiln.examples.ember;

import dev.kiln.core.storage.Storage;
import dev.kiln.core.storage.StorageException;

/** The best score so far. Trouble with storing it is reported, and never stops the game. */
final class BestScore {
    private static final String NAME = "best.txt";

    private final Storage storage;
    private int points;

    BestScore(Storage storage) {
        this.storage = storage;
        try {
            points = Integer.parseInt(storage.text(NAME).orElse("0").trim());
        } catch (StorageException | NumberFormatException e) {
            System.err.println(NAME + ": cannot be read, so the best score starts from 0: " + e);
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
            storage.put(NAME, score + "\n");
        } catch (StorageException e) {
            System.err.println(e.getMessage());
        }
        return true;
    }
}
