package dev.kiln.pipeline.engine.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.Host;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.internal.json.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Extracts each entry into a folder of its own. A pack is untrusted, so no name or link may lead out of the root. */
public final class Extraction {
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?|.*[. ]");

    private static final int LONGEST_FILE_NAME = 255;
    private static final int LONGEST_PATH = 3072;
    private static final String INFO = "info.json";
    private static final int INFO_HEAD_SIZE = 8 * LONGEST_PATH;

    private final Pack pack;
    private final Path root;
    private final Exporters exporters = new Exporters();

    /** Extracts from {@code pack} into {@code root}. */
    public Extraction(Pack pack, Path root) {
        this.pack = pack;
        this.root = root;
    }

    /** Writes {@code info.json} and the entry's files into the folder {@code root/NAME}. Any thread may call. */
    public void extract(Entry entry) throws IOException {
        Path own = makeFolder(entry);
        if (!isExtracted(own)) {
            checkHoldsNoFile(own, entry);
        }
        ExportedFiles files = name -> {
            Path file = child(own, name, entry);
            if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
                Files.delete(file);
            }
            try {
                return new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW));
            } catch (FileAlreadyExistsException e) {
                throw collision(file, entry);
            }
        };
        Object info = exporters.describe(entry, pack);
        Json.write(files.create(INFO), info);
        exporters.extract(entry, pack, files);
    }

    /** Whether an earlier extraction wrote the folder. Any other folder with files in it must be left alone. */
    private static boolean isExtracted(Path folder) throws IOException {
        if (!Files.isRegularFile(folder.resolve(INFO), NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream info = Files.newInputStream(folder.resolve(INFO))) {
            return new String(info.readNBytes(INFO_HEAD_SIZE), UTF_8).contains("\"storedSize\": ");
        }
    }

    private void checkHoldsNoFile(Path folder, Entry entry) throws IOException {
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(folder, path -> !Files.isDirectory(path, NOFOLLOW_LINKS))) {
            for (Path file : files) {
                throw collision(file, entry);
            }
        }
    }

    private Path makeFolder(Entry entry) throws IOException {
        if (entry.name().getBytes(UTF_8).length > LONGEST_PATH) {
            throw unsafe(entry);
        }
        List<Path> folders = new ArrayList<>();
        Path folder = root;
        for (String part : entry.name().split("/", -1)) {
            folder = child(folder, part, entry);
            folders.add(folder);
        }
        if (!Files.isDirectory(root)) {
            Files.createDirectories(root);
        }
        for (Path each : folders) {
            if (Files.exists(each, NOFOLLOW_LINKS) && !Files.isDirectory(each, NOFOLLOW_LINKS)) {
                throw collision(each, entry);
            }
            Files.createDirectories(each);
        }
        return folder;
    }

    /**
     * Makes the error for entries that collide: the file {@code data} of {@code a} lies where {@code a/data} belongs.
     */
    private PackException collision(Path path, Entry entry) {
        return new PackException(
                pack.name(),
                "'" + entry.name() + "' cannot be extracted, since " + path
                        + " is in the way; extract it alone into an empty folder");
    }

    private Path child(Path folder, String name, Entry entry) {
        try {
            Path single = Path.of(name);
            if (!name.isEmpty()
                    && name.getBytes(UTF_8).length <= LONGEST_FILE_NAME
                    && !name.equals(".")
                    && !name.equals("..")
                    && single.getRoot() == null
                    && single.getNameCount() == 1
                    && single.toString().equals(name)
                    && !(Host.current() == Host.WINDOWS
                            && WINDOWS_DEVICE.matcher(name).matches())) {
                return folder.resolve(single);
            }
        } catch (InvalidPathException e) {
            throw unsafe(entry);
        }
        throw unsafe(entry);
    }

    private PackException unsafe(Entry entry) {
        return new PackException(
                pack.name(),
                "'" + entry.name() + "' is no safe name for a folder here; name the other assets to extract them");
    }
}
