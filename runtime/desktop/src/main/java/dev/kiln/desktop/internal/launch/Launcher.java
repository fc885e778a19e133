package dev.kiln.desktop.internal.launch;

import static java.lang.invoke.MethodType.methodType;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.host.Host;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;

/** The main class of a shipped game. Shipping writes {@value #DESCRIPTION}, which says what to start. */
public final class Launcher {
    private static final String DESCRIPTION = "/META-INF/kiln/game.properties";

    private final Properties game = new Properties();

    private Launcher() throws IOException {
        try (InputStream stream =
                Objects.requireNonNull(Launcher.class.getResourceAsStream(DESCRIPTION), DESCRIPTION)) {
            game.load(new InputStreamReader(stream, UTF_8));
        }
    }

    public static void main(String[] arguments) throws IOException {
        new Launcher().run(arguments);
    }

    private void run(String[] arguments) {
        Path logs = Host.current().data().resolve(get("id")).resolve("logs");
        CrashReporter crashes = new CrashReporter(get("title"), get("version"), logs);
        Thread.setDefaultUncaughtExceptionHandler(crashes::log);
        crashes.reportEarlierFaults();
        try {
            if (game.containsKey("main")) {
                callMain(Class.forName(get("main")), arguments);
            } else {
                start(setupOf(Class.forName(get("setup"))));
            }
        } catch (Throwable crash) {
            crashes.report(crash);
            // Exit, or the game's own threads would keep a process with no window alive.
            System.exit(1);
        }
    }

    private static void callMain(Class<?> type, String[] arguments) throws Throwable {
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        MethodHandles.lookup().unreflect(main).invoke(arguments);
    }

    private static Setup setupOf(Class<?> type) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        if (Setup.class.isAssignableFrom(type)) {
            return (Setup) lookup.findConstructor(type, methodType(void.class)).invoke();
        }
        MethodHandle constructor = lookup.findConstructor(type, methodType(void.class, Game.class));
        return MethodHandleProxies.asInterfaceInstance(
                Setup.class, constructor.asType(methodType(Scene.class, Game.class)));
    }

    /** Starts a setup. If it gives no title or id of its own, it gets those that it was shipped with. */
    private void start(Setup setup) {
        GameOptions own = setup.configure(GameOptions.defaults());
        Desktop.window(get("title"), own.width(), own.height())
                .id(own.id().isEmpty() ? get("id") : own.id())
                .mount(Pack.open(Launcher.class.getResource("/" + get("pack"))))
                .run(setup);
    }

    private String get(String key) {
        return Objects.requireNonNull(game.getProperty(key), key);
    }
}
