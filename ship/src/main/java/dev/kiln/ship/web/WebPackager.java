package dev.kiln.ship.web;

import dev.kiln.ship.Packager;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes a folder that any plain file server can serve, at any path. */
public final class WebPackager implements Packager {
    /** A program's memory ends at 2 GiB, and a pack lies in it whole. */
    private static final long LARGEST_PACK = 1L << 30;

    private static final String DEBUG = "debug";

    @Override
    public void write(Shipment game, Consumer<String> log) throws IOException, ShipException {
        boolean debug = isDebug(game);
        for (Path pack : game.packs()) {
            if (Files.size(pack) > LARGEST_PACK) {
                throw new ShipException(String.format(
                        Locale.ROOT,
                        "%s has %,d bytes, and a pack in a browser may have at most 1 GiB (%,d); split it with pack.name",
                        pack.getFileName(),
                        Files.size(pack),
                        LARGEST_PACK));
            }
        }
        String setupClass = game.setupClass()
                .orElseThrow(() -> new ShipException(
                        "a browser starts a game through its Setup class, and this game has none; add one"));
        try (CompilerClasspath classpath = new CompilerClasspath(game.classpath(), game.tools())) {
            log.accept("compiling " + setupClass + " to WebAssembly");
            Path wasm = new WasmCompiler(classpath, debug).compile(setupClass, game.work());
            SiteFile code = SiteFile.deflate(wasm, game.output());
            List<SiteFile> packs = new ArrayList<>();
            for (Path pack : game.packs()) {
                packs.add(SiteFile.deflate(pack, game.output()));
            }
            SiteFile icon = SiteFile.copy(game.icon(), "icon.png", game.output());
            Path index = game.output().resolve("index.html");
            Files.writeString(index, new IndexPage(classpath).render(game, icon, code, packs));
            long first = Files.size(index)
                    + icon.size()
                    + code.size()
                    + (packs.isEmpty() ? 0 : packs.get(0).size());
            log.accept("a player downloads " + first / 1000 + " kB to start, of which " + code.size() / 1000
                    + " kB is code");
        }
    }

    private static boolean isDebug(Shipment game) throws ShipException {
        for (String option : game.options().keySet()) {
            if (!option.equals(DEBUG)) {
                throw new ShipException("kiln.web." + option + " is no option; the web has only kiln.web." + DEBUG);
            }
        }
        String value = game.options().getOrDefault(DEBUG, "false");
        if (!value.equals("true") && !value.equals("false")) {
            throw new ShipException("kiln.web." + DEBUG + " is '" + value + "'; give true or false");
        }
        return value.equals("true");
    }
}
