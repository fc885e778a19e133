package dev.kiln.ship.build;

import static dev.kiln.pack.Target.GLES20;
import static dev.kiln.pack.Target.GLES30;

import dev.kiln.pack.Pack;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.settings.GameKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.ship.Folders;
import dev.kiln.ship.Icon;
import dev.kiln.ship.Orientation;
import dev.kiln.ship.Packager;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.Zip;
import dev.kiln.ship.android.AndroidPackager;
import dev.kiln.ship.desktop.DesktopArchive;
import dev.kiln.ship.desktop.DesktopPackager;
import dev.kiln.ship.desktop.RunnableJar;
import dev.kiln.ship.web.WebPackager;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ships a built game: describes it, has a packager write it, and only then replaces what was shipped before. */
public final class Shipper {
    private final GameBuild build;
    private final List<Path> packs;
    private final Project settings;
    private final Consumer<String> log;

    /** @param packs the main one first */
    public Shipper(BakeRequest request, GameBuild build, List<Path> packs, Consumer<String> log) throws ShipException {
        this.build = build;
        this.packs = packs;
        this.log = log;
        Diagnostics diagnostics = new Diagnostics();
        this.settings = request.settings(diagnostics);
        for (Diagnostic fault : diagnostics.list()) {
            if (fault.isError()) {
                throw new ShipException(fault.format(request.folder()));
            }
        }
    }

    /** Writes {@code ship/PLATFORM} in the build's folder, and beside it an archive where players get one. */
    public List<Path> ship(Platform platform) throws IOException, ShipException {
        Path work = workFolder(build.target(), platform);
        Shipment game = describe(work, platform.isDesktop());
        packagerOf(platform).write(game, log);

        String archiveName = game.name() + "-" + platform + (platform == Platform.LINUX_X64 ? ".tar.gz" : ".zip");
        Path archive = work.resolve(archiveName);
        if (platform.isDesktop()) {
            DesktopArchive.write(game, platform, archive);
        } else if (platform == Platform.WEB) {
            Zip.ofFolder(game.output(), archive);
        }

        Path folder = Folders.place(build.target(), "ship/" + platform);
        Folders.delete(folder);
        Files.move(game.output(), folder);
        return Files.exists(archive)
                ? List.of(
                        folder,
                        Files.move(archive, folder.resolveSibling(archiveName), StandardCopyOption.REPLACE_EXISTING))
                : List.of(folder);
    }

    /** Writes the game for a browser on this machine, apart from what is shipped. Returns the folder. */
    public Path site() throws IOException, ShipException {
        for (Path file : packs) {
            try (Pack pack = Pack.open(file)) {
                if (!pack.targets().isEmpty() && Collections.disjoint(pack.targets(), List.of(GLES30, GLES20))) {
                    throw new ShipException("shader.targets has nothing that web can use; add one of gles30, gles20");
                }
            }
        }
        Shipment game = describe(build.target().resolve("kiln/serve"), false);
        new WebPackager().write(game, log);
        return game.output();
    }

    /** Writes one jar that runs on every desktop that has Java. */
    public Path jar() throws IOException, ShipException {
        Shipment game = describe(build.target().resolve("kiln/jar"), true);
        Path jar = RunnableJar.write(game);
        return Files.move(jar, build.target().resolve(jar.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }

    static Path workFolder(Path target, Platform platform) {
        return target.resolve("kiln/ship/" + platform);
    }

    private Packager packagerOf(Platform platform) {
        return switch (platform) {
            case WEB -> new WebPackager();
            case ANDROID -> new AndroidPackager();
            default -> new DesktopPackager(platform, settings.get(GameKeys.MODULES));
        };
    }

    private Shipment describe(Path folder, boolean desktop) throws IOException, ShipException {
        Path inputs = Folders.empty(folder.resolve("inputs"));
        List<Path> classpath = new ArrayList<>(List.of(classesWithoutPacks(inputs.resolve("classes"))));
        build.libraries().forEach(library -> classpath.add(library.file()));

        EntryPoints entry = new EntryPoints(classpath, settings);
        Optional<String> main = desktop ? entry.main() : Optional.empty();
        Optional<String> setup = main.isPresent() ? Optional.empty() : Optional.of(entry.setup());

        Path output = Folders.empty(folder.resolve("output"));
        Files.writeString(output.resolve(Shipment.NOTICES), Licenses.of(build.libraries(), settings, log));
        return new Shipment(
                settings.get(GameKeys.NAME).orElse(build.artifact()),
                settings.get(GameKeys.TITLE).orElse(build.title().strip().replaceAll("\\s+", " ")),
                settings.get(GameKeys.ID).orElse(idLike(build.group() + "." + build.artifact())),
                settings.get(GameKeys.VERSION).orElse(build.version()),
                icon(inputs),
                Orientation.valueOf(settings.get(GameKeys.ORIENTATION).toUpperCase(Locale.ROOT)),
                setup,
                main,
                List.copyOf(classpath),
                packs,
                build.tools(),
                build.options(),
                settings.folder(),
                Folders.empty(folder.resolve("work")),
                output);
    }

    /**
     * Copies the compiled classes and resources. It leaves out the packs of the ordinary bake, and the files that a
     * watch has added.
     */
    private Path classesWithoutPacks(Path copy) throws IOException, ShipException {
        if (!Files.isDirectory(build.classes())) {
            throw new ShipException("the game has not been compiled; put the phase first, as in mvn package kiln:ship");
        }
        List<Path> packNames = packs.stream().map(Path::getFileName).toList();
        Files.createDirectories(copy);
        for (Path file : Folders.files(build.classes())) {
            String name = String.valueOf(file.getFileName());
            if (!packNames.contains(file.getFileName()) && !name.endsWith(".kpak.live") && !name.startsWith(".kiln-")) {
                Files.copy(file, Folders.place(copy, Folders.nameOf(build.classes(), file)));
            }
        }
        return copy;
    }

    private Path icon(Path inputs) throws IOException, ShipException {
        Optional<Path> own = settings.get(GameKeys.ICON).map(settings.folder()::resolve);
        if (own.isPresent()) {
            Icon.read(own.get());
            return own.get();
        }
        try (InputStream usual = Objects.requireNonNull(Shipper.class.getResourceAsStream("icon.png"))) {
            return Files.write(inputs.resolve("icon.png"), usual.readAllBytes());
        }
    }

    /** Turns text into a valid id. {@code com.my-studio.2048} gives {@code com.my_studio.g2048}. */
    private static String idLike(String text) {
        return Stream.of(text.split("\\.+"))
                .map(word -> word.replaceAll("\\W", "_").replaceFirst("^(?![A-Za-z])", "g"))
                .collect(Collectors.joining("."));
    }
}
