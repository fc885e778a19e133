package dev.kiln.ship.fork;

import dev.kiln.pipeline.BakeRequest;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.build.GameBuild;
import dev.kiln.ship.build.Library;
import dev.kiln.ship.build.PlatformBake;
import dev.kiln.ship.build.Shipper;
import dev.kiln.ship.fork.Message.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The part of a request that describes the game's build, for the goals that package it. */
final class Shipping {
    private final Map<Type, String> project = new EnumMap<>(Type.class);
    private final List<Library> libraries = new ArrayList<>();
    private final List<Path> tools = new ArrayList<>();
    private final List<Path> packs = new ArrayList<>();
    private final Map<String, String> options = new TreeMap<>();

    /** Returns whether the message belongs to this part. */
    boolean configure(Message message) {
        switch (message.type()) {
            case GROUP, ARTIFACT, TITLE, VERSION, TARGET, CLASSES -> project.put(message.type(), message.text());
            case LIBRARY -> libraries.add(new Library(message.key(), Path.of(message.value())));
            case TOOL -> tools.add(Path.of(message.text()));
            case PACK -> packs.add(Path.of(message.text()));
            case OPTION -> options.put(message.key(), message.value());
            default -> {
                return false;
            }
        }
        return true;
    }

    List<Path> packs() {
        return packs;
    }

    PlatformBake bakeFor(Platform platform, BakeRequest request) throws ShipException {
        return new PlatformBake(request, platform, Path.of(get(Type.TARGET)), libraries);
    }

    Shipper shipper(BakeRequest request, List<Path> baked, Consumer<String> log) throws ShipException {
        GameBuild build = new GameBuild(
                get(Type.GROUP),
                get(Type.ARTIFACT),
                get(Type.TITLE),
                get(Type.VERSION),
                Path.of(get(Type.TARGET)),
                Path.of(get(Type.CLASSES)),
                libraries,
                tools,
                options);
        return new Shipper(request, build, baked, log);
    }

    private String get(Type type) {
        return Objects.requireNonNull(project.get(type), type.name());
    }
}
