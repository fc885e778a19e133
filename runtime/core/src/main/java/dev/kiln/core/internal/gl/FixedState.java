package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Compare;
import dev.kiln.core.gpu.Cull;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Stencil;
import dev.kiln.core.gpu.Winding;
import dev.kiln.core.internal.gl.binding.Gl;

/**
 * Caches GL's fixed-function state, which Vulkan keeps in a pipeline or sets for a pass. Each setter calls GL only for
 * values that differ.
 */
final class FixedState {
    private static final int ALL_CHANNELS = 0b1111;
    private static final int ALL_STENCIL_BITS = 0xFF;

    private final Gl gl;
    private final Switch blending = new Switch(GL_BLEND);
    private final Switch culling = new Switch(GL_CULL_FACE);
    private final Switch depthTesting = new Switch(GL_DEPTH_TEST);
    private final Switch stencilTesting = new Switch(GL_STENCIL_TEST);
    private final Switch biasing = new Switch(GL_POLYGON_OFFSET_FILL);
    private final Switch covering = new Switch(GL_SAMPLE_ALPHA_TO_COVERAGE);
    private final Face front = new Face(GL_FRONT);
    private final Face back = new Face(GL_BACK);
    private final Rectangle viewport = new Rectangle();
    private final Rectangle scissor = new Rectangle();

    // These start with the values of a new GL context.
    private Blend blend = Blend.NONE;
    private int colorMask = ALL_CHANNELS;
    private Cull cull = Cull.BACK;
    private int frontFace = GL_CCW;
    private Compare depthTest = Compare.LESS;
    private boolean depthWrite = true;
    private float bias;
    private float biasSlope;
    private int stencilReference;
    private int clipDistances;

    private final class Switch {
        private final int capability;
        private boolean on;

        Switch(int capability) {
            this.capability = capability;
        }

        boolean set(boolean wanted) {
            if (on != wanted) {
                on = wanted;
                turn(capability, wanted);
            }
            return wanted;
        }
    }

    private final class Face {
        private final int face;
        private Stencil stencil = Stencil.OFF;
        private int reference;
        private int writeMask = ALL_STENCIL_BITS;

        Face(int face) {
            this.face = face;
        }

        void set(Stencil wanted) {
            if (wanted.test() != stencil.test()
                    || wanted.readMask() != stencil.readMask()
                    || reference != stencilReference) {
                reference = stencilReference;
                gl.stencilFuncSeparate(face, GlEnums.compare(wanted.test()), reference, wanted.readMask());
            }
            if (wanted.fail() != stencil.fail()
                    || wanted.depthFail() != stencil.depthFail()
                    || wanted.pass() != stencil.pass()) {
                gl.stencilOpSeparate(
                        face,
                        GlEnums.action(wanted.fail()),
                        GlEnums.action(wanted.depthFail()),
                        GlEnums.action(wanted.pass()));
            }
            stencil = wanted;
            writeMask(wanted.writeMask());
        }

        void writeMask(int wanted) {
            if (writeMask != wanted) {
                writeMask = wanted;
                gl.stencilMaskSeparate(face, wanted);
            }
        }
    }

    private static final class Rectangle {
        private int x;
        private int y;
        private int width = -1;
        private int height;

        boolean change(int newX, int newY, int newWidth, int newHeight) {
            boolean differs = x != newX || y != newY || width != newWidth || height != newHeight;
            x = newX;
            y = newY;
            width = newWidth;
            height = newHeight;
            return differs;
        }
    }

    FixedState(Gl gl) {
        this.gl = gl;
        gl.enable(GL_SCISSOR_TEST);
        gl.disable(GL_DITHER);
    }

