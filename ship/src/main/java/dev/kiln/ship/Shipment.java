package dev.kiln.ship;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A compiled game on its way to one platform.
 *
 * @param name what files are called, such as {@code my-game}: letters, digits, {@code .}, {@code _} and {@code -}
 * @param title what players see; any text
 * @param id what stores and systems know the game by, such as {@code com.example.my_game}: two or more words joined by
 *     dots, each a letter and then letters, digits and {@code _}
 * @param version as the author wrote it, such as {@code 1.2.0-SNAPSHOT}
 * @param icon a square PNG; Kiln's own if the game has none
 * @param setupClass the binary name of a public class that is either a {@code Setup} with a public constructor without
 *     parameters, or a {@code Scene} with a public constructor that takes a {@code Game}. A desktop has this or
 *     a main class, and the others always have this
 * @param mainClass the class whose {@code main} starts the game on a desktop, if it has one
 * @param classpath the game's classes and resources first, without its packs. Then its libraries and the platform's
 *     runtime, without those of other platforms
 * @param packs baked for this platform, the main one first
 * @param tools the jars of {@link Platform#tools} and of all that they need, which are on this JVM's classpath too
 * @param options settings for this platform alone: {@code -Dkiln.android.keystore=x} gives {@code keystore}
 * @param project the game's folder, against which paths among the options are resolved
 * @param work a folder for intermediate files, which starts empty
 * @param output the folder for the result, which starts with {@link #NOTICES} alone. It is moved into place once all has gone well
 */
public record Shipment(
        String name,
        String title,
        String id,
        String version,
        Path icon,
        Orientation orientation,
        Optional<String> setupClass,
        Optional<String> mainClass,
        List<Path> classpath,
        List<Path> packs,
        List<Path> tools,
        Map<String, String> options,
        Path project,
        Path work,
        Path output) {
    /** The file with the licences of all that the game contains. */
    public static final String NOTICES = "THIRD-PARTY.txt";
}
