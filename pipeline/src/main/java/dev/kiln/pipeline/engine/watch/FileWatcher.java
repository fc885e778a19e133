package dev.kiln.pipeline.engine.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.StagedFile;
import dev.kiln.pipeline.engine.files.Stat;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a change to any file that a bake looked at. The system's events give word at once. Looking at every file
 * now and then finds what they miss, as on a network drive or behind a link, and on macOS, where the JDK's events are
 * seconds late, it does all the work.
 */
public final class FileWatcher implements AutoCloseable {
    /** A save is several events; it is taken as over after this much silence. */
    private static final long QUIET_MILLIS = 12;

    private static final long LONGEST_GATHERING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long TICK_MILLIS = 30;

    /** How many times longer to rest between looks than a look takes, without and with events. */
    private static final int REST_ALONE = 5;

    private static final int REST_AS_BACKUP = 100;

    private final @Nullable WatchService events = Host.current() == Host.MACOS ? null : newService();
    private final Set<Path> watched = new HashSet<>();
    private boolean complete = events != null;
    private int pathsCovered;
    private @Nullable FileFacts covered;
    private long nextLook = System.nanoTime();

    /** Returns within a moment, with no changes if there were none. */
    public Changes await(FileFacts facts) throws InterruptedException {
        if (facts != covered || facts.paths().size() != pathsCovered) {
            cover(facts);
        }
        if (System.nanoTime() - nextLook >= 0) {
            long start = System.nanoTime();
            Changes found = Changes.polled(facts);
            long end = System.nanoTime();
            nextLook = end
                    + (end - start) * (complete ? REST_AS_BACKUP : REST_ALONE)
                    + (complete ? LONGEST_GATHERING_NANOS : 0);
            if (!found.isEmpty()) {
                return found;
            }
        }
        if (events == null) {
            Thread.sleep(TICK_MILLIS);
            return Changes.at(Set.of(), facts);
        }
        return gather(events, facts);
    }

    @Override
    public void close() throws IOException {
        if (events != null) {
            events.close();
        }
    }

    private Changes gather(WatchService service, FileFacts facts) throws InterruptedException {
        Set<Path> paths = new HashSet<>();
        WatchKey key = service.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        for (long start = System.nanoTime(); key != null; ) {
            Path folder = (Path) key.watchable();
            for (WatchEvent<?> event : key.pollEvents()) {
                if (event.context() instanceof Path name) {
                    paths.add(folder.resolve(name));
                } else {
                    nextLook = System.nanoTime();
                }
            }
            if (!key.reset()) {
                watched.remove(folder);
            }
            key = System.nanoTime() - start < LONGEST_GATHERING_NANOS
                    ? service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)
                    : null;
        }
        Changes changes = Changes.at(paths, facts);
        if (!changes.reshaped()) {
            // These folders' news is in, and the next look must not take it for more.
            paths.stream()
                    .map(StagedFile::folderOf)
                    .filter(folder -> facts.seen(folder).isPresent())
                    .forEach(facts::made);
        }
        return changes;
    }

    /** Watches every folder that holds a known path. What changed before that is found by an immediate look. */
    private void cover(FileFacts facts) {
        Set<Path> folders = new HashSet<>();
        for (Path path : facts.paths()) {
            folders.add(facts.stat(path).type() == Stat.Type.FOLDER ? path : StagedFile.folderOf(path));
        }
        for (Path folder : folders) {
            try {
                if (events != null && !watched.contains(folder) && Files.isDirectory(folder)) {
                    folder.register(events, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
                    watched.add(folder);
                    nextLook = System.nanoTime();
                }
            } catch (IOException tooManyWatches) {
                complete = false;
            }
        }
        covered = facts;
        pathsCovered = facts.paths().size();
    }

    private static @Nullable WatchService newService() {
        try {
            return FileSystems.getDefault().newWatchService();
        } catch (IOException noneLeft) {
            return null;
        }
    }
}
