package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.text.FloatText;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each limit of a world in the manual: the last value that is taken, and the first that is refused. */
class LimitsTest {
    private final World world = empty();

    @Test
    void names() {
        assertLimit(64, 65, length -> new Component("a".repeat(length)), "up to 64");
        assertLimit(64, 65, length -> EntityKind.named("a".repeat(length)), "up to 64");
        assertLimit(64, 65, length -> new Component("Page").intField("a".repeat(length), 0), "up to 64");
    }

    @Test
    void text() {
        assertLimit(4096, 4097, length -> new Component("Page").textField("Text", "", length), "1 to 4096");
        TextField text = new Component("Page").textField("Text", "", 4096);
        EntityKind page = EntityKind.named("Page").with(text.component());
        var book = new World(1, List.of(page));
        long entity = book.spawn(page);
        assertLimit(4096, 4097, length -> book.set(entity, text, "é".repeat(length)), "4096");
        assertThat(book.get(entity, text)).isEqualTo("é".repeat(4096));
    }

    @Test
    void settings() {
        assertLimit(100, 101, passes -> world.physics().iterations(passes, 3), "1 to 100");
        assertLimit(100, 101, passes -> world.physics().iterations(8, passes), "0 to 100");
        assertMost(10_000, world.physics()::unitsPerMeter, "0.01 to 10000");
        assertLeast(0.01f, world.physics()::unitsPerMeter, "0.01 to 10000");
        assertMost(1, world::step, "to 1 second");
        assertLeast(0.00001f, world::step, "to 1 second");
    }

    @Test
    void bodies() {
        long crate = world.spawn(CRATE);
        assertFieldsUpTo(1e9f, crate, Body.X, Body.ANGLE, Body.VELOCITY.x(), Body.SIZE.x(), Body.RADIUS, Body.MASS);
        assertFieldsUpTo(1e6f, crate, Body.FRICTION, Body.BOUNCE, Body.DRAG, Body.GRAVITY_SCALE);
        assertFieldsUpTo(1e9f, crate, Body.SPIN);
        assertLeast(-1e9f, value -> world.set(crate, Body.Y, value), "-1.0E9");
        assertLeast(0.001f, value -> world.set(crate, Body.MASS, value), "0.001");
        assertLeast(0.001f, value -> world.set(crate, Body.SIZE, value, 1), "0.001");
        assertFieldsUpTo(1.5f, world.spawn(WALKER), Mover.MAX_SLOPE);
    }

    @Test
    void joints() {
        long joint = world.physics().join(JOINT, World.NONE, world.spawn(CRATE), 0, 0);
        assertFieldsUpTo(1e9f, joint, Joint.ANCHOR_A.x(), Joint.LENGTH, Joint.UPPER_LIMIT, Joint.MOTOR_SPEED);
        assertFieldsUpTo(1000, joint, Joint.FREQUENCY, Joint.DAMPING);
        assertFieldsUpTo(1e18f, joint, Joint.MOTOR_FORCE, Joint.BREAK_FORCE, Joint.BREAK_TORQUE);
    }

    @Test
    void shapes() {
        assertMost(1e9f, x -> Shape.segment(0, 0, x, 0), "within 1.0E9");
        assertMost(1e9f, radius -> Shape.circle(0, 0, radius), "at most 1.0E9");
    }

    @Test
    void aPolygonOfTenThousandPointsCarriesACrate() {
        assertLimit(10_000, 10_001, points -> shaped(world, WALL, 0, 100, cog(points)), "more than 10000 points");
        long crate = world.spawn(CRATE, 0, -1);
        run(world, 60);
        assertThat(world.get(crate, Body.Y)).isCloseTo(-0.5f, within(0.01f));
    }

    /** Its radius is 100, less 5 at every other point. */
    private static Shape cog(int points) {
        var outline = new float[2 * points];
        for (int i = 0; i < points; i++) {
            outline[2 * i] = (float) ((100 - i % 2 * 5) * Math.cos(2 * Math.PI * i / points));
            outline[2 * i + 1] = (float) ((100 - i % 2 * 5) * Math.sin(2 * Math.PI * i / points));
        }
        return Shape.polygon(outline);
    }

    @Test
    void aBlockOfMoreThanAGibibyteIsRefusedBeforeItIsAllocated() {
        var block = new Block(1);
        BlockTable words = block.table(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> words.reserve((1 << 28) - block.used() + 1))
                .withMessageContaining("1 GiB");
    }

    private void assertFieldsUpTo(float most, long entity, FloatField... fields) {
        for (FloatField field : fields) {
            assertMost(most, value -> world.set(entity, field, value), field.toString());
            assertMost(most, value -> world.set(entity, field, value), FloatText.format(most));
        }
    }

    private static void assertMost(float most, Consumer<Float> use, String message) {
        assertLimit(most, Math.nextUp(most), use, message);
    }

    private static void assertLeast(float least, Consumer<Float> use, String message) {
        assertLimit(least, Math.nextDown(least), use, message);
    }

    private static <T> void assertLimit(T last, T past, Consumer<T> use, String message) {
        use.accept(last);
        assertThatIllegalArgumentException().isThrownBy(() -> use.accept(past)).withMessageContaining(message);
    }
}
