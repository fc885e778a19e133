package dev.kiln.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import java.net.URL;
import java.nio.ByteBuffer;

/** Opens the pack that a libGDX file handle leads to, looking where the handle itself would. */
final class PackHandles {
    private PackHandles() {}

    static Pack open(FileHandle handle) {
        FileType type = handle.type();
        if (type != FileType.Classpath && handle.file().isFile()) {
            return Pack.open(handle.file().toPath());
        }
        if (type == FileType.Classpath || type == FileType.Internal) {
            URL resource = FileHandle.class.getResource("/" + handle.path());
            if (resource != null) {
                return Pack.open(resource);
            }
        }
        if (!handle.exists() || handle.isDirectory()) {
            throw new PackException(
                    handle.path(), "there is no such file among the " + type + " files; check the path, or bake it");
        }
        return Pack.of(handle.path(), asset(handle));
    }

    /** An asset of an APK can be mapped only if it is not compressed, and nothing but the attempt says so. */
    private static ByteBuffer asset(FileHandle handle) {
        try {
            return handle.map();
        } catch (GdxRuntimeException compressed) {
            return ByteBuffer.wrap(handle.readBytes());
        }
    }
}
