package dev.kiln.core.gpu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes a pipeline. By default it draws triangles that face either way, with no blending, depth or stencil, into
 * any target. The layout of its resources comes from the shaders.
 */
public final class PipelineDesc {
    private List<ShaderModule> shaders = List.of();
    private List<VertexLayout> vertexLayouts = List.of();
    private Primitive primitive = Primitive.TRIANGLES;
    private Cull cull = Cull.NONE;
    private Winding frontFace = Winding.COUNTER_CLOCKWISE;
    private Blend blend = Blend.NONE;
    private int colorMask = 0b1111;
    private Compare depthTest = Compare.ALWAYS;
    private boolean depthWrite;
    private float depthBias;
    private float depthBiasSlope;
    private Stencil frontStencil = Stencil.OFF;
    private Stencil backStencil = Stencil.OFF;
    private int samples;
    private boolean alphaToCoverage;
    private Map<String, Number> constants = Map.of();
    private String label = "";

    private PipelineDesc() {}

    /** A pipeline that draws. */
    public static PipelineDesc of(ShaderModule vertex, ShaderModule fragment) {
        PipelineDesc desc = new PipelineDesc();
        desc.shaders = List.of(vertex, fragment);
        return desc;
    }

    /** A pipeline to dispatch. Only its constants and its label apply. */
    public static PipelineDesc compute(ShaderModule compute) {
        PipelineDesc desc = new PipelineDesc();
        desc.shaders = List.of(compute);
        return desc;
    }

    /** The layouts of the vertex buffers, by slot. Shaders with no inputs need none. */
    public PipelineDesc vertices(VertexLayout... layouts) {
        PipelineDesc copy = copy();
        copy.vertexLayouts = List.of(layouts);
        return copy;
    }

    /** What vertices are joined into. */
    public PipelineDesc primitive(Primitive primitive) {
        PipelineDesc copy = copy();
        copy.primitive = primitive;
        return copy;
    }

    /** Which triangles are dropped. */
    public PipelineDesc cull(Cull cull) {
        PipelineDesc copy = copy();
        copy.cull = cull;
        return copy;
    }

    /** Which triangles face the front. */
    public PipelineDesc frontFace(Winding winding) {
        PipelineDesc copy = copy();
        copy.frontFace = winding;
        return copy;
    }

    /** How fragments are mixed into every colour image. */
    public PipelineDesc blend(Blend blend) {
        PipelineDesc copy = copy();
        copy.blend = blend;
        return copy;
    }

    /** Which channels are written. */
    public PipelineDesc colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        PipelineDesc copy = copy();
        copy.colorMask = (red ? 1 : 0) | (green ? 2 : 0) | (blue ? 4 : 0) | (alpha ? 8 : 0);
        return copy;
    }

    /** Tests depth, which runs from 0 to 1, and writes it or not. */
    public PipelineDesc depth(Compare test, boolean write) {
        PipelineDesc copy = copy();
        copy.depthTest = test;
        copy.depthWrite = write;
        return copy;
    }

    /** Moves triangles in depth by {@code steps} of the smallest difference, plus {@code slope} times their slope. */
    public PipelineDesc depthBias(float steps, float slope) {
        PipelineDesc copy = copy();
        copy.depthBias = steps;
        copy.depthBiasSlope = slope;
        return copy;
    }

    /** The stencil test for both faces. */
    public PipelineDesc stencil(Stencil stencil) {
        PipelineDesc copy = copy();
        copy.frontStencil = stencil;
        copy.backStencil = stencil;
        return copy;
    }

    /** A stencil test for each face. */
    public PipelineDesc stencil(Stencil front, Stencil back) {
        PipelineDesc copy = copy();
        copy.frontStencil = front;
        copy.backStencil = back;
        return copy;
    }

    /** Holds the pipeline to targets with this many samples per pixel. The default, 0, follows the target. */
    public PipelineDesc samples(int samples) {
        PipelineDesc copy = copy();
        copy.samples = samples;
        return copy;
    }

    /** Turns alpha into the share of a pixel's samples that are covered, in targets that have several. */
    public PipelineDesc alphaToCoverage() {
        PipelineDesc copy = copy();
        copy.alphaToCoverage = true;
        return copy;
    }

    /** Sets the specialisation constant called {@code name}. For a {@code bool}, 0 is false. */
    public PipelineDesc constant(String name, Number value) {
        PipelineDesc copy = copy();
        Map<String, Number> all = new HashMap<>(constants);
        all.put(name, value);
        copy.constants = Map.copyOf(all);
        return copy;
    }

    /** Names it in error messages and in graphics debuggers. */
    public PipelineDesc label(String label) {
        PipelineDesc copy = copy();
        copy.label = label;
        return copy;
    }

    /** The vertex and fragment stages, or the one compute stage. */
    public List<ShaderModule> shaders() {
        return shaders;
    }

    /** The layouts of the vertex buffers, by slot. */
    public List<VertexLayout> vertexLayouts() {
        return vertexLayouts;
    }

    /** What vertices are joined into. */
    public Primitive primitive() {
        return primitive;
    }

    /** Which triangles are dropped. */
    public Cull cull() {
        return cull;
    }

    /** Which triangles face the front. */
    public Winding frontFace() {
        return frontFace;
    }

    /** How fragments are mixed into every colour image. */
    public Blend blend() {
        return blend;
    }

    /** The channels that are written, as bits: 1 is red, 2 green, 4 blue and 8 alpha. */
    public int colorMask() {
        return colorMask;
    }

    /** The depth test, which is {@link Compare#ALWAYS} if there is none. */
    public Compare depthTest() {
        return depthTest;
    }

    /** Whether depth is written. */
    public boolean writesDepth() {
        return depthWrite;
    }

    /** The constant part of the depth bias. */
    public float depthBias() {
        return depthBias;
    }

    /** The part of the depth bias that grows with a triangle's slope. */
    public float depthBiasSlope() {
        return depthBiasSlope;
    }

    /** The stencil test for triangles that face the front. */
    public Stencil frontStencil() {
        return frontStencil;
    }

    /** The stencil test for triangles that face away. */
    public Stencil backStencil() {
        return backStencil;
    }

    /** The samples per pixel that a target must have, or 0 if any number will do. */
    public int samples() {
        return samples;
    }

    /** Whether alpha decides how many of a pixel's samples are covered. */
    public boolean hasAlphaToCoverage() {
        return alphaToCoverage;
    }

    /** The values of the specialisation constants that were set, by name. */
    public Map<String, Number> constants() {
        return constants;
    }

    /** The name in error messages and graphics debuggers; empty if it has none. */
    public String label() {
        return label;
    }

    private PipelineDesc copy() {
        PipelineDesc copy = new PipelineDesc();
        copy.shaders = shaders;
        copy.vertexLayouts = vertexLayouts;
        copy.primitive = primitive;
        copy.cull = cull;
        copy.frontFace = frontFace;
        copy.blend = blend;
        copy.colorMask = colorMask;
        copy.depthTest = depthTest;
        copy.depthWrite = depthWrite;
        copy.depthBias = depthBias;
        copy.depthBiasSlope = depthBiasSlope;
        copy.frontStencil = frontStencil;
        copy.backStencil = backStencil;
        copy.samples = samples;
        copy.alphaToCoverage = alphaToCoverage;
        copy.constants = constants;
        copy.label = label;
        return copy;
    }
}
