package dev.kiln.pack.internal.live;

import static dev.kiln.pack.internal.layout.PackLayout.CONTENT_HASH;
import static dev.kiln.pack.internal.layout.PackLayout.HASH_BYTES;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.portable.Streams;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Follows the side pack that {@code kiln watch} keeps beside its output: a patch with all that has changed since the
 * output was baked. A thread of its own looks at the files and reads them, so the game's thread only collects the result.
 * They are read and never mapped, since Windows would not let a mapped file be replaced.
 */
public final class FileEdits implements LiveEdits {
    private static final String SUFFIX = ".live";
    private static final int POLL_MILLIS = 10;

    /**
     * The polling interval before {@code kiln watch} has been seen. It is slow, since this may be a player's machine.
     */
    private static final int IDLE_POLL_MILLIS = 100;

    private final Pack mounted;
    private final String mountedHash;
    private final Path output;
    private final Path side;
    private final boolean named;
    private final AtomicReference<@Nullable State> pending = new AtomicReference<>();
    private final Thread thread = new Thread(this::follow, "kiln-reload");
    private Pack base;
    private Stamp outputStamp = Stamp.ABSENT;
    private Stamp sideStamp = Stamp.ABSENT;

    /** Enough to tell that a file was replaced. */
    private record Stamp(
            @Nullable Object identity, @Nullable Object modified, long size) {
        static final Stamp ABSENT = new Stamp(null, null, -1);

        static Stamp of(Path file) throws IOException {
            if (!file.toFile().exists()) {
                return ABSENT;
            }
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
        }
    }

    /**
     * @param named whether a developer named the output. Only then is a new output followed without a side pack, since
     *     on a player's machine that is an update, made for the next version of the program.
     */
    public FileEdits(Pack mounted, Path output, boolean named) {
        this.mounted = mounted;
        this.mountedHash = mounted.contentHash();
        this.output = output;
        this.side = output.resolveSibling(output.getFileName() + SUFFIX);
        this.named = named;
        this.base = mounted;
        checkFiles();
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Follows the output that {@code kiln.live} names for this pack, or else the pack's own file if it has one.
     *
     * @param first whether this is the game's first pack, which takes a lone output whatever that is called
     */
    public static @Nullable LiveEdits find(Pack pack, boolean first) {
        String setting = System.getProperty("kiln.live", System.getenv().getOrDefault("KILN_LIVE", ""));
        if (setting.equals("off")) {
            return null;
        }
        List<Path> outputs = Arrays.stream(setting.split(File.pathSeparator))
                .filter(path -> !path.isEmpty())
                .map(path -> Paths.get(path.endsWith(SUFFIX) ? path.substring(0, path.lastIndexOf(SUFFIX)) : path))
                .collect(toList());
        File own = new File(pack.name());
        for (Path output : outputs) {
            if (output.endsWith(own.getName()) || first && outputs.size() == 1) {
                return new FileEdits(pack, output, true);
            }
        }
        return own.isFile() ? new FileEdits(pack, own.toPath(), false) : null;
    }

    @Override
    public @Nullable State poll() {
        return pending.get() == null ? null : pending.getAndSet(null);
    }

    private void follow() {
        try {
            while (true) {
                Thread.sleep(named || sideStamp != Stamp.ABSENT ? POLL_MILLIS : IDLE_POLL_MILLIS);
                checkFiles();
            }
        } catch (InterruptedException closed) {
            pending.set(null);
        }
    }

    private void checkFiles() {
        try {
            Stamp outputNow = Stamp.of(output);
            Stamp sideNow = Stamp.of(side);
            if (!outputNow.equals(outputStamp) || !sideNow.equals(sideStamp)) {
                outputStamp = outputNow;
                sideStamp = sideNow;
                read();
            }
        } catch (NoSuchFileException replacedMeanwhile) {
            outputStamp = Stamp.ABSENT;
        } catch (IOException e) {
            if (!Thread.currentThread().isInterrupted()) {
                report(side + ": cannot be read: " + FileFaults.cause(e));
            }
        } catch (PackException e) {
            report(String.valueOf(e.getMessage()));
        } catch (IllegalStateException packClosed) {
            thread.interrupt();
        }
    }

    private static void report(String fault) {
        System.err.println("kiln: " + fault + "; the last good assets stay");
    }

    private void read() throws IOException {
        String outputHash = outputStamp == Stamp.ABSENT ? mountedHash : hashOf(output);
        Pack edits = sideStamp == Stamp.ABSENT ? null : load(side);
        String editedHash = edits == null ? "" : edits.baseHash().orElse("");
        if (!editedHash.equals(outputHash) && !editedHash.equals(mountedHash)) {
            // The side pack is for another version of the output: either an older one, or one that is about to appear.
            edits = null;
        }
        String wanted = edits == null ? outputHash : editedHash;
        if (wanted.equals(mountedHash)) {
            base = mounted;
        } else if (!base.contentHash().equals(wanted)) {
            if (!named && edits == null) {
                return;
            }
            base = load(output);
        }
        pending.set(new State(base, edits));
    }

    private static String hashOf(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] header = Arrays.copyOf(Streams.read(stream, CONTENT_HASH + HASH_BYTES), CONTENT_HASH + HASH_BYTES);
            BigInteger hash = new BigInteger(1, Arrays.copyOfRange(header, CONTENT_HASH, header.length));
            return String.format(Locale.ROOT, "%064x", hash);
        }
    }

    private static Pack load(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new PackException(file.toString(), "at over 2 GiB it is too large to reload; restart the game");
            }
            ByteBuffer bytes = ByteBuffer.allocateDirect((int) channel.size());
            int count = 0;
            while (bytes.hasRemaining() && count >= 0) {
                count = channel.read(bytes);
            }
            return Pack.of(file.toString(), bytes.flip());
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
