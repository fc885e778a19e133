package dev.kiln.world;

import dev.kiln.world.internal.block.BlockBytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The byte form of a snapshot, little-endian. It has no version, since the fingerprint covers the block's layout.
 *
 * <pre>
 * 0 "KSNP"   4 fingerprint (long)   12 the block, as {@link BlockBytes} writes it   then the CRC-32 of all before
 * </pre>
 */
final class SnapshotBytes {
    private static final int SIGNATURE = 0x504E534B;
    private static final int FRAME_BYTES = 16;

    private SnapshotBytes() {}

    static byte[] write(WorldState state) {
        var bytes = new byte[FRAME_BYTES + BlockBytes.size(state.block)];
        ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(SIGNATURE).putLong(fingerprint(state));
        BlockBytes.write(state.block, out);
        out.putInt(checksum(bytes));
        return bytes;
    }

    static Snapshot read(Schema schema, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < FRAME_BYTES || in.getInt() != SIGNATURE) {
            throw new IllegalArgumentException("the bytes are no snapshot; pass what Snapshot.toBytes gave");
        }
        int end = bytes.length - Integer.BYTES;
        if (in.getInt(end) != checksum(bytes)) {
            throw new IllegalArgumentException("the snapshot is damaged: its checksum is wrong");
        }
        var state = new WorldState(schema);
        if (in.getLong() != fingerprint(state)) {
            throw new IllegalArgumentException("the snapshot is of a world with other kinds or fields, or of another"
                    + " version of Kiln; between versions, go through save and load");
        }
        try {
            in.limit(end);
            BlockBytes.read(in, state.block);
            StateCheck.run(state);
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("the snapshot is damaged: " + fault.getMessage(), fault);
        }
        var snapshot = new Snapshot();
        snapshot.words = state.block.words();
        snapshot.used = state.block.used();
        snapshot.hash = state.block.hashOfCopies();
        snapshot.schema = schema;
        return snapshot;
    }

    /** FNV-1a over the declarations. */
    static long fingerprint(WorldState state) {
        var text = new StringBuilder(BlockBytes.layout(state.block));
        for (Component component : state.schema.components) {
            component.fields().forEach(field -> text.append('\n').append(field.declaration()));
        }
        for (EntityKind kind : state.schema.kinds) {
            text.append('\n').append(kind).append(Arrays.toString(kind.shape.words));
            for (Component component : kind.components()) {
                text.append(kind.startsWith(component) ? '+' : '?').append(component);
                text.append(Arrays.toString(kind.row(component)));
            }
        }
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }

    private static int checksum(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
