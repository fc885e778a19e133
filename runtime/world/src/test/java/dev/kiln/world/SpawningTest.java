package dev.kiln.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Level;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawningTest {
    static final Component LOOK = new Component("Look");
    static final TextField TEXTURE = LOOK.textField("Texture", "", 32);
    static final IntField TINT = LOOK.intField("Tint", -1);
    static final Component PATROL = new Component("Patrol");
    static final VectorField GOAL = PATROL.positionField("Goal");
    static final EntityField LEADER = PATROL.entityField("Leader");
    static final EntityKind SPRING = EntityKind.named("Spring")
            .with(Body.COMPONENT)
            .with(LOOK)
            .allowing(PATROL)
            .ignoring("note");
    static final EntityKind GEM = EntityKind.named("Gem").with(Body.RADIUS, 0.25f);

    @TempDir
    Path folder;

    private final World world = new World(5, List.of(SPRING, GEM));

    @Test
    void propertiesSetFieldsAndPositionsAreRelative() {
        long[] spawned = world.spawn(archetype("""
                { Kind: "Spring" Position: [ 2 0.5 ] Bounce: 1.8 Texture: "coil" Motion: "kinematic" one_way: true }
                { Kind: "spring" Goal: [ 3 4 ] Note: "for the artist" }
                """), 100, 10);
        assertThat(world.get(spawned[0], Body.X)).isEqualTo(102);
        assertThat(world.get(spawned[0], Body.BOUNCE)).isEqualTo(1.8f);
        assertThat(world.get(spawned[0], TEXTURE)).isEqualTo("coil");
        assertThat(world.get(spawned[0], Body.MOTION)).isEqualTo(Motion.KINEMATIC);
        assertThat(world.get(spawned[0], Body.ONE_WAY)).isTrue();
        assertThat(world.has(spawned[0], PATROL)).isFalse();
        world.shiftOrigin(50, 0);
        assertThat(world.get(spawned[1], GOAL.x())).isEqualTo(53);
    }

    @Test
    void spawnProbabilityFollowsTheWorldsOwnDice() {
        Archetype gem = archetype("{ Kind: \"Gem\" SpawnProbability: 60 }");
        Snapshot start = world.snapshot();
        int[] counts =
                IntStream.range(0, 2000).map(i -> world.spawn(gem, i, 0).length).toArray();
        assertThat(IntStream.of(counts).sum()).isCloseTo(1200, within(70));
        world.restore(start);
        assertThat(IntStream.range(0, 2000)
                        .map(i -> world.spawn(gem, i, 0).length)
                        .toArray())
                .isEqualTo(counts);
        world.restore(start);
        world.reseed(6);
        assertThat(IntStream.range(0, 2000)
                        .map(i -> world.spawn(gem, i, 0).length)
                        .toArray())
                .isNotEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Kind: "Gem" Bonuce: 1 SpawnProbability: 0 | Gem has no field 'Bonuce'; did you mean 'Bounce'?
            Kind: "Jem"                               | did you mean 'Gem'?
            Kind: "Gem" Mass: -1                      | Body.Mass must be a number from
            Kind: "Gem" Mass: "heavy"                 | Mass
            Kind: "Gem" Motion: "dinamic"             | did you mean 'DYNAMIC'?
            """)
    void aMistakeNamesItsFileAndSpawnsNothing(String fields, String message) {
        Archetype archetype = archetype("{ Kind: \"Gem\" } { " + fields + " }");
        long before = world.hash();
        assertThatThrownBy(() -> world.spawn(archetype, 0, 0))
                .hasMessageStartingWith("a.archetype: entity 2: ")
                .hasMessageContaining(message);
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void levelObjectsGiveTheirBoxesAndReferences() {
        Level level = new Bakery(folder).put("a.tmx", """
                <map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
                 <objectgroup id="1" name="things" draworder="index">
                  <object id="1" type="Spring" x="10" y="20" width="40" height="8" rotation="90">
                   <properties>
                    <property name="leader" type="object" value="3"/>
                    <property name="tint" type="color" value="#80112233"/>
                   </properties>
                  </object>
                  <object id="2" x="0" y="0"/>
                  <object id="3" type="Spring" x="0" y="0" width="6" height="6"><ellipse/></object>
                 </objectgroup>
                </map>
                """).pack().get(Level.KIND.key("a.tmx"));
        long[] spawned = world.spawn(level.objects(), 100, 0);
        assertThat(spawned).hasSize(2);
        assertThat(world.get(spawned[0], Body.X)).isCloseTo(106, within(1e-4f));
        assertThat(world.get(spawned[0], Body.Y)).isCloseTo(40, within(1e-4f));
        assertThat(world.get(spawned[0], Body.SIZE.x())).isEqualTo(40);
        assertThat(world.get(spawned[0], TINT)).isEqualTo(0x11223380);
        assertThat(world.get(spawned[0], LEADER)).isEqualTo(spawned[1]);
        assertThat(world.get(spawned[1], Body.RADIUS)).isEqualTo(3);
    }

    @Test
    void anEllipseKeepsItsFormAndOneThatIsNearlyRoundIsACircle() {
        Level level = new Bakery(folder).put("a.tmx", """
                <map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
                 <objectgroup id="1" name="things" draworder="index">
                  <object id="1" type="Spring" x="10" y="20" width="40" height="8"><ellipse/></object>
                  <object id="2" type="Spring" x="100" y="0" width="32" height="32.5"><ellipse/></object>
                 </objectgroup>
                </map>
                """).pack().get(Level.KIND.key("a.tmx"));
        long[] spawned = world.spawn(level.objects(), 0, 0);
        var hits = new Hits();
        world.physics().queryPoint(49, 24, -1, hits);
        assertThat(hits.count()).as("at the tip").isEqualTo(1);
        world.physics().queryPoint(49, 27, -1, hits);
        assertThat(hits.count()).as("in the corner of its box").isZero();
        assertThat(world.get(spawned[0], Body.RADIUS)).isZero();
        assertThat(world.get(spawned[1], Body.RADIUS)).isEqualTo(16);
    }

    private Archetype archetype(String entities) {
        return new Bakery(folder)
                .put("a.archetype", "Entities: [ " + entities + " ]")
                .pack()
                .get(Archetype.KIND.key("a.archetype"));
    }
}
