package dev.kiln.examples.lwjgl;

import static org.lwjgl.opengl.GL33C.*;

import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/** Draws from a pack, a quad at a time, in pixels with y down. Its GL objects last as long as the context. */
final class Renderer {
    private static final int VERTEX_BYTES = 4 * Float.BYTES;

    private final Pack pack;
    private final Program sprites;
    private final Program glyphs;
    private final TextFrag.Ink ink = new TextFrag.Ink().color(1, 1, 1, 1);
    private final Map<Key<Texture>, Integer> pages = new HashMap<>();

    Renderer(Pack pack, int width, int height) {
        this.pack = pack;
        sprites = new Program(pack.get(Assets.Shaders.QUAD_VERT), pack.get(Assets.Shaders.SPRITE_FRAG));
        glyphs = new Program(pack.get(Assets.Shaders.QUAD_VERT), pack.get(Assets.Shaders.TEXT_FRAG));

        // Baked shaders do not flip y, and in a GL window +1 is the top. Their depth is Vulkan's, from 0 to 1.
        Matrix4f projection = new Matrix4f().ortho(0, width, height, 0, -1, 1, true);
        glBindBufferBase(GL_UNIFORM_BUFFER, QuadVert.View.BINDING, glGenBuffers());
        glBufferData(
                GL_UNIFORM_BUFFER, new QuadVert.View().projection(projection).buffer(), GL_STATIC_DRAW);

        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        for (int location = 0; location < 2; location++) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, 2, GL_FLOAT, false, VERTEX_BYTES, location * 2L * Float.BYTES);
        }

        glActiveTexture(GL_TEXTURE0 + SpriteFrag.PAGE_BINDING);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Draws a frame with its source's top left corner at (x, y). The frame's u and v undo trimming and rotation. */
    void draw(SpriteFrame frame, float x, float y) {
        float[] vertices = new float[16];
        for (int corner = 0, at = 0; corner < 4; corner++) {
            float sourceX = corner % 2 == 0 ? frame.left() : frame.right();
            float sourceY = corner < 2 ? frame.top() : frame.bottom();
            vertices[at++] = x + sourceX;
            vertices[at++] = y + sourceY;
            vertices[at++] = frame.u(sourceX, sourceY);
            vertices[at++] = frame.v(sourceX, sourceY);
        }
        sprites.use();
        drawQuad(frame.page(), vertices);
    }

    /** Draws text in a distance-field font, with its top left corner at (x, y). */
    void draw(TextLayout text, float x, float y) {
        Font font = text.font();
        List<Key<Texture>> fontPages = font.pages();
        glyphs.use();
        glyphs.push(ink.range(font.distanceRange() * text.size() / font.texelsPerEm())
                .buffer());
        float[] vertices = new float[16];
        for (int quad = 0; quad < text.quadCount(); quad++) {
            for (int corner = 0, at = 0; corner < 4; corner++) {
                vertices[at++] = x + (corner % 2 == 0 ? text.left(quad) : text.right(quad));
                vertices[at++] = y + (corner < 2 ? text.top(quad) : text.bottom(quad));
                vertices[at++] = corner % 2 == 0 ? text.u0(quad) : text.u1(quad);
                vertices[at++] = corner < 2 ? text.v0(quad) : text.v1(quad);
            }
            drawQuad(fontPages.get(text.page(quad)), vertices);
        }
    }

    private void drawQuad(Key<Texture> page, float[] vertices) {
        glBindTexture(GL_TEXTURE_2D, pages.computeIfAbsent(page, key -> upload(pack.get(key))));
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** The texels go from the mapped pack to the driver as they are: top row first, and never flipped. */
    private static int upload(Texture page) {
        int name = glGenTextures();
        int filter = page.filter() == Filter.NEAREST ? GL_NEAREST : GL_LINEAR;
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA8,
                page.width(),
                page.height(),
                0,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                page.level(TextureFormat.RGBA8, 0));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return name;
    }
}
