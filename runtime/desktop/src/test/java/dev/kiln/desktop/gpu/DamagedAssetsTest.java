package dev.kiln.desktop.gpu;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.testing.scenes.ScenePack;
import dev.kiln.pack.Entry;
import dev.kiln.pack.PackException;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a mod's pack holds, a driver reads nothing beyond it and is asked for nothing that it lacks. */
class DamagedAssetsTest {
    @TempDir
    static Path folder;

    private static Bakery bakery;

    @BeforeAll
    static void bake() throws IOException {
        bakery = new Bakery(folder);
        StringBuilder settings = new StringBuilder("""
                texture.mipmaps = true
                texture.format = ["bc1", "etc1", "rgba8"]
                """);
        for (Target target : DamagedAssets.BACKENDS) {
            settings.append("[[rule]]\nmatch = \"%s/**\"\nshader.targets = [\"%1$s\"]\n".formatted(target));
            for (String name : DamagedAssets.SHADERS) {
                bakery.put(target + "/" + name, Files.readString(Path.of("../core/src/test/scenes/all", name)));
            }
        }
        bakery.put("picture.png", ScenePack.quarters(12, 8))
                .toml(settings.toString())
                .pack();
    }

    @Test
    void driversSurviveDamageToAnyByteThatIsNotCode() {
        DamagedAssets.BACKENDS.forEach(Drivers::need);
        Command.Result result = Command.java(
                        DamagedAssets.class.getName(), bakery.packFile(), Soak.rounds(40, 10_000), Soak.seed())
                .in(folder)
                .run();
        assertThat(result.ok().out().lines())
                .hasSameSizeAs(DamagedAssets.BACKENDS)
                .allMatch(line -> line.matches("\\w+ drew [1-9]\\d* and refused [1-9]\\d*"));
    }

    @Test
    void spirvIsWholeInstructionsThatEndWithAFunction() {
        refused("vulkan/tinted.frag", "not SPIR-V", payload -> payload.put(code(payload), (byte) 0));
        refused("vulkan/tinted.frag", "ids", payload -> payload.putInt(code(payload) + 12, -1));
        for (int words : List.of(0, 0xFFFF)) {
            refused("vulkan/tinted.frag", "word 5", payload -> payload.putChar(code(payload) + 22, (char) words));
        }
        refused("vulkan/tinted.frag", "cut short", payload -> {
            int size = first(payload, CODES) + CODE_BYTES + Span.COUNT;
            payload.putInt(size, payload.getInt(size) - Integer.BYTES);
        });
    }

    @Test
    void glslAsksForNothingThatItsTargetLacks() {
        refused("gl33/tinted.frag", "stores", payload -> {
            payload.put(first(payload, REFLECTIONS, REFLECTION_BINDINGS) + BINDING_FLAGS, (byte)
                    (FLAG_USED | FLAG_WRITTEN));
        });
        refused("gles20/rect.vert", "ivec2", payload -> {
            payload.put(first(payload, REFLECTIONS, REFLECTION_INPUTS) + TYPE_SCALAR, (byte) Scalar.INT.ordinal());
        });
        for (GlResource.Kind kind : List.of(GlResource.Kind.IMAGE, GlResource.Kind.UNIFORM_BLOCK)) {
            for (String name : List.of("gles20/tinted.frag", "gl43/tinted.frag")) {
                refused(name, kind.toString(), payload -> {
                    payload.put(first(payload, CODES, CODE_RESOURCES) + RESOURCE_KIND, (byte) kind.ordinal());
                });
            }
        }
    }

    private static int code(ByteBuffer payload) {
        return first(payload, CODES, CODE_BYTES);
    }

    /** Where the first record lies that a path of spans leads to. */
    private static int first(ByteBuffer payload, int... spans) {
        int record = 0;
        for (int span : spans) {
            record = payload.getInt(record + span + Span.OFFSET);
        }
        return record;
    }

    private static void refused(String name, String words, Consumer<ByteBuffer> damage) {
        ByteBuffer good = bakery.pack().entry(name).bytes();
        ByteBuffer payload = ByteBuffer.allocate(good.remaining()).put(good).flip();
        damage.accept(payload.order(ByteOrder.LITTLE_ENDIAN));
        Shader shader = Entry.of(name, Shader.KIND, payload).as(Shader.KIND);
        assertThatThrownBy(() -> shader.targets().forEach(shader::code))
                .isInstanceOf(PackException.class)
                .hasMessageContainingAll(name, words);
    }
}
