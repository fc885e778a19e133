package dev.kiln.net.internal.wire;

import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** A snapshot on its way: its size, then its bytes in zlib's format. */
public final class SnapshotCompression {
    private SnapshotCompression() {}

    public static void write(BitWriter out, byte[] bytes) {
        var deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(bytes);
        deflater.finish();
        var deflated = new ByteArrayOutputStream();
        var chunk = new byte[8192];
        while (!deflater.finished()) {
            deflated.write(chunk, 0, deflater.deflate(chunk));
        }
        deflater.end();
        out.write(bytes.length, Integer.SIZE);
        out.bytes(deflated.toByteArray());
    }

    public static byte[] read(BitReader in) throws MalformedException {
        long size = in.read(Integer.SIZE);
        if (size > Protocol.LARGEST_SNAPSHOT) {
            throw new MalformedException("a snapshot claims " + size + " bytes");
        }
        byte[] deflated = in.bytes(Protocol.LARGEST_NOTICE);
        var bytes = new byte[(int) size];
        var inflater = new Inflater();
        try {
            inflater.setInput(deflated);
            for (int done = 0, count; done < bytes.length; done += count) {
                count = inflater.inflate(bytes, done, bytes.length - done);
                if (count == 0) {
                    throw new MalformedException("a snapshot ends too soon");
                }
            }
            return bytes;
        } catch (DataFormatException e) {
            throw new MalformedException("a snapshot does not inflate");
        } finally {
            inflater.end();
        }
    }
}
