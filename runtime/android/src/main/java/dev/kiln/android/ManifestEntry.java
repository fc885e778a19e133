package dev.kiln.android;

import android.app.Activity;
import android.content.pm.PackageManager;
import android.os.Bundle;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.Objects;
import java.util.zip.ZipEntry;

/** Reads the game's setup class and its main pack from an activity's meta-data. */
final class ManifestEntry {
    private static final String SETUP = "dev.kiln.setup";
    private static final String PACK = "dev.kiln.pack";

    private final ClassLoader loader;
    private final Bundle data;

    ManifestEntry(Activity activity) {
        loader = activity.getClassLoader();
        try {
            data = Objects.requireNonNullElse(
                    activity.getPackageManager()
                            .getActivityInfo(activity.getComponentName(), PackageManager.GET_META_DATA)
                            .metaData,
                    Bundle.EMPTY);
        } catch (PackageManager.NameNotFoundException e) {
            throw new IllegalStateException(activity.getComponentName() + " is not in the manifest", e);
        }
    }

    /** Makes the setup. The class that is named is either a setup, or a scene whose constructor takes the game. */
    Setup setup() {
        String name = data.getString(SETUP);
        if (name == null) {
            throw new IllegalStateException(
                    "the activity names no game; give it the meta-data " + SETUP + ", or override setup()");
        }
        try {
            Class<?> type = loader.loadClass(name);
            if (Setup.class.isAssignableFrom(type)) {
                return make(type.asSubclass(Setup.class).getConstructor());
            }
            Constructor<? extends Scene> scene = type.asSubclass(Scene.class).getConstructor(Game.class);
            return game -> make(scene, game);
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalStateException(
                    SETUP + " is " + name + ", which cannot be made; name a public Setup class with a constructor that"
                            + " takes nothing, and keep it from being shrunk away",
                    e);
        }
    }

    private static <T> T make(Constructor<T> constructor, Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw cause instanceof RuntimeException own
                    ? own
                    : new IllegalStateException(constructor.getName() + " cannot be made", cause);
        }
    }

    /**
     * Opens the main pack. A class loader's resource is an entry of the APK, which {@link Pack#open(URL)} maps in
     * place.
     */
    Pack pack() {
        String name = data.getString(PACK, "game.kpak");
        URL resource = loader.getResource(name);
        if (resource == null) {
            throw new PackException(name, "the APK has no such pack; add it to the Java resources, not to the assets");
        }
        try {
            if (resource.openConnection() instanceof JarURLConnection apk
                    && apk.getJarEntry().getMethod() != ZipEntry.STORED) {
                throw new PackException(
                        name, "it is compressed in the APK, so it cannot be mapped; add kpak to noCompress");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(resource + " cannot be read; install the game again", e);
        }
        return Pack.open(resource);
    }
}
