package dev.kiln.pipeline.engine.files;

import dev.kiln.lwjgl.Natives;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.Kernel32;

/**
 * Asks Windows when a file last changed. NTFS keeps that time as Unix does, and updates it even when a program sets the
 * modification time back, but the JDK has no way to read it.
 */
final class ChangeTime {
    private static final int FILE_READ_ATTRIBUTES = 0x80;
    private static final int SHARE_ALL = 7;
    private static final int OPEN_EXISTING = 3;
    private static final int FILE_FLAG_BACKUP_SEMANTICS = 0x02000000;
    private static final long INVALID_HANDLE = -1;

    private static final int FILE_BASIC_INFO = 0;
    private static final int INFO_SIZE = 40;
    private static final int INFO_CHANGE_TIME = 24;

    /** Windows counts in steps of 100 ns from 1601. */
    private static final long NANOS_PER_STEP = 100;

    private static final long STEPS_TO_1970 = 116_444_736_000_000_000L;

    private static final long CREATE_FILE = function("CreateFileW");
    private static final long GET_INFORMATION = function("GetFileInformationByHandleEx");
    private static final long CLOSE_HANDLE = function("CloseHandle");

    private ChangeTime() {}

    /** Nanoseconds since 1970, or 0 where the file system keeps no such time, as FAT does not. */
    static long of(Path path) {
        ByteBuffer name =
                MemoryUtil.memUTF16(extended(path.toAbsolutePath().normalize().toString()));
        // 64-bit Windows passes every argument in 8 bytes, so any of LWJGL's calls with seven arguments fits
        // CreateFileW.
        long handle = JNI.invokePPPPPPP(
                MemoryUtil.memAddress(name),
                FILE_READ_ATTRIBUTES,
                SHARE_ALL,
                MemoryUtil.NULL,
                OPEN_EXISTING,
                (long) FILE_FLAG_BACKUP_SEMANTICS,
                MemoryUtil.NULL,
                CREATE_FILE);
        MemoryUtil.memFree(name);
        if (handle == INVALID_HANDLE) {
            return 0;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer info = stack.calloc(Long.BYTES, INFO_SIZE);
            JNI.callPPI(handle, FILE_BASIC_INFO, MemoryUtil.memAddress(info), INFO_SIZE, GET_INFORMATION);
            long steps = info.getLong(INFO_CHANGE_TIME);
            return steps <= STEPS_TO_1970 ? 0 : (steps - STEPS_TO_1970) * NANOS_PER_STEP;
        } finally {
            JNI.callPI(handle, CLOSE_HANDLE);
        }
    }

    /** The form of a path that may be longer than 260 characters. */
    private static String extended(String path) {
        return path.startsWith("\\\\") ? "\\\\?\\UNC" + path.substring(1) : "\\\\?\\" + path;
    }

    private static long function(String name) {
        Natives.prepare();
        return Kernel32.getLibrary().getFunctionAddress(name);
    }
}
