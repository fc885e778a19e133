package dev.kiln.world;

import static dev.kiln.world.Scenes.*;

import dev.kiln.testing.fuzz.Subject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** The bytes of snapshots. One that is read gives a world that runs, and whose own bytes are read. */
public final class SnapshotFuzzing implements Subject {
    private static final List<EntityKind> KINDS = List.of(WALL, SaveTest.DOG, CRATE, HERO, ZONE);

    @Override
    public Map<String, byte[]> samples(Path folder) {
        World world = new World(1, KINDS);
        floor(world);
        box(world, ZONE, 0, -1, 1, 1);
        world.spawn(HERO, 1, -0.6f);
        world.spawn(SaveTest.DOG);
        long crate = world.spawn(CRATE, 0, -0.5f);
        world.destroy(world.spawn(CRATE, 5, -0.5f));
        run(world, 10);
        byte[] whole = world.snapshot().toBytes();
        world.destroy(crate);
        return Map.of("bodies", whole, "dead rows", world.snapshot().toBytes());
    }

    @Override
    public byte[] mend(String name, byte[] bytes) {
        int end = bytes.length - Integer.BYTES;
        if (end >= 0) {
            var crc = new CRC32();
            crc.update(bytes, 0, end);
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(end, (int) crc.getValue());
        }
        return bytes;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        World world = new World(1, KINDS);
        Snapshot read;
        try {
            read = world.readSnapshot(bytes);
        } catch (IllegalArgumentException refusal) {
            return false;
        }
        world.restore(read);
        world.spawn(CRATE, 0, -2);
        run(world, 3);
        world.readSnapshot(world.snapshot().toBytes()).difference(read);
        return true;
    }
}
