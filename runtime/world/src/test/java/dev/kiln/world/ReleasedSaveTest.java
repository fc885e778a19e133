package dev.kiln.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Loads a save that release 0.1.0 wrote, as every later release must. The file is never written again. It has every kind
 * of line and field, from a world that ran for a second: a dog stands on the floor in a puddle, and a slab flies by.
 */
class ReleasedSaveTest {
    private enum Mood {
        CALM,
        CROSS
    }

    private static final Component PET = new Component("Pet");
    private static final FloatField HUNGER = PET.floatField("Hunger", 0);
    private static final IntField TRICKS = PET.intField("Tricks", 0);
    private static final BooleanField TAME = PET.booleanField("Tame", false);
    private static final EnumField<Mood> MOOD = PET.enumField("Mood", Mood.CALM);
    private static final VectorField GAZE = PET.vectorField("Gaze", 0, 0);
    private static final VectorField HOME = PET.positionField("Home");
    private static final TextField NAME = PET.textField("Name", "", 20);
    private static final EntityField PERCH = PET.entityField("Perch");
    private static final Component COLLAR = new Component("Collar");

    private static final EntityKind FLOOR = EntityKind.named("Floor").with(Body.COMPONENT);
    private static final EntityKind PUDDLE = FLOOR.renamed("Puddle");
    private static final EntityKind DOG = FLOOR.renamed("Dog").with(PET).allowing(COLLAR);
    private static final EntityKind GHOST = FLOOR.renamed("Ghost");

    private final World world = new World(0, List.of(FLOOR, PUDDLE, DOG, GHOST));
    private long dog;

    @BeforeEach
    void load() throws IOException {
        world.load(Files.readString(Path.of("src/test/resources/releases/0.1.0/world.save")));
        dog = world.first(DOG);
    }

    @Test
    void everyTypeOfFieldKeepsItsValue() {
        assertThat(world.get(dog, HUNGER)).isEqualTo(1e-7f);
        assertThat(world.get(dog, TRICKS)).isEqualTo(-3);
        assertThat(world.get(dog, TAME)).isTrue();
        assertThat(world.get(dog, MOOD)).isEqualTo(Mood.CROSS);
        assertThat(floats(dog, GAZE.x(), GAZE.y(), HOME.x(), HOME.y())).containsExactly(0.1f, -2f, 30f, 40f);
        assertThat(world.get(dog, NAME)).isEqualTo("René \"Rex\"\n🐕");
        assertThat(world.get(dog, PERCH)).isEqualTo(world.first(FLOOR));
        assertThat(world.has(dog, COLLAR)).isTrue();
        assertThat(world.has(world.first(GHOST), Body.COMPONENT)).isFalse();
    }

    @Test
    void bodiesKeepTheirFields() {
        assertThat(floats(
                        dog,
                        Body.MASS,
                        Body.FRICTION,
                        Body.ROLLING_RESISTANCE,
                        Body.BOUNCE,
                        Body.DRAG,
                        Body.SPIN_DRAG,
                        Body.GRAVITY_SCALE))
                .containsExactly(4f, 0.5f, 0.125f, 0.25f, 0.375f, 0.75f, 1.5f);
        assertThat(List.of(world.get(dog, Body.LAYER), world.get(dog, Body.MASK)))
                .containsExactly(6, 5);
        assertThat(world.get(dog, Body.FIXED_ROTATION)).isTrue();
        assertThat(world.get(dog, Body.GROUNDED)).isTrue();
        assertThat(world.get(world.first(PUDDLE), Body.RADIUS)).isEqualTo(2);

        Query floors = world.query(FLOOR);
        assertThat(floats(floors.first(), Body.SIZE.x(), Body.SIZE.y())).containsExactly(200f, 1f);
        long slab = floors.next();
        assertThat(world.get(slab, Body.MOTION)).isEqualTo(Motion.KINEMATIC);
        assertThat(world.get(slab, Body.ONE_WAY)).isTrue();
        assertThat(floats(slab, Body.X, Body.Y, Body.ANGLE, Body.VELOCITY.x(), Body.VELOCITY.y(), Body.SPIN))
                .containsExactly(-48f, -54f, 0.5f, 2f, -4f, 0.5f);
    }

    @Test
    void theWorldKeepsItsSettingsAndFreeSlots() {
        assertThat(world.steps()).isEqualTo(64);
        assertThat(world.physics().gravityY()).isEqualTo(19);
        assertThat(world.save().lines()).contains("units-per-meter 2", "iterations 6 2", "sleeping 0", "free 2:2");
        assertThat(world.randomInt(1 << 30)).isEqualTo(new World(7, List.of(DOG)).randomInt(1 << 30));
    }

    @Test
    void contactsGoOnWithoutBeginningAgain() {
        assertThat(world.physics().queryContacts(dog, new Hits()).count()).isEqualTo(2);
        world.onContact(DOG, (w, self, other, contact) -> w.destroy(self));
        world.onTrigger(DOG, (w, self, other) -> w.destroy(self));
        Scenes.run(world, 60);
        assertThat(world.get(dog, Body.Y)).isCloseTo(-0.5f, within(0.02f));
        assertThat(world.get(dog, Body.ASLEEP)).isFalse();
    }

    private List<Float> floats(long entity, FloatField... fields) {
        return Stream.of(fields).map(field -> world.get(entity, field)).toList();
    }
}
