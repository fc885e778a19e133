package dev.kiln.lwjgl;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.internal.host.Host;
import dev.kiln.pack.internal.host.Unpacked;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Unpacks LWJGL's native libraries in place of LWJGL's own loader. That loader writes them in place, so two JVMs that
 * first start together die with SIGBUS. It also inflates and compares each library at every start.
 *
 * <p>This class is LWJGL's "bundled library path mapper". When asked where a library lies on the classpath, it unpacks
 * the library to a temporary file and renames that, unless an intact copy is there. It then answers with a name that is
 * found only on {@link #libraryPath}.
 */
final class NativeLibraries implements UnaryOperator<String> {
    private final ClassLoader loader;
    private final Path folder;

    private NativeLibraries(ClassLoader loader, Path folder) {
        this.loader = loader;
        this.folder = folder;
    }

    /** The libraries that {@code loader} holds; empty if it has none for this machine or there is nowhere to put them. */
    static Optional<NativeLibraries> of(ClassLoader loader) {
        URL checksum =
                loader.getResource("META-INF/" + platform() + "org/lwjgl/" + System.mapLibraryName("lwjgl") + ".sha1");
        if (checksum == null) {
            return Optional.empty();
        }
        try (InputStream stream = checksum.openStream()) {
            String release = new String(stream.readNBytes(16), US_ASCII);
            return Optional.of(new NativeLibraries(loader, Unpacked.folder("natives", release)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The value for LWJGL's library path, given its present one, which may be empty. */
    String libraryPath(String present) {
        return present.isEmpty() ? folder.toString() : present + File.pathSeparator + folder;
    }

    /** @param library such as {@code org/lwjgl/shaderc/libshaderc.so} */
    @Override
    public String apply(String library) {
        String name = library.substring(library.lastIndexOf('/') + 1);
        return unpack(platform() + library, folder.resolve(name)) ? name : platform() + library;
    }

    /**
     * Unpacks a library, and returns whether that worked. If not, LWJGL tries its own loader, whose error names the
     * library.
     */
    private boolean unpack(String library, Path file) {
        URL resource = loader.getResource(library);
        if (resource == null) {
            return false;
        }
        try {
            if (!Unpacked.isIntact(resource, file)) {
                Unpacked.copy(resource, file);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static String platform() {
        String system =
                switch (Host.current()) {
                    case LINUX -> "linux";
                    case WINDOWS -> "windows";
                    case MACOS -> "macos";
                };
        return system + (System.getProperty("os.arch", "").equals("aarch64") ? "/arm64/" : "/x64/");
    }
}
