package dev.kiln.android.internal.gl;

import static android.opengl.GLES32.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.pack.shader.GlResource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds {@link Gl} to {@code android.opengl}. */
final class Gles extends DirectCalls {
    private static final int VECTOR_WORDS = 4;

    private final int[] one = new int[1];

    // Uniforms go through arrays, because a typed view of their bytes would be a new object at each draw.
    private float[] floats = new float[0];
    private int[] integers = new int[0];

    @Override
    public int generate(ObjectType type) {
        one[0] = 0;
        switch (type) {
            case BUFFER -> glGenBuffers(1, one, 0);
            case TEXTURE -> glGenTextures(1, one, 0);
            case SAMPLER -> glGenSamplers(1, one, 0);
            case FRAMEBUFFER -> glGenFramebuffers(1, one, 0);
            case RENDERBUFFER -> glGenRenderbuffers(1, one, 0);
            case VERTEX_ARRAY -> glGenVertexArrays(1, one, 0);
        }
        return one[0];
    }

    @Override
    public void delete(ObjectType type, int name) {
        one[0] = name;
        switch (type) {
            case BUFFER -> glDeleteBuffers(1, one, 0);
            case TEXTURE -> glDeleteTextures(1, one, 0);
            case SAMPLER -> glDeleteSamplers(1, one, 0);
            case FRAMEBUFFER -> glDeleteFramebuffers(1, one, 0);
            case RENDERBUFFER -> glDeleteRenderbuffers(1, one, 0);
            case VERTEX_ARRAY -> glDeleteVertexArrays(1, one, 0);
        }
    }

    @Override
    public int getInteger(int name) {
        one[0] = 0;
        glGetIntegerv(name, one, 0);
        return one[0];
    }

    @Override
    public String getString(int name) {
        return Objects.requireNonNullElse(glGetString(name), "");
    }

    @Override
    public Set<String> extensions() {
        return new HashSet<>(Arrays.asList(getString(GL_EXTENSIONS).split(" ")));
    }

    @Override
    public void shaderSource(int shader, String source) {
        glShaderSource(shader, source);
    }

    @Override
    public @Nullable String compileFailure(int shader) {
        one[0] = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, one, 0);
        return one[0] != 0 ? null : glGetShaderInfoLog(shader).trim();
    }

    @Override
    public @Nullable String linkFailure(int program) {
        one[0] = 0;
        glGetProgramiv(program, GL_LINK_STATUS, one, 0);
        return one[0] != 0 ? null : glGetProgramInfoLog(program).trim();
    }

    @Override
    public void uniform4fv(int location, int vectors, ByteBuffer bytes) {
        int count = vectors * VECTOR_WORDS;
        if (floats.length < count) {
            floats = new float[count];
        }
        for (int at = 0; at < count; at++) {
            floats[at] = Float.intBitsToFloat(word(bytes, at));
        }
        glUniform4fv(location, vectors, floats, 0);
    }

    @Override
    public void uniform4uiv(int location, int vectors, ByteBuffer bytes) {
        int count = vectors * VECTOR_WORDS;
        if (integers.length < count) {
            integers = new int[count];
        }
        for (int at = 0; at < count; at++) {
            integers[at] = word(bytes, at);
        }
        glUniform4uiv(location, vectors, integers, 0);
    }

    /** Reads a word in native byte order, as the driver would, whatever the buffer's own order is. */
    private static int word(ByteBuffer bytes, int index) {
        int word = bytes.getInt(bytes.position() + index * Integer.BYTES);
        return bytes.order() == ByteOrder.nativeOrder() ? word : Integer.reverseBytes(word);
    }

    @Override
    public void uniform2i(int location, int x, int y) {
        glUniform2i(location, x, y);
    }

    /** Android's call takes no offset. A null buffer is an offset of 0, and the rows before the wanted one are skipped. */
    @Override
    public void texRowsFromBuffer(int target, int y, int width, int height, int format, int type, long offset) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, GlResource.STORAGE_TEXTURE_WIDTH);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, (int) (offset / STORAGE_ROW_BYTES));
        glTexSubImage2D(target, 0, 0, y, width, height, format, type, null);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }

    @Override
    public void readBufferData(int target, ByteBuffer into) {
        ByteBuffer mapped = (ByteBuffer) glMapBufferRange(target, 0, into.remaining(), GL_MAP_READ_BIT);
        if (mapped == null) {
            throw new GpuException("the driver cannot map a buffer of " + into.remaining() + " bytes");
        }
        into.duplicate().put(mapped);
        glUnmapBuffer(target);
    }

    @Override
    public void clearDepth(float depth) {
        glClearDepthf(depth);
    }

    @Override
    public void provokingVertex(int convention) {
        throw new UnsupportedOperationException("OpenGL ES has no choice of the provoking vertex");
    }

    @Override
    public void pushDebugGroup(String label) {
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, label);
    }

    @Override
    public void objectLabel(int identifier, int name, String label) {
        glObjectLabel(identifier, name, -1, label);
    }
}
