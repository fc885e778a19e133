package dev.kiln.pipeline.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Text and lists in the tool's private files and pipes. No count is believed before its elements have arrived. */
public final class Wire {
    private Wire() {}

    /** Writes one element of a list. */
    @FunctionalInterface
    public interface Writer<T> {
        void write(T element) throws IOException;
    }

    /** Reads one element of a list. */
    @FunctionalInterface
    public interface Reader<T> {
        T read() throws IOException;
    }

    public static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static String readText(DataInputStream in) throws IOException {
        int length = in.readInt();
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return new String(bytes, UTF_8);
    }

    public static <T> void writeList(DataOutputStream out, Collection<T> list, Writer<T> element) throws IOException {
        out.writeInt(list.size());
        for (T each : list) {
            element.write(each);
        }
    }

    public static <T> List<T> readList(DataInputStream in, Reader<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(element.read());
        }
        return List.copyOf(list);
    }
}
