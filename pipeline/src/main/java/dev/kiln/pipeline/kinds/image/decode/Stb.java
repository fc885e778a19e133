package dev.kiln.pipeline.kinds.image.decode;

import static org.lwjgl.stb.STBImage.*;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/** Decodes with stb_image. It reads a file that is cut off as zeros, so callers first check that the file is whole. */
public final class Stb {
    private Stb() {}

    /** @param size what the caller read from the header */
    public static RgbaImage decode(String format, byte[] file, Size size) {
        RgbaImage image = new RgbaImage(
                size); // Allocate this first, so that no native memory is taken for an image that the heap cannot hold.
        try (NativeBytes source = NativeBytes.copyOf(file);
                MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.mallocInt(1);
            IntBuffer height = stack.mallocInt(1);
            ByteBuffer rgba = stbi_load_from_memory(source.buffer(), width, height, stack.mallocInt(1), STBI_rgb_alpha);
            if (rgba == null) {
                throw ByteReader.damaged(format, String.valueOf(stbi_failure_reason()));
            }
            try {
                if (width.get(0) != size.width() || height.get(0) != size.height()) {
                    throw ByteReader.damaged(format, "it states two different sizes");
                }
                rgba.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(image.pixels());
                return image;
            } finally {
                stbi_image_free(rgba);
            }
        }
    }
}
