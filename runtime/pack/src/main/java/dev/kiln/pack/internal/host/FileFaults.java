package dev.kiln.pack.internal.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;

/** Puts I/O failures into words. The JDK's own message is often just the path. */
public final class FileFaults {
    private FileFaults() {}

    /** Why an operation failed, as a phrase to follow a colon. */
    public static String cause(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (fault instanceof AccessDeniedException) {
            return "permission denied";
        } else if (fault instanceof DirectoryNotEmptyException) {
            return "a folder is in the way";
        } else if (fault instanceof FileAlreadyExistsException || fault instanceof NotDirectoryException) {
            return ((FileSystemException) fault).getFile() + " is a file where a folder is needed";
        }
        String reason = fault instanceof FileSystemException system ? system.getReason() : fault.getMessage();
        if (reason == null || reason.isEmpty()) {
            return fault.getClass().getSimpleName();
        }
        return reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
    }
}
