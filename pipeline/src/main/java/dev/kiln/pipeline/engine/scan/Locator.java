package dev.kiln.pipeline.engine.scan;

/**
 * A reference to a file that is valid in any checkout, so that it can be kept in a shared cache.
 *
 * @param anchor the name of a file in the source folders, or empty for the project's folder, or {@code /} for
 *     the first source folder that has the file
 * @param path from the anchor's folder to the file, or empty for the anchor itself
 */
public record Locator(String anchor, String path) {
    static final String ANY_SOURCE_FOLDER = "/";

    /** Refers to the file that has this name, or would have it if it were not excluded. */
    public static Locator inSourceFolder(String name) {
        return new Locator(ANY_SOURCE_FOLDER, "").beside(name);
    }

    public static Locator of(String name) {
        return new Locator(name, "");
    }

    /** Refers to {@code reference}, which is relative to the folder of this locator's file. */
    public Locator beside(String reference) {
        String slashed = reference.isEmpty() ? "." : reference.replace('\\', '/');
        return new Locator(
                anchor, slashed.startsWith("/") ? slashed : path.substring(0, path.lastIndexOf('/') + 1) + slashed);
    }
}
