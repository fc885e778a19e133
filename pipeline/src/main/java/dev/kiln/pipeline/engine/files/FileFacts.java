package dev.kiln.pipeline.engine.files;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Every path that a bake has looked at, and what it saw. The first answer for a path stands for the whole bake. The
 * facts of an earlier bake spare hashing a file again, and show at a glance when nothing has changed.
 */
public final class FileFacts {
    private final Map<Path, Fact> earlier;
    private final Map<Path, Fact> facts;

    /** @param settled whether a later change must show in {@code stat} */
    private record Fact(
            Stat stat, boolean settled, @Nullable Content content) {}

    public FileFacts() {
        this(Map.of(), new ConcurrentHashMap<>());
    }

    private FileFacts(Map<Path, Fact> earlier, Map<Path, Fact> facts) {
        this.earlier = earlier;
        this.facts = facts;
    }

    /** Facts for the next bake, which will look at everything anew. */
    public FileFacts next() {
        return new FileFacts(facts, new ConcurrentHashMap<>());
    }

    public Stat stat(Path path) {
        return fact(path).stat();
    }

    public Content content(Path file) throws IOException {
        Fact fact = fact(file);
        Content content = fact.content();
        if (content == null) {
            content = measure(file, fact.stat().size());
            facts.put(file, new Fact(fact.stat(), fact.settled(), content));
        }
        return content;
    }

    /** Whether a file still has the {@link #content} that this bake goes by. */
    public boolean isUnchanged(Path file) {
        Fact fact = fact(file);
        try {
            return fact.stat().matches(Stat.of(file))
                    && (fact.settled()
                            || fact.content() == null
                            || measure(file, fact.stat().size()).equals(fact.content()));
        } catch (IOException e) {
            return false;
        }
    }

    /** Takes a path as it is now for settled, when the caller knows all that has happened to it. */
    public void made(Path path) {
        facts.put(path, new Fact(Stat.of(path), true, null));
    }

    /**
     * Notes an output. It is only ever replaced whole, so it need not settle; but another bake may have replaced it
     * already, and then nothing is known of it.
     *
     * @param written the file as this bake left it, before any rename
     */
    public void delivered(Path file, Stat written) {
        Stat now = Stat.of(file);
        facts.put(file, new Fact(now, now.isRenamed(written), null));
    }

    /** Drops what is known of a path, so that it is looked at again. */
    public void forget(Path path) {
        facts.remove(path);
    }

    /** What this bake saw at a path, if it looked. */
    public Optional<Stat> seen(Path path) {
        return Optional.ofNullable(facts.get(path)).map(Fact::stat);
    }

    /** Whether the file system is sure to be as it was at one of the {@link #paths}. */
    public boolean holds(Path path) {
        Fact fact = facts.get(path);
        return fact != null && fact.settled() && fact.stat().matches(Stat.of(path));
    }

    public Set<Path> paths() {
        return facts.keySet();
    }

    /** Whether the file system is sure to be as it was. */
    public boolean allHold() {
        for (Path path : facts.keySet()) {
            if (!holds(path)) {
                return false;
            }
        }
        return true;
    }

    public void write(DataOutputStream out) throws IOException {
        out.writeInt(facts.size());
        for (Map.Entry<Path, Fact> entry : facts.entrySet()) {
            Fact fact = entry.getValue();
            Wire.writeText(out, entry.getKey().toString());
            fact.stat().write(out);
            out.writeBoolean(fact.settled());
            out.writeBoolean(fact.content() != null);
            if (fact.content() != null) {
                fact.content().write(out);
            }
        }
    }

    /** The facts of a finished bake. */
    public static FileFacts read(DataInputStream in) throws IOException {
        Map<Path, Fact> facts = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            facts.put(
                    Path.of(Wire.readText(in)),
                    new Fact(Stat.read(in), in.readBoolean(), in.readBoolean() ? Content.read(in) : null));
        }
        return new FileFacts(Map.of(), facts);
    }

    private Fact fact(Path path) {
        return facts.computeIfAbsent(path, this::lookAt);
    }

    private Fact lookAt(Path path) {
        long now = System.currentTimeMillis();
        Stat stat = Stat.of(path);
        Fact before = earlier.get(path);
        return before != null && before.settled() && before.stat().matches(stat)
                ? before
                : new Fact(stat, stat.wasSettledAt(now), null);
    }

    private static Content measure(Path file, long expectedSize) throws IOException {
        Content.Meter meter = new Content.Meter();
        ByteBuffer piece = ByteBuffer.allocate((int) Math.min(expectedSize + 1, ChunkedIo.SIZE));
        try (FileChannel channel = FileChannel.open(file)) {
            while (channel.read(piece.clear()) >= 0) {
                meter.add(piece.flip());
            }
        }
        return meter.finish();
    }
}
