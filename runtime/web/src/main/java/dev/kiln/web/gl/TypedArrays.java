package dev.kiln.web.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * Typed arrays over direct buffers, from their position on. A view goes empty when the program's memory grows, so each
 * serves one call.
 */
final class TypedArrays {
    private TypedArrays() {}

    static JSObject bytes(ByteBuffer buffer, int size) {
        return slice(Uint8Array.fromJavaBuffer(buffer), buffer.position(), size);
    }

    /** Returns a view of the typed array that WebGL requires for the GL type {@code type}. */
    static @Nullable JSObject of(int type, @Nullable ByteBuffer buffer) {
        return buffer == null ? null : of(type, buffer, buffer.remaining());
    }

    static JSObject of(int type, ByteBuffer buffer, int size) {
        JSObject bytes = bytes(buffer, size);
        return switch (type) {
            case GL_FLOAT -> as("Float32Array", bytes);
            case GL_HALF_FLOAT, GL_UNSIGNED_SHORT -> as("Uint16Array", bytes);
            case GL_UNSIGNED_INT -> as("Uint32Array", bytes);
            default -> bytes;
        };
    }

    @JSBody(
            params = {"whole", "start", "size"},
            script = "return whole.subarray(start, start + size);")
    private static native JSObject slice(Uint8Array whole, int start, int size);

    /** A typed array must start at a multiple of its elements' size, so bytes that do not are copied. */
    @JSBody(
            params = {"kind", "bytes"},
            script = """
                    var View = globalThis[kind];
                    var size = View.BYTES_PER_ELEMENT;
                    var aligned = bytes.byteOffset % size === 0 ? bytes : bytes.slice();
                    return new View(aligned.buffer, aligned.byteOffset, Math.floor(aligned.length / size));
                    """)
    private static native JSObject as(String kind, JSObject bytes);
}
