package dev.kiln.pipeline.engine.scan;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.StatCache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a scan found in each folder, so that the next lists only the folders that have changed. */
public final class Listings {
    private final Map<String, Listing> byFolder = new HashMap<>();

    /**
     * The contents of one folder, as the last scan found them.
     *
     * @param files the sources that are ordinary files, by name; each is reused while it is unchanged
     * @param others the names of subfolders, links and excluded files, which every scan checks again
     */
    record Listing(FileVersion folder, List<ScannedFile> files, List<String> others) {}

    /** @param prefix what the names in the folder start with, since two source folders may both hold it */
    @Nullable
    Listing get(Path folder, String prefix) {
        return byFolder.get(prefix + '\0' + folder);
    }

    void put(Path folder, String prefix, Listing listing) {
        byFolder.put(prefix + '\0' + folder, listing);
    }

    public void write(BinaryWriter out) throws IOException {
        out.list(byFolder.entrySet(), entry -> {
            Listing listing = entry.getValue();
            StatCache.writeReference(out.text(entry.getKey()), listing.folder());
            out.list(listing.files(), source -> StatCache.writeReference(out.text(source.name()), source.file()));
            out.list(listing.others(), out::text);
        });
    }

    public static Listings read(BinaryReader in, List<FileVersion> versions) throws IOException {
        Listings listings = new Listings();
        for (int left = in.i32(); left > 0; left--) {
            listings.byFolder.put(
                    in.text(),
                    new Listing(
                            in.oneOf(versions),
                            in.list(() -> new ScannedFile(in.text(), in.oneOf(versions))),
                            in.list(in::text)));
        }
        return listings;
    }

    /** The sources, each at the position of its file in {@code versions}. */
    public @Nullable ScannedFile[] byVersion(List<FileVersion> versions) {
        @Nullable ScannedFile[] sources = new ScannedFile[versions.size()];
        for (Listing listing : byFolder.values()) {
            for (ScannedFile source : listing.files()) {
                sources[source.file().number()] = source;
            }
        }
        return sources;
    }
}
