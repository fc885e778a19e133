package dev.kiln.ship;

import java.io.IOException;
import java.util.function.Consumer;

/** Turns a compiled game and its packs into what the players of one platform get. */
public interface Packager {
    /**
     * Writes the game into {@link Shipment#output}. The same shipment gives the same bytes.
     *
     * @param log takes lines for the person who builds
     * @throws ShipException if the game, a setting or a missing tool is at fault
     */
    void write(Shipment game, Consumer<String> log) throws IOException, ShipException;
}
