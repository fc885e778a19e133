package dev.kiln.ship.android;

import dev.kiln.ship.Packager;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes {@code NAME.apk}, aligned and signed. */
public final class AndroidPackager implements Packager {
    /** Android 8.0. */
    static final int LOWEST_API = 26;

    static final String ACTIVITY = "dev.kiln.android.GameActivity";

    private final Map<String, String> environment;

    public AndroidPackager() {
        this(System.getenv());
    }

    /** @param environment the variables that say where the SDK and the debug key are, and give a key's passwords */
    public AndroidPackager(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public void write(Shipment game, Consumer<String> log) throws IOException, ShipException {
        AndroidOptions options = AndroidOptions.of(game);
        Apk apk = new Apk();
        for (Path pack : game.packs()) {
            apk.addStored(pack);
        }
        Sdk sdk = Sdk.find(environment, game.tools());
        SigningKey key = SigningKey.of(options, environment, log);

        MergedClasspath classpath = MergedClasspath.read(game.classpath());
        List<Path> dex = dex(classpath, sdk, game.work());
        String setup = game.setupClass().orElseThrow();
        ApiCheck check = ApiCheck.of(dex, classpath.ownClasses(), options.allowed());
        check.from(Stream.concat(Stream.of(setup, ACTIVITY), classpath.providers().stream())
                .toList());

        apk.addAll(resources(game, ApkManifest.of(game, options, check.usesNetwork()), sdk));
        for (Path file : dex) {
            apk.add(file.getFileName().toString(), Files.readAllBytes(file));
        }
        Path notices = game.output().resolve(Shipment.NOTICES);
        if (Files.exists(notices)) {
            apk.add("assets/" + Shipment.NOTICES, Files.readAllBytes(notices));
        }
        for (Map.Entry<String, byte[]> resource : classpath.resources().entrySet()) {
            apk.add(resource.getKey(), resource.getValue());
        }

        Path unaligned = game.work().resolve("unaligned.apk");
        Path aligned = game.work().resolve("aligned.apk");
        apk.write(unaligned);
        sdk.zipalign().run("-f", 4, unaligned, aligned);
        key.sign(sdk.apksigner(), aligned, game.output().resolve(game.name() + ".apk"));
    }

    /**
     * Converts the classes to dex. Nothing is shrunk or renamed, so reflection and stack traces work as they do on a
     * desktop.
     */
    private static List<Path> dex(MergedClasspath classpath, Sdk sdk, Path work) throws IOException, ShipException {
        Path jar = work.resolve("classes.jar");
        Path folder = Files.createDirectories(work.resolve("dex"));
        classpath.writeClasses(jar);
        try {
            sdk.d8().run("--release", "--min-api", LOWEST_API, "--output", folder, jar);
        } catch (ShipException e) {
            if (String.valueOf(e.getMessage()).contains("class file")) {
                throw new ShipException(e.getMessage() + "\nCompile for Java 17, or install newer build tools", e);
            }
            throw e;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** An archive of the compiled manifest, the title and the icon. */
    private static Path resources(Shipment game, String manifestText, Sdk sdk) throws IOException, ShipException {
        Path res = game.work().resolve("res");
        Path manifest = game.work().resolve("AndroidManifest.xml");
        Path compiled = game.work().resolve("compiled.zip");
        Path linked = game.work().resolve("resources.apk");
        Files.writeString(manifest, manifestText);
        Files.writeString(
                Files.createDirectories(res.resolve("values")).resolve("strings.xml"), ApkManifest.strings(game));
        LauncherIcon.write(game.icon(), res);
        sdk.aapt2().run("compile", "--no-crunch", "--dir", res, "-o", compiled);
        sdk.aapt2().run("link", "-I", sdk.framework(), "--manifest", manifest, "-o", linked, compiled);
        return linked;
    }
}
