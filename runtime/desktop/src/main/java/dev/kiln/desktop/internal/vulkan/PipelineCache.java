package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.pack.internal.host.Host;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/**
 * Keeps compiled pipelines between runs, in a file for each GPU and driver. Drivers trust these bytes, so the file
 * starts with their CRC-32 and is replaced by rename. A cache that cannot be read or written costs only time.
 */
final class PipelineCache {
    /** Hot reload adds to the cache without end, so a file over this size is discarded. */
    private static final int MOST_BYTES = 64 << 20;

    final long handle;

    private final Gpu gpu;
    private final Path file;
    private final ByteBuffer loaded;

    PipelineCache(Gpu gpu, @Nullable Path folder) {
        this.gpu = gpu;
        VkPhysicalDeviceProperties properties = gpu.adapter.properties;
        byte[] uuid = new byte[VK_UUID_SIZE];
        properties.pipelineCacheUUID().get(uuid);
        HexFormat hex = HexFormat.of();
        String name = String.join(
                "-",
                hex.toHexDigits(properties.vendorID()),
                hex.toHexDigits(properties.deviceID()),
                hex.toHexDigits(properties.driverVersion()),
                hex.formatHex(uuid));
        file = (folder == null ? Host.current().kilnCache().resolve("pipelines") : folder).resolve(name + ".vkcache");
        loaded = load(file);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPipelineCacheCreateInfo info = VkPipelineCacheCreateInfo.calloc(stack)
                    .sType$Default()
                    .pInitialData(loaded.hasRemaining() ? loaded : null);
            handle = gpu.create(VK10::vkCreatePipelineCache, info, "make a pipeline cache");
        }
    }

    /** Returns the driver's bytes from the file, or an empty buffer if the file is missing, too large or damaged. */
    private static ByteBuffer load(Path file) {
        try {
            long size = Files.size(file);
            if (size > Long.BYTES && size <= MOST_BYTES) {
                ByteBuffer stored = ByteBuffer.wrap(Files.readAllBytes(file));
                if (stored.remaining() > Long.BYTES && stored.getLong() == checksum(stored)) {
                    return ByteBuffer.allocateDirect(stored.remaining())
                            .put(stored)
                            .flip();
                }
            }
            return ByteBuffer.allocate(0);
        } catch (IOException absent) {
            return ByteBuffer.allocate(0);
        }
    }

    private static long checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes.duplicate());
        return crc.getValue();
    }

    /** Saves the cache if it has changed, and destroys it. */
    void close() {
        PointerBuffer size = PointerBuffer.allocateDirect(1);
        if (!gpu.isLost() && vkGetPipelineCacheData(gpu.device, handle, size, null) == VK_SUCCESS) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(Math.toIntExact(size.get(0)));
            if (vkGetPipelineCacheData(gpu.device, handle, size, bytes) == VK_SUCCESS
                    && !bytes.limit((int) size.get(0)).equals(loaded)) {
                save(bytes);
            }
        }
        gpu.destroy(VK10::vkDestroyPipelineCache, handle);
    }

    private void save(ByteBuffer bytes) {
        byte[] stored = ByteBuffer.allocate(Long.BYTES + bytes.remaining())
                .putLong(checksum(bytes))
                .put(bytes)
                .array();
        Path partial = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid());
        try {
            Files.createDirectories(file.getParent());
            Files.write(partial, stored);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            partial.toFile().delete();
        }
    }
}
