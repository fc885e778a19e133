package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * A GL framebuffer. A multisampled one draws into renderbuffers, and has a further framebuffer for each image to
 * resolve into.
 */
final class GlTarget implements Backend.Peer {
    final Attachments attachments;
    final int framebuffer;

    private final GlState state;
    private final Gl gl;
    private final List<Integer> renderbuffers = new ArrayList<>();
    private final int[] resolveFramebuffers;

    GlTarget(GlState state, Attachments attachments) {
        this.state = state;
        this.attachments = attachments;
        gl = state.gl;
        int bound = state.framebuffer();
        resolveFramebuffers =
                new int[attachments.samples() > 1 ? attachments.colors().size() : 0];
        for (int i = 0; i < resolveFramebuffers.length; i++) {
            resolveFramebuffers[i] = state.generate(ObjectType.FRAMEBUFFER);
            state.bindFramebuffer(resolveFramebuffers[i]);
            attach(GL_COLOR_ATTACHMENT0, attachments.colors().get(i));
        }
        framebuffer = state.generate(ObjectType.FRAMEBUFFER);
        state.bindFramebuffer(framebuffer);
        state.label(GL_FRAMEBUFFER, framebuffer, attachments.label());
        attachColors();
        attachDepth();
        int status = gl.checkFramebufferStatus(GL_FRAMEBUFFER);
        state.bindFramebuffer(bound);
        String what = "a target of " + attachments.width() + " x " + attachments.height();
        state.checkMade(what, this::release);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            release();
            throw new GpuException("the driver cannot draw into " + what + " with " + attachments.formats()
                    + " (status 0x" + Integer.toHexString(status) + ")");
        }
    }

    private void attachColors() {
        int count = attachments.colors().size();
        ByteBuffer points =
                ByteBuffer.allocateDirect(Integer.BYTES * Math.max(count, 1)).order(ByteOrder.nativeOrder());
        for (int i = 0; i < count; i++) {
            GlImage image = (GlImage) attachments.colors().get(i);
            points.putInt(i * Integer.BYTES, GL_COLOR_ATTACHMENT0 + i);
            if (attachments.samples() > 1) {
                attachNew(image.internalFormat, GL_COLOR_ATTACHMENT0 + i);
            } else {
                attach(GL_COLOR_ATTACHMENT0 + i, image);
            }
        }
        if (count != 1) {
            // With no colours the one entry stays 0, which is GL_NONE.
            gl.drawBuffers(Math.max(count, 1), points);
            gl.readBuffer(points.getInt(0));
        }
    }

    private void attachDepth() {
        Backend.GpuImage depth = attachments.depthImage();
        if (depth != null) {
            attach(GL_DEPTH_ATTACHMENT, depth);
        } else if (attachments.depthStencil() && state.driver.webGl) {
            // WebGL takes depth and stencil together only through this one point.
            attachNew(state.driver.es2 ? GL_DEPTH_STENCIL : GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        } else if (attachments.depthStencil() && (!state.driver.es2 || state.driver.has("OES_packed_depth_stencil"))) {
            attachNew(GL_DEPTH24_STENCIL8, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT);
        } else if (attachments.depthStencil()) {
            attachNew(GL_DEPTH_COMPONENT16, GL_DEPTH_ATTACHMENT);
            attachNew(GL_STENCIL_INDEX8, GL_STENCIL_ATTACHMENT);
        }
    }

    private void attach(int point, Backend.GpuImage image) {
        gl.framebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, ((GlImage) image).name, 0);
    }

    private void attachNew(int format, int... points) {
        int renderbuffer = state.generate(ObjectType.RENDERBUFFER);
        renderbuffers.add(renderbuffer);
        gl.bindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        if (attachments.samples() > 1) {
            gl.renderbufferStorageMultisample(
                    GL_RENDERBUFFER, attachments.samples(), format, attachments.width(), attachments.height());
        } else {
            gl.renderbufferStorage(GL_RENDERBUFFER, format, attachments.width(), attachments.height());
        }
        for (int point : points) {
            gl.framebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, renderbuffer);
        }
    }

    /** Averages the samples into the images. The target must be bound, and stays so. */
    void resolve(FixedState fixed) {
        if (resolveFramebuffers.length == 0) {
            return;
        }
        int width = attachments.width();
        int height = attachments.height();
        fixed.open(width, height);
        for (int i = 0; i < resolveFramebuffers.length; i++) {
            gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, resolveFramebuffers[i]);
            gl.readBuffer(GL_COLOR_ATTACHMENT0 + i);
            gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }

    @Override
    public void release() {
        state.delete(ObjectType.FRAMEBUFFER, framebuffer);
        for (int each : resolveFramebuffers) {
            state.delete(ObjectType.FRAMEBUFFER, each);
        }
        renderbuffers.forEach(each -> state.delete(ObjectType.RENDERBUFFER, each));
    }
}
