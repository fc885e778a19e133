package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Level;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
    private final World world = empty();

    @TempDir
    Path folder;

    @Test
    void aConcaveBodyTurnsAboutItsCentroidByItsInertia() {
        // Three unit squares, whose centroid is at (5/6, 5/6).
        long ell = shaped(world, CRATE, 0, 0, Shape.polygon(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2));
        world.physics().applyImpulse(ell, 0, 1, 11 / 6f, 0);
        assertThat(world.get(ell, Body.SPIN)).isCloseTo(1 / (1 / 6f + 4 / 9f), within(1e-4f));
        assertThat(world.physics().queryPoint(1.5f, 1.5f, -1, new Hits()).count())
                .isZero();
        assertThat(world.physics().queryPoint(0.5f, 1.5f, -1, new Hits()).count())
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void eachShapeSlidesAlongAChainAtItsSpeedWithOneEvent(int form) {
        var points = new float[200];
        for (int i = 0; i < 100; i++) {
            points[2 * i] = 0.7f * i - 2;
        }
        world.set(shaped(world, WALL, 0, 0, Shape.chain(points)), Body.FRICTION, 0);
        Shape shape = List.of(
                        Shape.circle(0, 0, 0.5f),
                        Shape.capsule(-1, 0, 1, 0, 0.5f),
                        Shape.polygon(-1, 0.5f, 1, 0.5f, 0, -1),
                        Shape.of(Shape.circle(-1, 0, 0.5f), Shape.box(1, 0, 1, 1)))
                .get(form);
        long body = shaped(world, CRATE, 0, -0.497f, shape);
        world.set(body, Body.VELOCITY.x(), 11);
        List<Long> met = new ArrayList<>();
        world.onContact(CRATE, (w, self, other, contact) -> met.add(other));
        run(world, 300);
        assertThat(world.get(body, Body.VELOCITY.x())).isCloseTo(11, within(0.01f));
        assertThat(world.get(body, Body.Y)).isCloseTo(-0.5f, within(0.01f));
        assertThat(met).hasSize(1);
    }

    @Test
    void aCastShapeSlidesOverTilesAndStopsAtAWall() {
        for (int tile = 0; tile < 10; tile++) {
            world.spawn(WALL, tile, 0.5f);
        }
        long wall = world.spawn(WALL, 8, -0.5f);
        var hit = new RayHit();
        for (Shape shape : List.of(Shape.box(0, 0, 1, 1), Shape.circle(0, 0, 0.5f))) {
            assertThat(world.physics().castShape(shape, 0, 0, -0.5f, 10, -0.5f, -1, hit))
                    .isTrue();
            assertThat(hit.entity()).isEqualTo(wall);
            assertThat(hit.fraction()).isCloseTo(0.7f, within(1e-4f));
            assertThat(hit.x()).isCloseTo(7.5f, within(1e-3f));
            assertThat(hit.normalX()).isEqualTo(-1);
        }
    }

    @Test
    void theDebugDrawingHasEachSideAndContactPoint() {
        floor(world);
        shaped(world, CRATE, 0, 0, Shape.polygon(-1, 0, 1, 0, 0, -1));
        run(world, 2);
        List<Integer> colors = new ArrayList<>();
        world.physics().drawDebug((fromX, fromY, toX, toY, width, color) -> colors.add(color), 1);
        assertThat(colors).hasSize(4 + 3 + 2);
    }

    @Test
    void anArchetypeGivesShapesAndJointsThatASaveKeeps() {
        Archetype swing = new Bakery(folder).put("a.archetype", """
                Entities: [
                  { Kind: Crate  Id: seat  Position: [ 2 0 ]  Shape: { Capsule: [ -1 0 1 0 0.2 ] } }
                  { Kind: Joint  BodyB: seat  Pivot: [ 0 0 ] }
                ]""").pack().get(Archetype.KIND.key("a.archetype"));
        long seat = world.spawn(swing, 10, 0)[0];
        World loaded = empty();
        loaded.load(world.save());
        run(loaded, 40);
        assertThat(loaded.physics().shape(seat)).isEqualTo(Shape.capsule(-1, 0, 1, 0, 0.2f));
        assertThat(loaded.get(seat, Body.Y)).isGreaterThan(1);
        assertThat(Math.hypot(loaded.get(seat, Body.X) - 10, loaded.get(seat, Body.Y)))
                .isCloseTo(2, within(0.005));
    }

    @Test
    void aLevelBringsItsOutlinesAndItsTilesJoined() {
        long[] spawned = world.spawn(level("0,0 10,0 10,20 20,20 20,0 30,0 30,30 0,30"), WALL, 0, 0);
        assertThat(spawned).as("one trapezium, the cup and the line").hasSize(3);
        assertThat(heightAt(4)).isCloseTo(12, within(0.001f));
        assertThat(heightAt(40)).isCloseTo(0, within(0.001f));
        assertThat(heightAt(60)).as("the mirrored slope").isCloseTo(12, within(0.001f));
        assertThat(heightAt(105)).isCloseTo(0, within(0.001f));
        assertThat(heightAt(115)).as("inside the cup").isCloseTo(20, within(0.001f));
        assertThat(heightAt(205)).isCloseTo(5, within(0.001f));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,0 9,9 9,0 0,9 | crosses itself", "0,0 5,5 9,9 | has no area"})
    void anOutlineThatCannotBeABodyFailsTheBake(String points, String fault) {
        assertThatThrownBy(() -> level(points)).hasMessageContaining("object 1 of class 'Wall' " + fault);
    }

    private float heightAt(float x) {
        var hit = new RayHit();
        world.physics().castRay(x, -50, x, 50, -1, hit);
        return hit.y();
    }

    private Level level(String polygon) {
        return new Bakery(folder)
                .put("t.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='16'/>")
                .put("a.tmx", """
                <map version="1.10" orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
                  <image source="t.svg" width="32" height="16"/>
                  <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
                  <tile id="1"><objectgroup>
                   <object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>
                  </objectgroup></tile>
                 </tileset>
                 <layer id="1" name="l" width="4" height="1"><data encoding="csv">2,1,1,2147483650</data></layer>
                 <objectgroup id="2" name="o">
                  <object id="1" type="Wall" x="100" y="0"><polygon points="%s"/></object>
                  <object id="2" type="Wall" x="200" y="0"><polyline points="0,0 10,10 20,0"/></object>
                 </objectgroup>
                </map>
                """.formatted(polygon))
                .pack()
                .get(Level.KIND.key("a.tmx"));
    }
}