    void apply(GlPipeline pipeline, int samples) {
        PipelineDesc desc = pipeline.program.desc();
        if (blending.set(pipeline.blends)) {
            blend(desc.blend());
        }
        colorMask(desc.colorMask());
        raster(desc);
        if (depthTesting.set(pipeline.program.usesDepth())) {
            depthWrite(desc.writesDepth());
            if (depthTest != desc.depthTest()) {
                depthTest = desc.depthTest();
                gl.depthFunc(GlEnums.compare(depthTest));
            }
        }
        if (biasing.set(pipeline.program.hasDepthBias())
                && (bias != desc.depthBias() || biasSlope != desc.depthBiasSlope())) {
            bias = desc.depthBias();
            biasSlope = desc.depthBiasSlope();
            gl.polygonOffset(biasSlope, bias);
        }
        if (stencilTesting.set(pipeline.usesStencil)) {
            front.set(desc.frontStencil());
            back.set(desc.backStencil());
        }
        covering.set(desc.hasAlphaToCoverage() && samples > 1);
        clipDistances(pipeline.clipDistances);
    }

    /**
     * Opens the scissor and the colour mask, so that a clear, a blit or a plain draw reaches every pixel of this area.
     */
    void open(int width, int height) {
        scissor(0, 0, width, height);
        colorMask(ALL_CHANNELS);
    }

    void openDepthStencil() {
        depthWrite(true);
        front.writeMask(ALL_STENCIL_BITS);
        back.writeMask(ALL_STENCIL_BITS);
    }

    /** Turns off blending, culling and every test, so that a triangle's colours are written unchanged. */
    void plain() {
        blending.set(false);
        culling.set(false);
        depthTesting.set(false);
        stencilTesting.set(false);
        covering.set(false);
        clipDistances(0);
    }

    void viewport(int x, int y, int width, int height) {
        if (viewport.change(x, y, width, height)) {
            gl.viewport(x, y, width, height);
        }
    }

    void scissor(int x, int y, int width, int height) {
        if (scissor.change(x, y, width, height)) {
            gl.scissor(x, y, width, height);
        }
    }

    void stencilReference(int value) {
        stencilReference = value;
        if (stencilTesting.on) {
            front.set(front.stencil);
            back.set(back.stencil);
        }
    }

    private void blend(Blend wanted) {
        if (wanted.sourceColor() != blend.sourceColor()
                || wanted.destinationColor() != blend.destinationColor()
                || wanted.sourceAlpha() != blend.sourceAlpha()
                || wanted.destinationAlpha() != blend.destinationAlpha()) {
            gl.blendFuncSeparate(
                    GlEnums.factor(wanted.sourceColor()),
                    GlEnums.factor(wanted.destinationColor()),
                    GlEnums.factor(wanted.sourceAlpha()),
                    GlEnums.factor(wanted.destinationAlpha()));
        }
        if (wanted.operation() != blend.operation()) {
            gl.blendEquation(GlEnums.operation(wanted.operation()));
        }
        blend = wanted;
    }

    private void raster(PipelineDesc desc) {
        if (culling.set(desc.cull() != Cull.NONE) && cull != desc.cull()) {
            cull = desc.cull();
            gl.cullFace(cull == Cull.FRONT ? GL_FRONT : GL_BACK);
        }
        // GL takes row 0 for the bottom, so it sees the picture mirrored and the winding reversed.
        int winding = desc.frontFace() == Winding.COUNTER_CLOCKWISE ? GL_CW : GL_CCW;
        if (frontFace != winding) {
            frontFace = winding;
            gl.frontFace(winding);
        }
    }

    private void colorMask(int wanted) {
        if (colorMask != wanted) {
            colorMask = wanted;
            gl.colorMask((wanted & 1) != 0, (wanted & 2) != 0, (wanted & 4) != 0, (wanted & 8) != 0);
        }
    }

    private void depthWrite(boolean wanted) {
        if (depthWrite != wanted) {
            depthWrite = wanted;
            gl.depthMask(wanted);
        }
    }

    private void clipDistances(int wanted) {
        for (int i = Math.min(clipDistances, wanted); i < Math.max(clipDistances, wanted); i++) {
            turn(GL_CLIP_DISTANCE0 + i, i < wanted);
        }
        clipDistances = wanted;
    }

    private void turn(int capability, boolean on) {
        if (on) {
            gl.enable(capability);
        } else {
            gl.disable(capability);
        }
    }
}
