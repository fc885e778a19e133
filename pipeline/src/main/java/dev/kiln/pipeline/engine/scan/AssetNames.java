package dev.kiln.pipeline.engine.scan;

import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How files are named as assets, and which are not assets at all. */
public final class AssetNames {
    private static final Set<String> CLUTTER =
            Set.of("thumbs.db", "ehthumbs.db", "desktop.ini", "kiln.toml", "__macosx", "icon\r");
    private static final List<String> BACKUPS =
            List.of("~", ".bak", ".swp", ".tmp", ".orig", "___jb_tmp___", "___jb_old___");

    private AssetNames() {}

    static String of(Path folder, Path file) {
        return normal(folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }

    /** Formats a path as the settings would write it: relative to the project's folder, if both are on one drive. */
    static String shown(Path project, Path path) {
        if (!project.getRoot().equals(path.getRoot())) {
            return path.toString().replace(File.separatorChar, '/');
        }
        return path.equals(project) ? "." : of(project, path);
    }

    static String normal(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Folds a name's case, so that names which differ only by case are equal. */
    public static String folded(String name) {
        return normal(name).toLowerCase(Locale.ROOT);
    }

    /** Whether a file or folder is one that operating systems and editors create for themselves. */
    public static boolean isClutter(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.startsWith(".")
                || name.startsWith("~$")
                || name.startsWith("#") && name.endsWith("#")
                || CLUTTER.contains(name)
                || endsWithAny(name, BACKUPS);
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
