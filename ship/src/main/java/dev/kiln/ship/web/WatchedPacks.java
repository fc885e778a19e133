package dev.kiln.ship.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The packs of {@code kiln watch} and their side packs, whose changes go to a page as server-sent events. */
final class WatchedPacks {
    private static final String SUFFIX = ".live";
    private static final String ABSENT = "";
    private static final int POLL_MILLIS = 20;

    /** Only a write shows that a page has gone. */
    private static final int POLLS_BETWEEN_SIGNS = 100;

    /** As they were when the game was shipped. */
    private final Map<Path, Stamps> shipped = new HashMap<>();

    /** Enough to tell that a file was replaced. */
    private record Stamps(String base, String edits) {}

    WatchedPacks(List<Path> packs) throws IOException {
        for (Path pack : packs) {
            shipped.put(pack, new Stamps(stampOf(pack), ABSENT));
        }
    }

    /** The pack or side pack of this name. */
    Optional<Path> file(String name) {
        return shipped.keySet().stream()
                .flatMap(pack -> Stream.of(pack, sideOf(pack)))
                .filter(file -> file.getFileName().toString().equals(name))
                .findFirst();
    }

    /**
     * Writes an event for each change, until the page goes or the thread is interrupted. Its lines are the pack's stamp,
     * whether there is a side pack, and the pack's name.
     */
    void report(OutputStream events) throws IOException {
        Map<Path, Stamps> reported = new HashMap<>(shipped);
        try {
            for (int poll = 0; ; poll++) {
                for (Path pack : shipped.keySet()) {
                    Stamps now = new Stamps(stampOf(pack), stampOf(sideOf(pack)));
                    if (!now.base().equals(ABSENT) && !now.equals(reported.put(pack, now))) {
                        write(
                                events,
                                "data: " + now.base() + "\ndata: "
                                        + !now.edits().equals(ABSENT) + "\ndata: " + pack.getFileName());
                    }
                }
                if (poll % POLLS_BETWEEN_SIGNS == 0) {
                    write(events, ":");
                }
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static void write(OutputStream events, String event) throws IOException {
        events.write((event + "\n\n").getBytes(UTF_8));
        events.flush();
    }

    private static Path sideOf(Path pack) {
        return pack.resolveSibling(pack.getFileName() + SUFFIX);
    }

    private static String stampOf(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.fileKey() + " " + attributes.lastModifiedTime() + " " + attributes.size();
        } catch (NoSuchFileException e) {
            return ABSENT;
        }
    }
}
