package dev.kiln.core.internal.gl.binding;

import dev.kiln.pack.Target;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The version of OpenGL or of OpenGL ES that a backend needs. */
public record GlVersion(int major, int minor) {
    public static GlVersion of(Target backend) {
        return switch (backend) {
            case GL43 -> new GlVersion(4, 3);
            case GL33 -> new GlVersion(3, 3);
            case GLES32 -> new GlVersion(3, 2);
            case GLES30 -> new GlVersion(3, 0);
            case GLES20 -> new GlVersion(2, 0);
            case VULKAN -> throw new IllegalArgumentException("vulkan is no version of GL");
        };
    }

    /** Whether a context whose {@code GL_VERSION} is {@code reported} has this version or a later one. */
    public boolean isMetBy(String reported) {
        Matcher number = Pattern.compile("(\\d)\\.(\\d)").matcher(reported);
        return number.find() && Integer.parseInt(number.group(1) + number.group(2)) >= 10 * major + minor;
    }
}
