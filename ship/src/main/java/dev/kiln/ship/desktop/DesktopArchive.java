package dev.kiln.ship.desktop;

import dev.kiln.ship.Folders;
import dev.kiln.ship.Platform;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Zip;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * Writes a game's folder as one download. The order, times, owners and modes of its files depend only on their names.
 * So the archive has the same bytes each time, and its programs can be run even if it was made on Windows.
 */
public final class DesktopArchive {
    private DesktopArchive() {}

    /** Writes a gzipped tar for Linux and a zip for the others. It unpacks into one folder with the game's name. */
    public static void write(Shipment game, Platform platform, Path file) throws IOException {
        if (platform == Platform.LINUX_X64) {
            tar(game, file);
        } else {
            zip(game, file);
        }
    }

    private static void tar(Shipment game, Path file) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                var tar = new TarArchiveOutputStream(new GZIPOutputStream(out), "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
            for (Path each : Folders.files(game.output())) {
                TarArchiveEntry entry = new TarArchiveEntry(nameOf(game, each));
                entry.setSize(Files.size(each));
                entry.setMode(modeOf(game, each));
                entry.setModTime(FileTime.from(Zip.TIME.toInstant(ZoneOffset.UTC)));
                tar.putArchiveEntry(entry);
                Files.copy(each, tar);
                tar.closeArchiveEntry();
            }
        }
    }

    private static void zip(Shipment game, Path file) throws IOException {
        try (var zip = new ZipArchiveOutputStream(file)) {
            for (Path each : Folders.files(game.output())) {
                ZipArchiveEntry entry = new ZipArchiveEntry(nameOf(game, each));
                entry.setSize(Files.size(each));
                entry.setUnixMode(modeOf(game, each));
                // A zip stores local time, so the fixed time is given in this machine's zone.
                entry.setTime(
                        Zip.TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                zip.putArchiveEntry(entry);
                Files.copy(each, zip);
                zip.closeArchiveEntry();
            }
        }
    }

    private static String nameOf(Shipment game, Path file) {
        return game.name() + "/" + Folders.nameOf(game.output(), file);
    }

    private static int modeOf(Shipment game, Path file) {
        String name = Folders.nameOf(game.output(), file);
        boolean isProgram = name.equals(game.name())
                || name.matches(".*/(Contents/MacOS/[^/]+|runtime/bin/[^/]+|runtime/lib/(jspawnhelper|jexec))");
        return UnixStat.FILE_FLAG | (isProgram ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM);
    }
}
