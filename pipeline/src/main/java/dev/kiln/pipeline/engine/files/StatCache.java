package dev.kiln.pipeline.engine.files;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Maps every path that a bake has looked at to its {@link FileVersion}. The first answer for a path is kept until a
 * refresh finds a change. As in git's index, comparing a file's size, times and inode avoids reading it.
 */
public final class StatCache {
    private static final int PATHS_PER_THREAD = 2000;

    private Map<String, FileVersion> versions = new ConcurrentHashMap<>();
    private Map<String, FileVersion> unused = Map.of();

    /**
     * The versions in the order in which they were first asked for, among them some that are retired. That keeps the
     * files of a folder together, on disk and in memory, which makes a pass over them much quicker than the map's order.
     */
    private List<FileVersion> inOrder = new ArrayList<>();

    public FileVersion get(Path path) {
        return versions.computeIfAbsent(path.toString(), location -> {
            FileVersion earlier = unused.get(location);
            return listed(earlier != null ? earlier : FileVersion.of(path));
        });
    }

    /** Returns the version of a path, if the bake has looked at it. */
    public Optional<FileVersion> find(Path path) {
        return Optional.ofNullable(versions.get(path.toString()));
    }

    /** The current versions. No other thread may use this cache meanwhile. */
    public List<FileVersion> all() {
        List<FileVersion> current = new ArrayList<>(versions.size());
        for (FileVersion version : inOrder) {
            if (version.isCurrent()) {
                current.add(version);
            }
        }
        inOrder = new ArrayList<>(current);
        return current;
    }

    /**
     * Records an output. Outputs are only ever replaced whole, so their times can be trusted at once. If another bake
     * has already replaced the file, it is recorded as unknown.
     *
     * @param written the file as this bake left it, before any rename
     */
    public void recordOutput(Path file, Stat written) {
        Stat now = Stat.of(file);
        forget(file);
        versions.put(file.toString(), listed(new FileVersion(file.toString(), now, now.isRenamed(written))));
    }

    /** Looks at one known path again, and returns whether it has changed. */
    public boolean refresh(Path path) {
        FileVersion version = versions.get(path.toString());
        return version != null && !version.holds() && !version.revalidate() && forget(path);
    }

    /** Checks every path again. Returns false if all are known to be unchanged. */
    public boolean refreshAll(int threads) {
        unused = Map.of();
        FileVersion[] all = all().toArray(new FileVersion[0]);
        Refresher[] shares = new Refresher[Math.max(1, Math.min(threads, all.length / PATHS_PER_THREAD))];
        for (int i = shares.length - 1; i >= 0; i--) {
            shares[i] = new Refresher(all, i, shares.length);
            if (i > 0) {
                shares[i].start();
            }
        }
        shares[0].run();
        boolean differed = false;
        for (Refresher share : shares) {
            differed |= share.await();
        }
        return differed;
    }

    /** Treats a path as changed, and returns whether it was known. */
    public boolean forget(Path path) {
        FileVersion version = versions.remove(path.toString());
        if (version != null) {
            version.retire();
        }
        return version != null;
    }

    /**
     * Marks all paths as unused, as when the sources have moved. Those that are not asked for again before the next
     * refresh are dropped.
     */
    public void startOver() {
        unused = versions;
        versions = new ConcurrentHashMap<>();
        inOrder = new ArrayList<>();
    }

    /** Drops the paths that have not been asked for since {@link #startOver}. */
    public void dropUnused() {
        unused = Map.of();
    }

    /** Numbers the versions as it writes them, for {@link #writeReference}. */
    public void write(BinaryWriter out) throws IOException {
        int number = 0;
        List<FileVersion> all = all();
        out.i32(all.size());
        for (FileVersion version : all) {
            version.number = number++;
            version.write(out);
        }
    }

    /** Writes the position that a version has in the list which {@link #read} returns. */
    public static void writeReference(BinaryWriter out, FileVersion version) throws IOException {
        out.i32(version.isCurrent() ? version.number : -1);
    }

    public List<FileVersion> read(BinaryReader in) throws IOException {
        List<FileVersion> list = new ArrayList<>();
        for (int count = in.i32(); list.size() < count; ) {
            FileVersion version = FileVersion.read(in);
            version.number = list.size();
            list.add(version);
        }
        versions = new ConcurrentHashMap<>(list.size());
        for (FileVersion version : list) {
            versions.put(version.location, version);
        }
        inOrder = new ArrayList<>(list);
        return list;
    }

    private synchronized FileVersion listed(FileVersion version) {
        inOrder.add(version);
        return version;
    }

    /** Refreshes one share of the paths. */
    private final class Refresher extends Thread {
        private final FileVersion[] all;
        private final int from;
        private final int to;
        private boolean differed;
        private boolean finished;

        Refresher(FileVersion[] all, int share, int shares) {
            super("kiln-stat");
            this.all = all;
            this.from = (int) ((long) all.length * share / shares);
            this.to = (int) ((long) all.length * (share + 1) / shares);
        }

        @Override
        public void run() {
            for (int i = from; i < to; i++) {
                if (!all[i].holds()) {
                    differed = true;
                    refresh(all[i].path());
                }
            }
            finished = true;
        }

        boolean await() {
            try {
                join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            if (!finished) {
                throw new IllegalStateException("the sources could not all be looked at");
            }
            return differed;
        }
    }
}
