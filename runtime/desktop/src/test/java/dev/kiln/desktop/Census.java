package dev.kiln.desktop;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import java.io.File;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.system.JNI;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** What a process on Linux holds after a collection, as one line of names and numbers. */
final class Census {
    static final String PREFIX = "census ";

    private Census() {}

    static String take(Device device, long allocated) {
        Map<String, Long> counts = new TreeMap<>();
        try {
            // Buffers are freed by another thread, once a collection has found them.
            for (int i = 0; i < 3; i++) {
                Thread.sleep(100);
                System.gc();
            }
            counts.put(
                    "heap",
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
            counts.put("native", residentBytes());
            counts.put("files", filesHeld());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
        for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
            counts.put(pool.getName(), pool.getCount());
        }
        counts.put("threads", (long) Thread.activeCount());
        counts.put("handles", device.count(Counter.HANDLES));
        counts.put("driver objects", device.count(Counter.DRIVER_OBJECTS));
        counts.put("allocated", allocated);
        return PREFIX + counts;
    }

    static Map<String, Long> parse(String line) {
        Map<String, Long> counts = new TreeMap<>();
        Arrays.stream(line.substring(line.indexOf('{') + 1, line.indexOf('}')).split(", "))
                .map(pair -> pair.split("="))
                .forEach(pair -> counts.put(pair[0], Long.valueOf(pair[1])));
        return counts;
    }

    /** Those that stay open. The JVM's threads and the reloader's each open one for a moment now and then. */
    private static long filesHeld() throws InterruptedException {
        long least = Long.MAX_VALUE;
        for (int look = 0; look < 20; look++) {
            least = Math.min(least, new File("/proc/self/fd").list().length);
            Thread.sleep(7);
        }
        return least;
    }

    /** All memory that is no file's, once malloc has given back what is free. The Java heap must be fixed and touched. */
    private static long residentBytes() throws IOException {
        long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
        JNI.invokePI(0L, DynamicLinkLoader.dlsym(libc, "malloc_trim"));
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("RssAnon") || line.startsWith("RssShmem"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                .sum();
    }
}
