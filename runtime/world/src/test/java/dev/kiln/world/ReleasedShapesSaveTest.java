package dev.kiln.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Loads a save that release 0.2.0 wrote, as every later release must. The file is never written again. It has what version
 * 2 of the format added: shapes, the parts in a contact, joints and movers. {@link #main} is the script that made it.
 */
class ReleasedShapesSaveTest {
    private static final Shape HILLS = Shape.chain(-20, -2, -10, 0, 0, 0, 10, 0);
    private static final Shape CART = Shape.of(Shape.circle(-1, 0, 0.5f), Shape.box(1, 0, 1, 1));
    private static final Shape HOOK = Shape.polygon(0, 0, 2, 0, 2, 1, 1, 0.4f, 0, 1);
    private static final Shape PILL = Shape.capsule(0, -0.25f, 0, 0.25f, 0.25f);

    private static final EntityKind GROUND = EntityKind.named("Ground").with(Body.COMPONENT);
    private static final EntityKind THING = GROUND.renamed("Thing").with(Body.MOTION, Motion.DYNAMIC);
    private static final EntityKind STRIPPED = GROUND.renamed("Stripped").with(HOOK);
    private static final EntityKind HERO =
            GROUND.renamed("Hero").with(Body.MOTION, Motion.MOVER).with(Mover.COMPONENT);
    private static final EntityKind JOINT = EntityKind.named("Joint").with(Joint.COMPONENT);
    private static final List<EntityKind> KINDS = List.of(GROUND, THING, STRIPPED, HERO, JOINT);

    private final World world = new World(0, KINDS);

    public static void main(String[] arguments) {
        var world = new World(0, KINDS);
        Physics physics = world.physics();
        physics.setShape(world.spawn(GROUND), HILLS);
        physics.setShape(world.spawn(THING, 5, -0.5f), CART);
        physics.setShape(world.spawn(THING, 0, -50), HOOK);
        physics.clearShape(world.spawn(STRIPPED, 40, 0));
        long hero = world.spawn(HERO, -5, -0.5f);
        physics.setShape(hero, PILL);
        world.set(hero, Mover.MAX_SLOPE, 0.5f);
        world.set(hero, Mover.STEP_HEIGHT, 0.25f);
        world.set(hero, Mover.SNAP, 0.375f);
        // From each type of joint hangs a box of mass 2, one metre below the point that holds it.
        for (JointType type : JointType.values()) {
            float x = 100 + 10 * type.ordinal();
            long box = world.spawn(THING, x, 1);
            world.set(box, Body.MASS, 2);
            long joint = physics.join(JOINT, World.NONE, box, x, 0, x, type == JointType.DISTANCE ? 1 : 0);
            world.set(joint, Joint.TYPE, type);
            world.set(joint, Joint.LENGTH, type == JointType.DISTANCE ? 1 : 0);
        }
        long broken = physics.join(JOINT, world.first(GROUND), world.first(STRIPPED), 1, 2, 43, 4);
        world.set(broken, Joint.AXIS, 5, 6);
        float value = 7;
        for (FloatField field : settings()) {
            world.set(broken, field, value++);
        }
        world.set(broken, Joint.COLLIDE, true);
        world.set(broken, Joint.BROKEN, true);
        Scenes.run(world, 20);
        System.out.print(world.save());
    }

    @BeforeEach
    void load() throws IOException {
        world.load(Files.readString(Path.of("src/test/resources/releases/0.2.0/world.save")));
    }

    @Test
    void bodiesKeepTheirShapes() {
        assertThat(world.steps()).isEqualTo(20);
        assertThat(world.physics().shape(world.first(GROUND))).isEqualTo(HILLS);
        assertThat(all(THING).subList(0, 2)).map(world.physics()::shape).containsExactly(CART, HOOK);
        assertThat(world.physics().shape(world.first(HERO))).isEqualTo(PILL);
        assertThat(world.physics().shape(world.first(STRIPPED))).isEqualTo(Shape.box(0, 0, 1, 1));
    }

    @Test
    void aMoverKeepsItsSettingsAndItsGround() {
        long hero = world.first(HERO);
        assertThat(floats(hero, Mover.MAX_SLOPE, Mover.STEP_HEIGHT, Mover.SNAP, Mover.GROUND_NORMAL.y()))
                .containsExactly(0.5f, 0.25f, 0.375f, -1f);
        assertThat(world.get(hero, Mover.GROUND)).isEqualTo(world.first(GROUND));
    }

    @Test
    void aJointKeepsEveryField() {
        long joint = all(JOINT).get(5);
        assertThat(world.get(joint, Joint.BODY_A)).isEqualTo(world.first(GROUND));
        assertThat(world.get(joint, Joint.BODY_B)).isEqualTo(world.first(STRIPPED));
        assertThat(floats(joint, Joint.ANCHOR_A.x(), Joint.ANCHOR_A.y(), Joint.ANCHOR_B.x(), Joint.ANCHOR_B.y()))
                .containsExactly(1f, 2f, 3f, 4f);
        assertThat(floats(joint, Joint.AXIS.x(), Joint.AXIS.y())).containsExactly(5f, 6f);
        assertThat(floats(joint, settings())).containsExactly(7f, 8f, 9f, 10f, 11f, 12f, 13f, 14f, 15f, 16f);
        assertThat(world.get(joint, Joint.COLLIDE)).isTrue();
        assertThat(world.get(joint, Joint.BROKEN)).isTrue();
    }

    @Test
    void eachTypeOfJointGoesOnCarryingItsBox() {
        for (int steps : new int[] {0, 1, 60}) {
            Scenes.run(world, steps);
            for (JointType type : JointType.values()) {
                long joint = all(JOINT).get(type.ordinal());
                assertThat(world.get(joint, Joint.TYPE)).isEqualTo(type);
                assertThat(world.get(joint, Joint.FORCE)).isCloseTo(2 * Scenes.GRAVITY, within(0.05f));
                assertThat(world.get(world.get(joint, Joint.BODY_B), Body.Y)).isCloseTo(1, within(0.005f));
            }
        }
    }

    @Test
    void theContactsOfPartsGoOnWithoutBeginningOrEnding() {
        long cart = world.first(THING);
        assertThat(world.physics()
                        .queryContacts(world.first(GROUND), new Hits())
                        .count())
                .isEqualTo(2);
        world.onContact(GROUND, (w, ground, other, contact) -> w.destroy(other));
        world.onContactEnd(GROUND, (w, ground, other) -> w.destroy(other));
        Scenes.run(world, 60);
        assertThat(world.get(cart, Body.Y)).isCloseTo(-0.5f, within(0.01f));
        assertThat(world.get(world.first(HERO), Body.GROUNDED)).isTrue();
    }

    private static FloatField[] settings() {
        return new FloatField[] {
            Joint.REST_ANGLE,
            Joint.LENGTH,
            Joint.FREQUENCY,
            Joint.DAMPING,
            Joint.LOWER_LIMIT,
            Joint.UPPER_LIMIT,
            Joint.MOTOR_SPEED,
            Joint.MOTOR_FORCE,
            Joint.BREAK_FORCE,
            Joint.BREAK_TORQUE
        };
    }

    private List<Long> all(EntityKind kind) {
        List<Long> entities = new ArrayList<>();
        Query query = world.query(kind);
        for (long entity = query.first(); entity != World.NONE; entity = query.next()) {
            entities.add(entity);
        }
        return entities;
    }

    private List<Float> floats(long entity, FloatField... fields) {
        return Stream.of(fields).map(field -> world.get(entity, field)).toList();
    }
}
