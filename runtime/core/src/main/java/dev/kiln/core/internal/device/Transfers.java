package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;
import static dev.kiln.core.internal.device.DescriptorRules.require;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.internal.device.LiveResources.LiveBuffer;
import dev.kiln.core.internal.device.LiveResources.Pixels;
import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes, updates and reads the contents of buffers and images. */
final class Transfers {
    private final ResourceRegistry registry;
    private final CommandRecorder recorder;
    private final DescriptorRules rules;
    private ByteBuffer scratch = ByteBuffer.allocateDirect(0);

    Transfers(ResourceRegistry registry, CommandRecorder recorder, DescriptorRules rules) {
        this.registry = registry;
        this.recorder = recorder;
        this.rules = rules;
    }

    void write(Buffer handle, ByteBuffer bytes) {
        recorder.requireFrame("write");
        LiveBuffer buffer = registry.buffers.get(handle);
        if (!buffer.stream) {
            throw new MisuseException(WRONG_USAGE, buffer.name + " is no stream; change it with update");
        } else if (buffer.usage == BufferUsage.STORAGE) {
            rules.within(Limit.STORAGE_BUFFER_BYTES, bytes.remaining(), buffer.name);
        }
        buffer.peer.write(direct(bytes));
        registry.keepReachable(bytes);
        buffer.size = bytes.remaining();
        buffer.written = recorder.frame();
        recorder.streamedBytes += buffer.size;
        recorder.resourcesChanged();
    }

    void update(Buffer handle, int offset, ByteBuffer bytes) {
        recorder.requireNoPass("update");
        LiveBuffer buffer = registry.buffers.get(handle);
        if (buffer.stream) {
            throw new MisuseException(WRONG_USAGE, buffer.name + " is a stream; fill it with write");
        } else if (!isInside(offset, bytes.remaining(), buffer.size)) {
            throw new MisuseException(
                    OUT_OF_RANGE,
                    bytes.remaining() + " bytes at offset " + offset + " of " + buffer.name + ", which has "
                            + buffer.size);
        } else if (bytes.hasRemaining()) {
            buffer.peer.update(offset, direct(bytes));
            registry.keepReachable(bytes);
            recorder.invalidatePipeline();
        }
    }

    void update(Image handle, int level, int layer, int x, int y, int width, int height, ByteBuffer bytes) {
        recorder.requireNoPass("update");
        Pixels image = registry.images.get(handle).pixels;
        ImageDesc desc = image.desc();
        if (desc.format().isCompressed() || desc.format() == PixelFormat.DEPTH) {
            throw new MisuseException(
                    WRONG_USAGE, image.name() + " is " + desc.format() + " and cannot be updated; replace it");
        } else if (!isInside(level, 1, desc.levels()) || !isInside(layer, 1, desc.layers(level))) {
            throw new MisuseException(OUT_OF_RANGE, image.name() + " has no level " + level + " of layer " + layer);
        } else if (!isInside(x, width, desc.width(level)) || !isInside(y, height, desc.height(level))) {
            throw new MisuseException(
                    OUT_OF_RANGE,
                    width + " x " + height + " pixels at " + x + ", " + y + " of " + image.name() + ", which is "
                            + desc.width(level) + " x " + desc.height(level));
        } else if (bytes.remaining() != desc.format().size(width, height)) {
            throw new MisuseException(
                    WRONG_DATA_SIZE,
                    width + " x " + height + " pixels of " + desc.format() + " take "
                            + desc.format().size(width, height) + " bytes, not " + bytes.remaining());
        } else if (bytes.hasRemaining()) {
            image.peer().update(level, layer, x, y, width, height, direct(bytes));
            registry.keepReachable(bytes);
            recorder.invalidatePipeline();
        }
    }

    ByteBuffer read(Image handle) {
        recorder.requireNoPass("read");
        Pixels image = registry.images.get(handle).pixels;
        ImageDesc desc = image.desc();
        require(
                desc.isRenderable() || desc.isStorage(),
                WRONG_USAGE,
                image.name() + " is neither renderable nor storage");
        require(
                desc.format() != PixelFormat.DEPTH,
                UNSUPPORTED,
                "depth cannot be read back; sample " + image.name() + " in a shader");
        ByteBuffer pixels = result(desc.format().size(desc.width(), desc.height()), image.name());
        image.peer().read(pixels);
        return pixels;
    }

    ByteBuffer read(Buffer handle) {
        recorder.requireNoPass("read");
        LiveBuffer buffer = registry.buffers.get(handle);
        rules.need(Feature.COMPUTE, "reading a buffer");
        require(
                buffer.usage == BufferUsage.STORAGE && !buffer.stream,
                WRONG_USAGE,
                buffer.name + " is no lasting storage buffer");
        ByteBuffer bytes = result(buffer.size, buffer.name);
        buffer.peer.read(bytes);
        return bytes;
    }

    private ByteBuffer result(long size, String name) {
        require(size <= Integer.MAX_VALUE, OVER_LIMIT, name + " is too large for one ByteBuffer");
        recorder.invalidatePipeline();
        return ByteBuffer.allocateDirect((int) size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static boolean isInside(int start, int length, int size) {
        return start >= 0 && length >= 0 && start <= size - length;
    }

    /**
     * Returns the bytes in a direct buffer, copying them if need be. A driver that is handed a heap buffer would read
     * address 0.
     */
    private ByteBuffer direct(ByteBuffer bytes) {
        if (bytes.isDirect()) {
            return bytes;
        }
        int size = bytes.remaining();
        if (scratch.capacity() < size) {
            scratch = ByteBuffer.allocateDirect(Math.max(size, 2 * scratch.capacity()));
        }
        Buffers.copy(bytes, bytes.position(), scratch.limit(size), 0, size);
        return scratch;
    }
}
