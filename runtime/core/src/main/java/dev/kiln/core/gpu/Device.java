package dev.kiln.core.gpu;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A GPU, through whichever backend opened. Vulkan's conventions hold on all of them: y runs down in clip space, in
 * images and in rectangles, and depth runs from 0 to 1.
 *
 * <p>A device belongs to the thread that opened it. Commands take effect in the order in which they are given. Bytes
 * are taken from a buffer's position to its limit, before the call returns, and the position stays; a direct buffer
 * saves a copy. A call that breaks a rule throws {@link MisuseException}. Once warm, the calls of a frame allocate
 * nothing.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Device extends AutoCloseable {
    /** What this device is and can do. */
    Capabilities capabilities();

    /** The backends that were passed over for this one, in order, each with the reason. */
    Map<Target, String> passedOver();

    /** The present value of a counter. */
    long count(Counter counter);

    // Resources. They can be made and destroyed at any time, even in a pass.

    /** Makes a buffer. */
    Buffer createBuffer(BufferDesc desc);

    /** Makes an image. */
    Image createImage(ImageDesc desc);

    /**
     * Makes an image of a baked texture, in the first of its formats that this device has and with its filter.
     *
     * @throws GpuException if the device has none of the formats, or the texture is too large for it
     */
    Image createImage(Texture texture);

    /** Makes a sampler. */
    Sampler createSampler(SamplerDesc desc);

    /**
     * Takes a baked shader stage.
     *
     * @throws GpuException if it was not baked for this backend
     */
    ShaderModule createShader(Shader shader);

    /** Makes a pipeline. It stays usable after its shaders are destroyed. */
    Pipeline createPipeline(PipelineDesc desc);

    /** Makes a target. Its images must outlive its use. */
    RenderTarget createTarget(TargetDesc desc);

    /** Makes lasting bindings of what {@code resources} holds now. They suit any pipeline that they satisfy. */
    Bindings createBindings(Resources resources);

    /** Destroys a resource. The handle is stale at once; the memory goes when the GPU has finished with it. */
    void destroy(Handle handle);

    /** Whether {@code handle} names a resource of this device that has not been destroyed. */
    boolean isLive(Handle handle);

    /** Returns the descriptor of the image that is behind a handle now, without its pixels. */
    ImageDesc describe(Image image);

    // Contents. Only streams can be written in a pass.

    /**
     * Gives a stream buffer new contents, of any size, for the commands that follow in this frame. Earlier commands
     * keep what they had, so this can be called between draws, as often as needed.
     */
    void write(Buffer stream, ByteBuffer bytes);

    /** Changes part of a lasting buffer. */
    void update(Buffer buffer, int offset, ByteBuffer bytes);

    /** Changes a rectangle in one level and layer of an image that is neither compressed nor depth. */
    void update(Image image, int level, int layer, int x, int y, int width, int height, ByteBuffer pixels);

    /** Puts a new image, of any size and format, behind a handle. Bindings and targets that hold it follow. */
    void replace(Image image, ImageDesc desc);

    /** Puts a baked texture behind a handle; see {@link #replace(Image, ImageDesc)}. */
    void replace(Image image, Texture texture);

    /** Puts a new shader behind a handle and rebuilds its pipelines. If one cannot be built, nothing changes. */
    void replace(ShaderModule module, Shader shader);

    /**
     * Waits for the GPU and returns the first level of a renderable or storage image, in its own format and with the
     * top row first.
     */
    ByteBuffer read(Image image);

    /**
     * Waits for the GPU and returns the contents of a storage buffer that is not a stream. This needs
     * {@link Feature#COMPUTE}.
     */
    ByteBuffer read(Buffer buffer);

    // The screen.

    /** The target that {@link #endFrame} shows in the window, if there is one. It keeps its contents between frames. */
    RenderTarget screen();

    /** The screen's {@link PixelFormat#RGBA8} pixels, to read or to sample. */
    Image screenImage();

    /** Gives the screen a size in pixels, between frames. Its present size, or an empty one, changes nothing. */
    void resizeScreen(int width, int height);

    /** Sets whether a window's frames wait for the display. */
    void vsync(boolean vsync);

    // Commands.

    /** Begins a frame. */
    void beginFrame();

    /** Sends the frame to the GPU and shows the screen. */
    void endFrame();

    /** Begins a pass, with the viewport and the scissor over all of the target, and no pipeline or resources. */
    void beginPass(RenderTarget target, PassDesc desc);

    /** Ends the pass. Its images can then be sampled. */
    void endPass();

    /** Maps clip space to this rectangle, in pixels from the top left. It may reach outside the target. */
    void viewport(int x, int y, int width, int height);

    /** Draws only inside this rectangle, in pixels from the top left. It is cut to the target. */
    void scissor(int x, int y, int width, int height);

    /** Sets the value, from 0 to 255, that stencil tests compare with and write. A pass begins with 0. */
    void stencilReference(int value);

    /**
     * Uses a pipeline for what follows: one that draws inside a pass, a compute one outside. Bound resources stay, and
     * push constants must be given again.
     */
    void use(Pipeline pipeline);

    /** Binds what {@code resources} holds now, in place of all that was bound, until a pass begins or ends. */
    void bind(Resources resources);

    /** Binds a lasting set of resources, in place of all that was bound, until a pass begins or ends. */
    void bind(Bindings bindings);

    /** Sets the push constants of the pipeline in use: the whole block, from its offset 0. */
    void push(ByteBuffer bytes);

    /** Draws {@code count} vertices from {@code first} on. */
    void draw(int first, int count);

    /** Draws instances. {@code gl_InstanceIndex} and per-instance buffers start at {@code firstInstance}. */
    void draw(int first, int count, int firstInstance, int instances);

    /** Draws {@code count} indices from {@code first} on. */
    void drawIndexed(int first, int count);

    /** Draws instances with indices; see {@link #draw(int, int, int, int)}. */
    void drawIndexed(int first, int count, int firstInstance, int instances);

    /** Runs workgroups of the compute pipeline in use, outside a pass. Later commands see what they wrote. */
    void dispatch(int x, int y, int z);

    /** Opens a named group of commands, which graphics debuggers show. */
    void pushLabel(String label);

    /** Closes the innermost group. */
    void popLabel();

    /** Waits for the GPU and destroys all that is left. Closing twice does nothing. */
    @Override
    void close();
}
