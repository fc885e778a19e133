package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pipeline.kinds.shader.Glsl.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Bakery;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the generated writers with a game that uses them, and runs it. */
class WritersTest {
    private static final String BLOCKS = """
            struct Light { vec3 color; bool on; vec2 corners[2]; };
            layout(set = 1, binding = 2) uniform Scene {
                vec3 eye; float time; mat3 basis; layout(row_major) mat3x2 place; ivec2 cells[2]; Light sun;
            };
            layout(binding = 0) buffer Lights { uint count; Light lights[]; };
            """;

    private Bakery bakery;

    @BeforeEach
    void makeBakery(@TempDir Path folder) {
        bakery = new Bakery(folder).set("java.package=game", "shader.targets=['vulkan']");
        bakery.put("fx/lit.frag", fragment(BLOCKS, ""));
    }

    @Test
    void membersLandAtTheirStd140Offsets() throws Exception {
        ByteBuffer bytes = (ByteBuffer) run("""
                var scene = new FxLitFrag.Scene()
                        .eye(new Vector3f(1, 2, 3))
                        .time(4)
                        .basis(new Matrix3f(5, 6, 7, 8, 9, 10, 11, 12, 13))
                        .place(new Matrix3x2f(14, 15, 16, 17, 18, 19))
                        .cells(1, 20, 21);
                scene.sun().on(true).corners(1, new Vector2f(22, 23));
                return scene.buffer();
                """);

        assertThat(floats(bytes, 0, 24))
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 0, 8, 9, 10, 0, 11, 12, 13, 0, 14, 16, 18, 0, 15, 17, 19, 0);
        assertThat(List.of(bytes.getInt(112), bytes.getInt(116), bytes.getInt(140)))
                .containsExactly(20, 21, 1);
        assertThat(floats(bytes, 160, 2)).containsExactly(22, 23);
        assertThat(bytes.remaining()).isEqualTo(176);
    }

    @Test
    void aRunTimeArrayIsWrittenAnywhereInABufferWithoutAllocating() throws Exception {
        ByteBuffer bytes = (ByteBuffer) run("""
                var buffer = ByteBuffer.allocate(64 + FxLitFrag.Lights.sizeFor(3)).order(ByteOrder.LITTLE_ENDIAN);
                var lights = new FxLitFrag.Lights();
                var color = new Vector3f(1, 2, 3);
                dev.kiln.testing.Allocations.assertNone(
                        () -> lights.wrap(buffer, 64).count(3).lights(2).color(color).corners(1, 4, 5));
                return buffer;
                """);

        assertThat(bytes.capacity()).isEqualTo(64 + 16 + 3 * 32);
        assertThat(bytes.getInt(64)).isEqualTo(3);
        assertThat(floats(bytes, 64 + 16 + 2 * 32, 8)).containsExactly(1, 2, 3, 0, 0, 0, 4, 5);
    }

    @Test
    void misuseIsAnExceptionRatherThanAStrayWrite() throws Exception {
        assertThat(run("""
                var caught = new ArrayList<String>();
                for (Runnable misuse : List.<Runnable>of(
                        () -> new FxLitFrag.Scene().cells(2, 0, 0),
                        () -> new FxLitFrag.Lights().lights(0).on(true),
                        () -> new FxLitFrag.Scene(ByteBuffer.allocate(999)))) {
                    try { misuse.run(); } catch (RuntimeException e) { caught.add(e.getClass().getSimpleName()); }
                }
                return caught;
                """))
                .isEqualTo(
                        List.of("IndexOutOfBoundsException", "IndexOutOfBoundsException", "IllegalArgumentException"));
    }

    @Test
    void awkwardNamesAndEveryTypeCompile() throws Exception {
        bakery.put("2d.vert", vertex("""
                #extension GL_EXT_shader_explicit_arithmetic_types : require
                #pragma kiln keywords FOG
                struct Inner { float base; };
                struct Outer { Inner final; Inner at[2]; };
                layout(binding = 0) buffer Objects {
                    float base, at, wrap, sizeFor, index, value, new, size, hashCode, _;
                    Outer final;
                    mat2 a; mat4x3 b; mat2x4 c; dmat3 d; dvec2 e; uvec4 f; bvec2 g; f16mat2 h; u8vec2 i; int64_t j;
                    float rest[];
                };
                layout(binding = 1) uniform Matrix4fc { mat4 org; };
                layout(binding = 2) uniform ByteBuffer {
                #ifdef FOG
                    vec4 fog;
                #endif
                    float java;
                };
                layout(push_constant) uniform Push { float always;
                #ifdef FOG
                    float last;
                #endif
                };
                layout(set = 3, binding = 4) uniform sampler2D heightMap;
                """, ""));

        assertThat(run("""
                new _2dVert.Push().always(1).last(2);
                return List.of(_2dVert.ByteBuffer.SIZE, _2dVert.ByteBufferFog.SIZE, _2dVert.HEIGHT_MAP_SET, _2dVert.FOG);
                """)).isEqualTo(List.of(4, 20, 3, "FOG"));
    }

    @Test
    void namesThatClashInJavaAreAnError() {
        bakery.put("a.frag", fragment("layout(binding = 0) uniform U { float light_count, lightCount; };", ""));

        assertThat(bakery.errors()).contains("'light_count' and 'lightCount' would both be called lightCount in Java");
    }

    private static float[] floats(ByteBuffer bytes, int offset, int count) {
        float[] floats = new float[count];
        bytes.asFloatBuffer().get(offset / Float.BYTES, floats);
        return floats;
    }

    private Object run(String body) throws Exception {
        Path classes = compile("""
                package game;
                import java.nio.*;
                import java.util.*;
                import org.joml.*;
                public class Game implements java.util.concurrent.Callable<Object> {
                    public Game() {}
                    public Object call() { %s }
                }
                """.formatted(body));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            return ((Callable<?>) loader.loadClass("game.Game").getConstructor().newInstance()).call();
        }
    }

    private Path compile(String game) throws IOException {
        Path classes = Files.createDirectories(bakery.folder().resolve("classes"));
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-Xlint:all,-path", "-Werror", "-d", classes.toString()));
        arguments.add(
                Files.writeString(bakery.folder().resolve("Game.java"), game).toString());
        try (Stream<Path> files = Files.walk(bakery.generated())) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status).as(log.toString()).isZero();
        return classes;
    }
}
