package dev.kiln.pipeline.engine.scan;

import dev.kiln.pack.internal.host.Unpacked;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** The sources that ship inside the tool. They are unpacked, so that they can be read as any other. */
final class BuiltinFiles {
    private BuiltinFiles() {}

    static Path unpack(String name) throws IOException {
        URL resource = BuiltinFiles.class.getResource("/dev/kiln/pipeline/builtin/" + name);
        if (resource == null) {
            throw new FileNotFoundException("this build of Kiln lacks it");
        }
        byte[] bytes;
        try (InputStream stream = resource.openStream()) {
            bytes = stream.readAllBytes();
        }
        CRC32 version = new CRC32();
        version.update(bytes);
        Path file =
                Unpacked.folder("builtin", Long.toHexString(version.getValue())).resolve(name);
        if (!Unpacked.isIntact(resource, file)) {
            Unpacked.copy(resource, file);
        }
        return file;
    }
}
