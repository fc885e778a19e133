package dev.kiln.ship;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the entries of a classpath in the same way, whether they are jars or folders. */
public final class ClasspathEntries {
    /** Takes one file, whose stream is closed afterwards. */
    public interface Visitor {
        void visit(String name, InputStream content) throws IOException;
    }

    private ClasspathEntries() {}

    public static void walk(Path element, Visitor visitor) throws IOException {
        if (Files.isDirectory(element)) {
            for (Path file : Folders.files(element)) {
                try (InputStream content = Files.newInputStream(file)) {
                    visitor.visit(Folders.nameOf(element, file), content);
                }
            }
            return;
        }
        try (ZipFile jar = new ZipFile(element.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.isDirectory()) {
                    try (InputStream content = jar.getInputStream(entry)) {
                        visitor.visit(entry.getName(), content);
                    }
                }
            }
        }
    }

    public static boolean has(Path element, String name) throws IOException {
        if (Files.isDirectory(element)) {
            return Files.exists(element.resolve(name));
        }
        try (ZipFile jar = new ZipFile(element.toFile())) {
            return jar.getEntry(name) != null;
        }
    }
}
