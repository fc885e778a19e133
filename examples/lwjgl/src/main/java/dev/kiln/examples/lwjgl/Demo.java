package dev.kiln.examples.lwjgl;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.TextLayout;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;

/** Opens a window with GLFW, and shows two sprites and a line of text. */
public final class Demo {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 240;

    private Demo() {}

    /** On macOS, start the JVM with {@code -XstartOnFirstThread}. */
    public static void main(String[] arguments) {
        long window = openWindow();
        try (Pack pack = Assets.pack()) {
            Renderer renderer = new Renderer(pack, WIDTH, HEIGHT);
            TextLayout title = new TextLayout().set(pack.get(Assets.Fonts.SANS), "To the stars", 64);
            while (!glfwWindowShouldClose(window)) {
                glClearColor(0.2f, 0.2f, 0.4f, 1);
                glClear(GL_COLOR_BUFFER_BIT);
                renderer.draw(pack.get(Assets.Sprites.ROCKET).frame(), 100, 10);
                renderer.draw(pack.get(Assets.Sprites.COMET).frame(), 260, 30);
                renderer.draw(title, 40, 140);
                glfwSwapBuffers(window);
                glfwWaitEvents();
            }
        } finally {
            glfwTerminate();
        }
    }

    private static long openWindow() {
        GLFWErrorCallback.createPrint(System.err).set();
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
        long window = glfwCreateWindow(WIDTH, HEIGHT, "Kiln with LWJGL", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("no window with OpenGL 3.3 could be opened");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        return window;
    }
}
