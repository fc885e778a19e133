package dev.kiln.net.internal.rollback;

import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.BitWriter;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.MatchFormat;
import dev.kiln.net.internal.wire.SnapshotCompression;
import dev.kiln.world.Snapshot;
import dev.kiln.world.World;

/**
 * All that it takes to go on from between two steps.
 *
 * @param steps how many have run
 * @param hash the running hash after them
 * @param inputs has the last of them, since a step sees what went down and who joined
 */
public record Checkpoint(int steps, int hash, InputLog inputs, Snapshot snapshot) {
    public byte[] encode(MatchFormat format) {
        var out = new BitWriter();
        out.write(steps, Integer.SIZE);
        out.write(hash, Integer.SIZE);
        format.codec().writeStep(out, inputs, steps - 1, true);
        SnapshotCompression.write(out, snapshot.toBytes());
        return out.toArray();
    }

    public static Checkpoint decode(byte[] bytes, MatchFormat format, World world) throws MalformedException {
        var in = new BitReader(bytes);
        int steps = in.step();
        int hash = in.readInt(Integer.SIZE);
        var inputs = new InputLog(format.players());
        format.codec().readStep(in, inputs, steps - 1, true);
        try {
            return new Checkpoint(steps, hash, inputs, world.readSnapshot(SnapshotCompression.read(in)));
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
    }
}
