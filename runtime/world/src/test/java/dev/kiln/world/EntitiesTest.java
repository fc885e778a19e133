package dev.kiln.world;

import static dev.kiln.world.internal.layout.BodyLayout.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.world.internal.layout.JointLayout;
import dev.kiln.world.internal.layout.MoverLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    static final Component LIFE = new Component("Life");
    static final IntField HEARTS = LIFE.intField("Hearts", 3);
    static final FloatField SHIELD = LIFE.floatField("Shield", 1, 0, 1);
    static final TextField TITLE = LIFE.textField("Title", "", 9);
    static final Component BURNING = new Component("Burning");
    static final EntityKind ORC = EntityKind.named("Orc").with(LIFE).allowing(BURNING);
    static final EntityKind TREE = EntityKind.named("Tree").with(BURNING);

    private final World world = new World(1, List.of(ORC, TREE));

    @Test
    void aStaleIdNeverNamesTheSlotsNextEntity() {
        long old = world.spawn(ORC);
        world.destroy(old);
        world.step(1);
        long young = world.spawn(ORC);
        assertThat((int) young).as("the slot is used again").isEqualTo((int) old);
        world.destroy(old);
        assertThat(world.isAlive(young)).isTrue();
        assertThatThrownBy(() -> world.get(old, HEARTS)).hasMessageContaining("0:1 is not alive");
    }

    @Test
    void fieldsAndQueriesFollowAModelThroughGrowthAndChurn() {
        var random = new Random(7);
        List<Long> alive = new ArrayList<>();
        List<Long> burning = new ArrayList<>();
        Map<Long, Integer> hearts = new HashMap<>();
        for (int i = 0; i < 6000; i++) {
            Long some = alive.isEmpty() ? null : alive.get(random.nextInt(alive.size()));
            switch (some == null ? 0 : random.nextInt(7)) {
                case 0, 1, 2 -> {
                    long orc = world.spawn(ORC);
                    world.set(orc, HEARTS, i);
                    world.set(orc, TITLE, "orc " + i);
                    alive.add(orc);
                    hearts.put(orc, i);
                }
                case 3 -> {
                    world.destroy(some);
                    alive.remove(some);
                    burning.remove(some);
                }
                case 4, 5 -> {
                    world.remove(some, BURNING);
                    world.add(some, BURNING);
                    burning.remove(some);
                    burning.add(some);
                }
                default -> world.step(1);
            }
        }
        assertThat(list(world.query(ORC))).isEqualTo(alive);
        assertThat(list(world.query(BURNING, LIFE))).isEqualTo(burning);
        assertThat(list(world.query(LIFE, BURNING))).hasSameElementsAs(burning);
        for (long orc : alive) {
            assertThat(world.get(orc, HEARTS)).isEqualTo(hearts.get(orc));
            assertThat(world.get(orc, TITLE))
                    .isEqualTo("orc " + hearts.get(orc))
                    .isSameAs(world.get(orc, TITLE));
        }
    }

    @Test
    void aLoopSkipsWhatItDestroysAndWhatItSpawns() {
        long[] orcs = {world.spawn(ORC), world.spawn(ORC), world.spawn(ORC)};
        List<Long> updated = new ArrayList<>();
        world.onUpdate(ORC, (w, orc, seconds) -> {
            updated.add(orc);
            w.destroy(orcs[1]);
            w.spawn(ORC);
        });
        world.step(1);
        assertThat(updated).containsExactly(orcs[0], orcs[2]);
    }

    @Test
    void aPainterDrawsPassByPassOldestFirst() {
        long orc = world.spawn(ORC);
        long[] trees = {world.spawn(TREE), world.spawn(TREE), world.spawn(TREE)};
        world.destroy(trees[1]);
        List<Long> drawn = new ArrayList<>();
        DrawHook<List<Long>> note = (w, entity, list) -> list.add(entity);
        new Painter<List<Long>>().onDraw(TREE, note).onDraw(ORC, note).draw(world, drawn);
        assertThat(drawn).containsExactly(trees[0], trees[2], orc);
    }

    @Test
    void mistakesAreNamedAndChangeNothing() {
        long orc = world.spawn(ORC);
        long tree = world.spawn(TREE);
        assertThatThrownBy(() -> world.get(tree, HEARTS)).hasMessageContaining("Tree 1:1 has no component Life");
        assertThatThrownBy(() -> world.add(tree, LIFE)).hasMessageContaining("allowing");
        assertThatThrownBy(() -> world.set(orc, SHIELD, Float.NaN)).hasMessageContaining("Life.Shield must be");
        assertThatThrownBy(() -> world.set(orc, TITLE, "the tenth!")).hasMessageContaining("at most 9");
        assertThatThrownBy(() -> world.spawn(ORC.with(HEARTS, 1))).hasMessageContaining("not made with the kind");
        assertThatThrownBy(() -> LIFE.intField("Late", 0)).hasMessageContaining("too late");
        assertThat(world.describe(orc)).isEqualTo("entity 0:1 Orc\n  with Life Hearts=3 Shield=1 Title=\"\"\n");
    }

    @Test
    void aFieldTellsWhetherAnEntityHasIt() {
        assertThat(world.has(world.spawn(ORC), HEARTS.component())).isTrue();
        assertThat(world.has(world.spawn(TREE), HEARTS.component())).isFalse();
        assertThat(Body.X.component()).isSameAs(Body.COMPONENT);
    }

    @Test
    void theBodysFieldsLieWhereTheEngineReadsThem() {
        assertThat(Body.COMPONENT.fields())
                .map(field -> field.column)
                .containsExactly(
                        MOTION,
                        X,
                        ANGLE,
                        VELOCITY_X,
                        SPIN,
                        WIDTH,
                        RADIUS,
                        MASS,
                        FRICTION,
                        ROLLING_RESISTANCE,
                        BOUNCE,
                        DRAG,
                        SPIN_DRAG,
                        GRAVITY_SCALE,
                        FIXED_ROTATION,
                        LAYER,
                        MASK,
                        TRIGGER,
                        ONE_WAY,
                        GROUNDED,
                        ASLEEP,
                        REST);
    }

    @Test
    void soDoThoseOfJointsAndMovers() {
        assertThat(Joint.COMPONENT.fields())
                .map(field -> field.column)
                .containsExactly(
                        JointLayout.TYPE,
                        JointLayout.BODY_A,
                        JointLayout.BODY_B,
                        JointLayout.ANCHOR_A,
                        JointLayout.ANCHOR_B,
                        JointLayout.AXIS,
                        JointLayout.REST_ANGLE,
                        JointLayout.LENGTH,
                        JointLayout.FREQUENCY,
                        JointLayout.DAMPING,
                        JointLayout.LOWER,
                        JointLayout.UPPER,
                        JointLayout.MOTOR_SPEED,
                        JointLayout.MOTOR_FORCE,
                        JointLayout.BREAK_FORCE,
                        JointLayout.BREAK_TORQUE,
                        JointLayout.COLLIDE,
                        JointLayout.BROKEN,
                        JointLayout.FORCE,
                        JointLayout.TORQUE,
                        JointLayout.TRAVEL,
                        JointLayout.IMPULSES,
                        JointLayout.IMPULSES + 2,
                        JointLayout.IMPULSES + 4);
        assertThat(Mover.COMPONENT.fields())
                .map(field -> field.column)
                .containsExactly(
                        MoverLayout.MAX_SLOPE,
                        MoverLayout.STEP_HEIGHT,
                        MoverLayout.SNAP,
                        MoverLayout.GROUND,
                        MoverLayout.GROUND_NORMAL,
                        MoverLayout.WALL_LEFT,
                        MoverLayout.WALL_RIGHT,
                        MoverLayout.CEILING);
    }

    private static List<Long> list(Query query) {
        List<Long> found = new ArrayList<>();
        for (long entity = query.first(); entity != World.NONE; entity = query.next()) {
            found.add(entity);
        }
        return found;
    }
}
