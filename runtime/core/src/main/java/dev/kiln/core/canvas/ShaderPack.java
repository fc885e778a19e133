package dev.kiln.core.canvas;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.portable.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** The pack of the canvas's own shaders, which the build bakes into this package. */
final class ShaderPack {
    private static final String PACK = "canvas.kpak";

    private ShaderPack() {}

    /** Reads the pack into memory. It has only a few kilobytes, so that is quicker than unpacking it to be mapped. */
    static Pack read() {
        try (InputStream stream = ShaderPack.class.getResourceAsStream(PACK)) {
            if (stream == null) {
                throw new PackException(
                        PACK, "it is missing from kiln-core; keep resources when you repackage the jar");
            }
            return Pack.of(PACK, ByteBuffer.wrap(Streams.read(stream, Integer.MAX_VALUE)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
