package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A folder of files that are named by their keys, with a limit on its total size. Any number of bakes may share one
 * without a lock: files appear by rename, and a bake remakes a file that another bake has trimmed. Only files that are
 * named like cache entries are ever removed, so a folder that is given by mistake loses nothing.
 */
public final class CacheFolder {
    private static final long DAY_MILLIS = 24L * 60 * 60 * 1000;

    /** Trimming stops this far below the limit, so that the next bake need not trim again. */
    private static final double TRIM_TO = 0.8;

    private final Path folder;
    private final AtomicLong added = new AtomicLong();

    private record FileUse(File file, long used, long size) {}

    public CacheFolder(Path folder) {
        this.folder = folder;
    }

    public Path path() {
        return folder;
    }

    Path fileOf(Hash key) {
        return fileOf(key.toString());
    }

    /** The place of a file whose name is 64 hexadecimal digits. */
    public Path fileOf(String name) {
        return folder.resolve(name.substring(0, 2)).resolve(name);
    }

    public StagedFile stage() throws IOException {
        return StagedFile.in(folder);
    }

    public void commit(StagedFile staged, Path file) throws IOException {
        Path shard = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(shard)) {
            Files.createDirectories(shard);
        }
        added.addAndGet(staged.channel().size());
        staged.commit(file);
    }

    /** As {@link #commit}, for a file that takes the place of an earlier one. */
    public void replace(StagedFile staged, Path file) throws IOException {
        long replaced = file.toFile().length();
        commit(staged, file);
        added.addAndGet(-replaced);
    }

    /**
     * Whether entries that were last marked as used at this time, in milliseconds since 1970, should be marked again.
     */
    public static boolean isDueForMarking(long marked) {
        return System.currentTimeMillis() - marked > DAY_MILLIS;
    }

    /**
     * Marks a file as used, so that it is trimmed last. This happens at most once a day, to avoid writes to a busy
     * cache.
     */
    public void markUsed(Hash key) {
        File file = fileOf(key).toFile();
        if (isDueForMarking(file.lastModified())) {
            file.setLastModified(System.currentTimeMillis());
        }
    }

    /**
     * Removes the files that have gone unused for longest until the rest fit {@code limit}. Each bake logs how much it
     * added, so the folder is walked only when the sum says that it may be full.
     *
     * @param inUse the entries that are the last to go
     */
    public void trim(long limit, Supplier<Set<Hash>> inUse) throws IOException {
        StagedFile.clearLeftovers(folder);
        Path log = folder.resolve("kiln-usage");
        long bytes = added.getAndSet(0);
        if (bytes > 0) {
            Files.write(log, number(bytes), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        if (Files.exists(log) && exceeds(ByteBuffer.wrap(Files.readAllBytes(log)), limit)) {
            StagedFile.write(log, number(removeOldest(limit, inUse.get())));
        }
    }

    /** Keeps the folder that holds the default cache out of version control. */
    public static void ignoreInGit(Path folder) throws IOException {
        Path ignore = folder.resolve(".gitignore");
        if (Files.isDirectory(folder) && ignore.toFile().length() == 0) {
            Files.write(ignore, "*\n".getBytes(UTF_8));
        }
    }

    private static boolean exceeds(ByteBuffer log, long limit) {
        long sum = 0;
        while (log.remaining() >= Long.BYTES && sum >= 0 && sum <= limit) {
            sum += log.getLong();
        }
        return sum < 0 || sum > limit || log.hasRemaining();
    }

    private long removeOldest(long limit, Set<Hash> keys) {
        Set<String> inUse = keys.stream().map(Hash::toString).collect(Collectors.toSet());
        List<FileUse> files = new ArrayList<>();
        Pattern key = Pattern.compile("[0-9a-f]{64}");
        for (int shard = 0; shard < 256; shard++) {
            File[] found = folder.resolve("%02x".formatted(shard)).toFile().listFiles((in, name) -> key.matcher(name)
                    .matches());
            for (File file : found == null ? new File[0] : found) {
                files.add(new FileUse(
                        file, inUse.contains(file.getName()) ? Long.MAX_VALUE : file.lastModified(), file.length()));
            }
        }
        files.sort(Comparator.comparingLong(FileUse::used));
        long total = files.stream().mapToLong(FileUse::size).sum();
        long goal = total > limit ? (long) (limit * TRIM_TO) : limit;
        for (FileUse aged : files) {
            if (total > goal && aged.file().delete()) {
                total -= aged.size();
            }
        }
        return total;
    }

    private static byte[] number(long value) {
        return ByteBuffer.allocate(Long.BYTES).putLong(value).array();
    }
}
