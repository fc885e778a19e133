package dev.kiln.pipeline.engine.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.scan.AssetNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a change to any file that a bake looked at, and tells the bake's {@link StatCache}. File system events
 * report most changes at once. Polling finds those that they miss, as on a network drive or behind a link. On macOS,
 * where the JDK's events are seconds late, only polling is used.
 */
public final class FileWatcher implements AutoCloseable {
    /** Saving a file causes several events. The save counts as finished after this long without one. */
    private static final long QUIET_MILLIS = 12;

    private static final long LONGEST_GATHERING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long TICK_MILLIS = 30;

    /** The pause between polls as a multiple of the time that a poll takes, without events and with them. */
    private static final int PAUSE_WITHOUT_EVENTS = 5;

    private static final int PAUSE_WITH_EVENTS = 100;

    private static final WatchEvent.Kind<?>[] EVENTS = {ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY};

    private final StatCache files;
    private final @Nullable WatchService events = Host.current() == Host.MACOS ? null : newService();
    private final WatchEvent.@Nullable Modifier wholeTree = Host.current() == Host.WINDOWS ? fileTree() : null;
    private final Map<Path, WatchKey> watched = new HashMap<>();
    private boolean complete = events != null;
    private long nextPoll = System.nanoTime();

    public FileWatcher(StatCache files) {
        this.files = files;
    }

    /** Watches every folder that holds a known path, and polls at once for changes that came before the watch. */
    public void watchKnownFolders() {
        Set<String> scanned = new HashSet<>();
        Set<String> folders = new HashSet<>();
        for (FileVersion version : files.all()) {
            String path = version.location();
            if (version.stat().type() == Stat.Type.FOLDER) {
                scanned.add(path);
                folders.add(path);
            } else {
                folders.add(path.substring(0, Math.max(1, path.lastIndexOf(File.separatorChar))));
            }
        }
        for (String folder : folders) {
            if (wholeTree == null || !liesIn(scanned, Path.of(folder))) {
                register(Path.of(folder), scanned.contains(folder) ? wholeTree : null);
            }
        }
    }

    /** Waits briefly for changes, and returns the paths that have changed. */
    public Set<Path> await() throws InterruptedException {
        Set<Path> changed = new HashSet<>();
        if (System.nanoTime() - nextPoll >= 0) {
            poll(changed);
        } else if (events == null) {
            Thread.sleep(TICK_MILLIS);
        } else {
            gather(events, changed);
        }
        return changed;
    }

    @Override
    public void close() throws IOException {
        if (events != null) {
            events.close();
        }
    }

    private void poll(Set<Path> changed) {
        long start = System.nanoTime();
        for (FileVersion version : files.all()) {
            if (version.needsRefresh() && files.refresh(version.path())) {
                changed.add(version.path());
            }
        }
        long end = System.nanoTime();
        nextPoll = end
                + (complete
                        ? (end - start) * PAUSE_WITH_EVENTS + LONGEST_GATHERING_NANOS
                        : (end - start) * PAUSE_WITHOUT_EVENTS);
    }

    private void gather(WatchService service, Set<Path> changed) throws InterruptedException {
        Set<Path> written = new HashSet<>();
        Set<Path> cameOrWent = new HashSet<>();
        boolean lostTrack = false;
        WatchKey key = service.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
        for (long start = System.nanoTime(); key != null; ) {
            Path folder = (Path) key.watchable();
            for (WatchEvent<?> event : key.pollEvents()) {
                if (!(event.context() instanceof Path name)) {
                    lostTrack = true;
                } else {
                    (event.kind() == ENTRY_MODIFY ? written : cameOrWent).add(folder.resolve(name));
                }
            }
            if (!key.reset()) {
                watched.remove(folder, key);
            }
            key = System.nanoTime() - start < LONGEST_GATHERING_NANOS
                    ? service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)
                    : null;
        }
        for (Path path : cameOrWent) {
            lostTrack |= unwatchIfFolder(path);
            if (!isClutter(path) && files.forget(StagedFile.folderOf(path))) {
                changed.add(StagedFile.folderOf(path));
            }
        }
        written.addAll(cameOrWent);
        written.stream().filter(files::refresh).forEach(changed::add);
        if (lostTrack) {
            poll(changed);
        }
    }

    /** Stops watching a moved folder. Its watch moves with it, and no event reports the files in it. */
    private boolean unwatchIfFolder(Path path) {
        if (files.find(path)
                .filter(seen -> seen.stat().type() == Stat.Type.FOLDER)
                .isEmpty()) {
            return false;
        }
        watched.forEach((folder, key) -> {
            if (folder.startsWith(path)) {
                key.cancel();
            }
        });
        watched.values().removeIf(key -> !key.isValid());
        return true;
    }

    private void register(Path folder, WatchEvent.@Nullable Modifier modifier) {
        try {
            if (events != null && !watched.containsKey(folder) && Files.isDirectory(folder)) {
                watched.put(
                        folder,
                        modifier == null ? folder.register(events, EVENTS) : folder.register(events, EVENTS, modifier));
                nextPoll = System.nanoTime();
            }
        } catch (IOException tooManyWatches) {
            complete = false;
        }
    }

    private static boolean isClutter(Path path) {
        String name = String.valueOf(path.getFileName());
        return AssetNames.isClutter(name) || name.endsWith(SidePack.SUFFIX);
    }

    private static boolean liesIn(Set<String> folders, Path path) {
        Path parent = path.getParent();
        return parent != null && (folders.contains(parent.toString()) || liesIn(folders, parent));
    }

    /**
     * On Windows one watch must cover the whole tree, since a watch on a subfolder keeps users from renaming its
     * parent. The constant is looked up by name because the compiler warns of any use of its class.
     */
    private static WatchEvent.@Nullable Modifier fileTree() {
        try {
            return (WatchEvent.Modifier) Class.forName("com.sun.nio.file.ExtendedWatchEventModifier")
                    .getField("FILE_TREE")
                    .get(null);
        } catch (ReflectiveOperationException trimmedJdk) {
            return null;
        }
    }

    private static @Nullable WatchService newService() {
        try {
            return FileSystems.getDefault().newWatchService();
        } catch (IOException noneLeft) {
            return null;
        }
    }
}
