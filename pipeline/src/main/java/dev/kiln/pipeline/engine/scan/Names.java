package dev.kiln.pipeline.engine.scan;

import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How files are named as assets, and which are not assets at all. */
public final class Names {
    private static final Set<String> CLUTTER =
            Set.of("thumbs.db", "ehthumbs.db", "desktop.ini", "kiln.toml", "__macosx", "icon\r");
    private static final List<String> BACKUPS =
            List.of("~", ".bak", ".swp", ".tmp", ".orig", "___jb_tmp___", "___jb_old___");
    private static final List<String> WORKING_FILES = List.of(".psd", ".xcf", ".kra", ".blend", ".blend1", ".blend2");

    private Names() {}

    static String of(Path folder, Path file) {
        return normal(folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }

    static String normal(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** The form in which names that differ only by case are equal. */
    public static String folded(String name) {
        return normal(name).toLowerCase(Locale.ROOT);
    }

    /** Whether a file or folder is one that systems and editors leave about. */
    public static boolean isClutter(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.startsWith(".")
                || name.startsWith("~$")
                || name.startsWith("#") && name.endsWith("#")
                || CLUTTER.contains(name)
                || endsWithAny(name, BACKUPS);
    }

    /** Whether a file is the working copy of a paint or modelling program. */
    public static boolean isWorkingFile(String name) {
        return endsWithAny(name.toLowerCase(Locale.ROOT), WORKING_FILES);
    }

    private static boolean endsWithAny(String name, List<String> endings) {
        for (String ending : endings) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }
}
