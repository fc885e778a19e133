package dev.kiln.ship.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.engine.settings.GameKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.ship.Folders;
import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the classes at which a game starts, unless its settings name them. Classes are loaded and never initialised, so
 * none of the game's code runs.
 */
final class EntryPoints {
    private static final String GAME = "dev.kiln.core.game.Game";
    private static final String SCENE = "dev.kiln.core.game.Scene";
    private static final String SETUP = "dev.kiln.core.game.Setup";
    private static final String DESKTOP = "dev/kiln/desktop/Desktop";
    private static final String CLASS = ".class";

    private static final String SETUP_FORM =
            "a public class that implements Setup and has a public constructor without "
                    + "parameters, or one that implements Scene and has a public constructor that takes a Game";

    private final Project settings;
    private final List<Candidate> candidates = new ArrayList<>();

    private record Candidate(String name, boolean isSetup, boolean isScene, boolean hasMain, boolean opensWindow) {}

    /** @param classpath the folder of the game's classes, and then its libraries */
    EntryPoints(List<Path> classpath, Project settings) throws IOException {
        this.settings = settings;
        List<URL> urls = new ArrayList<>();
        for (Path element : classpath) {
            urls.add(element.toUri().toURL());
        }
        try (var loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (Path file : Folders.files(classpath.get(0))) {
                String path = Folders.nameOf(classpath.get(0), file);
                if (path.endsWith(CLASS) && !path.contains("-")) {
                    String name =
                            path.substring(0, path.length() - CLASS.length()).replace('/', '.');
                    candidates.add(inspect(
                            name, loader, Files.readString(file, ISO_8859_1).contains(DESKTOP)));
                }
            }
        }
    }

    /** The class that every platform can start. */
    String setup() throws ShipException {
        return findSetup()
                .orElseThrow(() -> new ShipException("the game has no class to start it with; it needs " + SETUP_FORM
                        + ". See docs/ship/shipping.md"));
    }

    /** The class whose {@code main} starts the game on a desktop, or none if {@link #setup} is to be started. */
    Optional<String> main() throws ShipException {
        Optional<String> named = named(GameKeys.MAIN, Candidate::hasMain, "a class with a public static void main");
        if (named.isPresent()) {
            return named;
        }
        List<String> windows = names(each -> each.hasMain() && each.opensWindow());
        if (settings.isSet(GameKeys.SETUP)) {
            String setup = setup();
            // A main in the setup's package starts this game. One in another package is taken for another program.
            windows = windows.contains(setup)
                    ? List.of(setup)
                    : windows.stream()
                            .filter(each -> packageOf(each).equals(packageOf(setup)))
                            .toList();
        } else if (windows.isEmpty() && findSetup().isEmpty()) {
            windows = names(Candidate::hasMain);
        } else if (!Collections.disjoint(windows, names(Candidate::isSetup))) {
            windows =
                    windows.stream().filter(names(Candidate::isSetup)::contains).toList();
        }
        return only(windows, GameKeys.MAIN);
    }

    private Optional<String> findSetup() throws ShipException {
        Optional<String> named = named(GameKeys.SETUP, each -> each.isSetup() || each.isScene(), SETUP_FORM);
        if (named.isPresent()) {
            return named;
        }
        List<String> setups = names(Candidate::isSetup);
        return only(setups.isEmpty() ? names(Candidate::isScene) : setups, GameKeys.SETUP);
    }

    private Optional<String> named(Setting<Optional<String>> key, Predicate<Candidate> fits, String form)
            throws ShipException {
        if (settings.get(key).isEmpty()) {
            return Optional.empty();
        }
        String written = settings.get(key).get();
        for (Candidate each : candidates) {
            if (each.name().equals(written) || each.name().replace('$', '.').equals(written)) {
                if (!fits.test(each)) {
                    throw new ShipException(
                            key.key() + " names " + written + ", which cannot start a game; it needs " + form);
                }
                return Optional.of(each.name());
            }
        }
        throw new ShipException(key.key() + " names " + written + ", which the game does not have; "
                + Spelling.suggest(written, names(fits), "give the class with its package"));
    }

    private static Optional<String> only(List<String> names, Setting<?> key) throws ShipException {
        if (names.size() > 1) {
            throw new ShipException("the game could start at " + String.join(" or ", names)
                    + "; choose one in kiln.toml: " + key.key() + " = \"" + names.get(0) + "\"");
        }
        return names.stream().findFirst();
    }

    private List<String> names(Predicate<Candidate> fits) {
        return candidates.stream().filter(fits).map(Candidate::name).toList();
    }

    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }

    private static Candidate inspect(String name, ClassLoader loader, boolean opensWindow) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return new Candidate(
                    name,
                    extend(type, SETUP) && isMadeFrom(type, List.of()),
                    extend(type, SCENE) && isMadeFrom(type, List.of(GAME)),
                    hasMain(type),
                    opensWindow);
        } catch (ClassNotFoundException | LinkageError ofAnotherPlatform) {
            return new Candidate(name, false, false, false, false);
        }
    }

    private static boolean extend(Class<?> type, String ancestor) {
        return type.getName().equals(ancestor)
                || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .anyMatch(parent -> extend(parent, ancestor));
    }

    private static boolean isMadeFrom(Class<?> type, List<String> parameters) {
        return Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())
                && Stream.of(type.getConstructors()).anyMatch(constructor -> Stream.of(constructor.getParameterTypes())
                        .map(Class::getName)
                        .toList()
                        .equals(parameters));
    }

    private static boolean hasMain(Class<?> type) {
        try {
            int modifiers = type.getDeclaredMethod("main", String[].class).getModifiers();
            return Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
        } catch (NoSuchMethodException e) {
            return false;
        }
    }
}
