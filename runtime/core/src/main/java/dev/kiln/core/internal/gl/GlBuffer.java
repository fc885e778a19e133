package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import dev.kiln.pack.shader.GlResource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A GL buffer object. If a shader reads it as a storage buffer that was lowered to a texture, it also has that texture,
 * which is refilled on the GPU whenever the buffer has changed. So shaders of both forms can share it, and the texture
 * shows what a compute shader wrote.
 */
final class GlBuffer implements Backend.GpuBuffer {
    private static final int TEXEL_BYTES = 16;
    private static final int SMALLEST_STREAM = 256;

    final int name;

    private final GlState state;
    private final Gl gl;
    private final int target;

    /** On ES 3, a copy of an index buffer's contents for {@link FlatIndices} to read. */
    private final @Nullable HostBuffer copy;

    private int size;
    private int texture;
    private int textureRows;
    private boolean textureCurrent;

    GlBuffer(GlState state, BufferDesc desc) {
        this.state = state;
        gl = state.gl;
        target = desc.usage() == BufferUsage.INDEX ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
        boolean es3 = state.driver.backend.isEs() && !state.driver.es2;
        copy = es3 && desc.usage() == BufferUsage.INDEX ? new HostBuffer(desc) : null;
        size = desc.size();
        name = state.generate(ObjectType.BUFFER);
        select();
        state.label(GL_BUFFER, name, desc.label());
        if (!desc.isStream()) {
            ByteBuffer data = desc.data();
            gl.bufferData(target, padded(size), null, data == null ? GL_DYNAMIC_DRAW : GL_STATIC_DRAW);
            state.checkMade("a buffer of " + size + " bytes", this::release);
            if (data != null) {
                gl.bufferSubData(target, 0, size, data);
            }
            for (long done = 0; data == null && !state.driver.webGl && done < size; done += GlState.ZERO_BYTES) {
                gl.bufferSubData(target, done, Math.min(GlState.ZERO_BYTES, size - done), state.zeros());
            }
        }
    }

    /** Rounds a size up to whole vectors, which is how uniform blocks and data textures are read. */
    static long padded(int size) {
        return (long) size + TEXEL_BYTES - 1 & -TEXEL_BYTES;
    }

    private void select() {
        if (target == GL_ARRAY_BUFFER) {
            state.bindArrayBuffer(name);
        } else {
            state.bindIndexBuffer(name);
            state.invalidateBindings();
        }
    }

    /** Orphans the old store, so the GPU is not waited for. Sizes are rounded up to help the driver recycle stores. */
    @Override
    public void write(ByteBuffer bytes) {
        size = bytes.remaining();
        select();
        gl.bufferData(
                target,
                Math.max(SMALLEST_STREAM, Long.highestOneBit(2L * Math.max(size, 1) - 1)),
                null,
                GL_STREAM_DRAW);
        gl.bufferSubData(target, 0, size, bytes);
        textureCurrent = false;
        if (copy != null) {
            copy.write(bytes);
        }
    }

    @Override
    public void update(int offset, ByteBuffer bytes) {
        select();
        gl.bufferSubData(target, offset, bytes.remaining(), bytes);
        textureCurrent = false;
        if (copy != null) {
            copy.update(offset, bytes);
        }
    }

    ByteBuffer indices() {
        return Objects.requireNonNull(copy).bytes().order(ByteOrder.nativeOrder());
    }

    @Override
    public void read(ByteBuffer into) {
        select();
        gl.readBufferData(target, into);
    }

    /** Notes that a shader may have stored to the buffer, so its texture is out of date. */
    void written() {
        textureCurrent = false;
    }

    /** Binds the buffer's bytes to {@code unit} as the ABI's data texture. */
    void bindAsTexture(int unit) {
        if (texture == 0) {
            texture = state.generate(ObjectType.TEXTURE);
            state.selectTexture(unit, GL_TEXTURE_2D, texture);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        }
        if (textureCurrent) {
            state.bindTexture(unit, GL_TEXTURE_2D, texture);
        } else {
            state.selectTexture(unit, GL_TEXTURE_2D, texture);
            fillTexture();
        }
        state.bindSampler(unit, 0);
    }

    private void fillTexture() {
        int wholeRows = size / Gl.STORAGE_ROW_BYTES;
        int lastTexels = (int) (padded(size % Gl.STORAGE_ROW_BYTES) / TEXEL_BYTES);
        int rows = wholeRows + Integer.signum(lastTexels);
        int width = GlResource.STORAGE_TEXTURE_WIDTH;
        if (rows > textureRows) {
            textureRows = Math.max(rows, Math.min(2 * textureRows, state.driver.profile.limit(Limit.IMAGE_SIZE)));
            gl.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, width, textureRows, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, null);
        }
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, name);
        if (wholeRows > 0) {
            gl.texRowsFromBuffer(GL_TEXTURE_2D, 0, width, wholeRows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 0);
        }
        if (lastTexels > 0) {
            gl.texRowsFromBuffer(
                    GL_TEXTURE_2D,
                    wholeRows,
                    lastTexels,
                    1,
                    GL_RGBA_INTEGER,
                    GL_UNSIGNED_INT,
                    (long) wholeRows * Gl.STORAGE_ROW_BYTES);
        }
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        textureCurrent = true;
    }

    @Override
    public void release() {
        state.delete(ObjectType.BUFFER, name);
        if (texture != 0) {
            state.delete(ObjectType.TEXTURE, texture);
        }
    }
}
