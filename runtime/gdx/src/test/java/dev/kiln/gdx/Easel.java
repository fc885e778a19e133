package dev.kiln.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kiln.desktop.internal.gl.EglSurface;
import dev.kiln.pack.Target;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Shot;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** libGDX with no window, on a real OpenGL ES context as on Android. The example's test has it on the desktop's GL. */
final class Easel implements BeforeEachCallback, AfterEachCallback {
    static final int SIDE = 256;
    static final int SKY = 0x3366CC;

    final List<String> log = new ArrayList<>();

    /** Extensions that the driver has, and that the library is not to find. */
    final List<String> hidden = new ArrayList<>();

    private EglSurface surface;

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        Needs.that(EglSurface.isAvailable(), "EGL");
        if (Gdx.files == null) {
            GdxNativesLoader.load();
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create(EGL.getFunctionProvider());
            Gdx.files = new Lwjgl3Files();
        }
        Constructor<?> binding =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
        binding.setAccessible(true);
        Gdx.gl20 = (GL20) binding.newInstance();
        Gdx.gl = Gdx.gl20;
        Gdx.app = stand(Application.class, (app, method, arguments) -> switch (method.getName()) {
            case "hashCode" -> System.identityHashCode(app);
            case "equals" -> app == arguments[0];
            case "getType" -> Application.ApplicationType.Android;
            case "log", "error" -> log.add((String) arguments[1]);
            default -> throw new UnsupportedOperationException(method.getName());
        });
        Gdx.graphics = stand(Graphics.class, (graphics, method, arguments) -> switch (method.getName()) {
            case "getWidth", "getHeight", "getBackBufferWidth", "getBackBufferHeight" -> SIDE;
            case "isGL30Available" -> false;
            case "supportsExtension" ->
                !hidden.contains(arguments[0])
                        && Gdx.gl.glGetString(GL20.GL_EXTENSIONS).contains((String) arguments[0]);
            default -> throw new UnsupportedOperationException(method.getName());
        });
        open();
    }

    static <T> T stand(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    void open() {
        surface = new EglSurface(Target.GLES20);
        GL.createCapabilities();
        while (Gdx.gl.glGetError() != GL20.GL_NO_ERROR) {
            // LWJGL has asked what only desktop GL can answer.
        }
    }

    void close() {
        surface.close();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (surface != null) {
            close();
        }
    }

    /** Destroys the context, and does with a new one what libGDX does on Android. */
    void loseContext() {
        close();
        open();
        Mesh.invalidateAllMeshes(Gdx.app);
        Texture.invalidateAllTextures(Gdx.app);
        ShaderProgram.invalidateAllShaderPrograms(Gdx.app);
    }

    /** What a new batch draws over the sky. Its y runs up, and the shot's down. */
    Shot draw(Consumer<SpriteBatch> drawing) {
        FrameBuffer target = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
        SpriteBatch batch = new SpriteBatch();
        target.begin();
        ScreenUtils.clear(0.2f, 0.4f, 0.8f, 1);
        batch.begin();
        drawing.accept(batch);
        batch.end();
        Pixmap read = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
        target.end();
        int[] pixels = new int[SIDE * SIDE];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = read.getPixel(i % SIDE, SIDE - 1 - i / SIDE) >>> Byte.SIZE;
        }
        read.dispose();
        batch.dispose();
        target.dispose();
        assertThat(Gdx.gl.glGetError()).as("GL's error").isZero();
        return new Shot(SIDE, SIDE, pixels);
    }

    /** The greatest difference in any channel of any pixel. Both must show something. */
    static int difference(Shot one, Shot other) {
        int most = 0;
        boolean isBlank = true;
        for (int i = 0; i < one.pixels().length; i++) {
            isBlank &= one.pixels()[i] == SKY || other.pixels()[i] == SKY;
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(
                        most, Math.abs((one.pixels()[i] >> shift & 0xFF) - (other.pixels()[i] >> shift & 0xFF)));
            }
        }
        assertThat(isBlank).as("being blank").isFalse();
        return most;
    }
}
