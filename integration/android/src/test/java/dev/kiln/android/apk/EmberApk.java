package dev.kiln.android.apk;

import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.runners.model.InitializationError;

/** Ships Ember, and installs that APK on the phone: its manifest, its resources and its pack. Nothing here runs its dex. */
public final class EmberApk extends PhoneRunner {
    private static final Path CLASSES = Path.of("../../examples/target/classes");

    private static Path apk;
    private static Path manifest;

    public EmberApk(Class<?> test) throws InitializationError {
        super(test);
    }

    public static Path file() {
        return apk;
    }

    @Override
    protected void checkNeeds() {
        super.checkNeeds();
        Shipping.needTools();
    }

    @Override
    protected Properties getBuildSystemApiProperties() {
        if (apk == null) {
            try {
                checkNeeds();
            } catch (RuntimeException | AssertionError reportedWithEachTest) {
                return null;
            }
            try {
                ship();
            } catch (IOException | ShipException e) {
                throw new AssertionError(e.getMessage(), e);
            }
        }
        Properties app = new Properties();
        app.setProperty("android_resource_apk", apk.toString());
        app.setProperty("android_merged_manifest", manifest.toString());
        app.setProperty("android_custom_package", "com.example.game");
        return app;
    }

    private static void ship() throws IOException, ShipException {
        Shipping game = new Shipping(Fixtures.folder());
        Path classes = game.folder.resolve("classes");
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                Path copy = classes.resolve(CLASSES.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        game.title = "Ember";
        game.setup = "dev.kiln.examples.ember.Ember";
        game.classpath.add(classes);
        game.classpath.addAll(Shipping.runtime());
        game.packs.add(CLASSES.resolve("game.kpak"));
        apk = game.ship();
        manifest = game.work.resolve("AndroidManifest.xml");
    }
}
