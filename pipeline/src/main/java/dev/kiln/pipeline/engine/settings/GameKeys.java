package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The table {@code [game]}, which describes the game for shipping. No bake reads it, and every bake checks it. */
public final class GameKeys {
    private static final String JAVA_NAME =
            "(?:\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*\\.?)++(?<!\\.)";

    public static final Setting<Optional<String>> NAME = text(
            "game.name",
            "[A-Za-z0-9](?:[\\w.-]{0,62}[A-Za-z0-9])?",
            "a short name for files, of letters, digits, '.', '_' and '-'; game.title takes any text");
    public static final Setting<Optional<String>> TITLE =
            text("game.title", "(?=.*\\S)\\P{Cc}{1,200}", "one line of up to 200 characters");
    public static final Setting<Optional<String>> ID = text(
            "game.id",
            "[A-Za-z]\\w*(?:\\.[A-Za-z]\\w*){1,15}",
            "words joined by dots, each a letter and then letters, digits and '_', such as \"com.example.my_game\"");
    public static final Setting<Optional<String>> VERSION = text(
            "game.version", "\\d[\\w.+-]{0,63}", "a version in quotes that starts with a digit, such as \"1.2.0\"");
    public static final Setting<Optional<Path>> ICON = Setting.optional("game.icon", BakeKeys::path);
    public static final Setting<String> ORIENTATION = new Setting<>(
            "game.orientation", "landscape", value -> Values.oneOf(value, List.of("landscape", "portrait", "any")));
    public static final Setting<Optional<String>> SETUP =
            text("game.setup", JAVA_NAME, "a class with its package, such as \"com.example.MyGame\"");
    public static final Setting<Optional<String>> MAIN =
            text("game.main", JAVA_NAME, "a class with its package, such as \"com.example.Main\"");
    public static final Setting<List<String>> MODULES = Setting.list("game.modules", List.of(), Values::text);

    static final List<Setting<?>> ALL = List.of(NAME, TITLE, ID, VERSION, ICON, ORIENTATION, SETUP, MAIN, MODULES);

    private GameKeys() {}

    private static Setting<Optional<String>> text(String key, String pattern, String expected) {
        return Setting.optional(key, value -> {
            if (value instanceof String text && text.matches(pattern)) {
                return text;
            }
            throw Values.refusal(value, expected);
        });
    }
}
