/** Entities and 2D physics in one block of memory, with spawning, snapshots and saves. */
module dev.kiln.world {
    requires static org.jspecify;
    requires transitive dev.kiln.pack;

    exports dev.kiln.world;
    exports dev.kiln.world.math;
}
