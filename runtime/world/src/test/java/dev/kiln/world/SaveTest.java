package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
    static final Component PET = new Component("Pet");
    static final TextField NAME = PET.textField("Name", "", 20);
    static final EntityField OWNER = PET.entityField("Owner");
    static final IntField TRICKS = PET.intField("Tricks", 4);
    static final EntityKind DOG = BALL.renamed("Dog").with(PET).ignoring("Fleas", "Collar");

    /** Every kind of line of version 1, from a game with fewer and other fields. It must load for good. */
    static final String VERSION_1 = """
            kiln-save 1
            steps 90
            random -77
            gravity 0 9.5
            units-per-meter 1
            iterations 8 3
            sleeping 1
            entity 2:1 Wall
              with Body Motion=STATIC Position=0,0.5 Size=200,1 Asleep=true
            entity 0:4 Dog
              with Body Motion=DYNAMIC Position=3,-0.5 Angle=0 Velocity=0,0 Spin=0 Size=1,1 Radius=0.5 Mass=1 \
            Friction=0.6 RollingResistance=0 Bounce=0 Drag=0 SpinDrag=0 GravityScale=1 FixedRotation=false Layer=1 \
            Mask=-1 Trigger=false OneWay=false Grounded=true Asleep=false SecondsAtRest=1.0E-1
              with Pet Name="Rex \\u0022the\\u0022 dog" Owner=2:1 Fleas=12
              with Collar Colour=3
            entity 3:1 Dog
              without Body
            free 1:2
            contact 2:1 0:4 5 0.16 0 0 0
            end
            """;

    private final World world = new World(1, List.of(WALL, DOG));

    @Test
    void aSaveOfVersionOneLoadsAfterTheGameAddsAndDropsFields() {
        world.onContact(DOG, (w, dog, other, contact) -> w.destroy(dog));
        world.load("\uFEFF" + VERSION_1.replace("\n", "\r\n"));
        world.step(STEP);
        long dog = world.first(DOG);
        assertThat(world.steps()).isEqualTo(91);
        assertThat(world.physics().gravityY()).isEqualTo(9.5f);
        assertThat(world.get(dog, NAME)).isEqualTo("Rex \"the\" dog");
        assertThat(world.get(dog, OWNER)).isEqualTo(world.first(WALL));
        assertThat(world.get(dog, TRICKS)).isEqualTo(4);
        assertThat(world.query(PET).count()).isEqualTo(2);
        assertThat(world.query(PET, Body.COMPONENT).count()).isOne();
    }

    @Test
    void aLoadedWorldGoesOnExactlyAsTheSavedOne() {
        World original = busy();
        run(original, 200);
        World loaded = withBusyHooks(empty());
        loaded.load(original.save());
        assertThat(loaded.hash()).isEqualTo(original.hash());
        run(original, 200);
        run(loaded, 200);
        assertThat(loaded.save()).isEqualTo(original.save());
    }

    @Test
    void aFieldThatNamesAnEntityKeepsItsSlotAndGeneration() {
        world.load(VERSION_1);
        long dog = world.first(DOG);
        world.set(dog, OWNER, dog);
        assertThat(world.describe(dog)).contains("Owner=0:4 Tricks=4");
        world.load(world.save());
        assertThat(world.get(dog, OWNER)).isEqualTo(dog);
    }

    @Test
    void theLargestImpulsesLeaveTheFloorSoundForOthers() {
        world.load(VERSION_1.replace("0.16 0 0 0", "1e18 1e18 1e18 1e18"));
        long bystander = world.spawn(DOG, -50, -0.5f);
        run(world, 30);
        assertThat(world.get(bystander, Body.X)).isEqualTo(-50);
        assertThat(world.get(bystander, Body.Y)).isCloseTo(-0.5f, within(0.01f));
    }

    @Test
    void anyTextStaysText() {
        String name = "\"\nend\n\\u \uD83D = \t\u00e9";
        world.set(world.spawn(DOG), NAME, name);
        world.load(world.save());
        assertThat(world.get(world.first(DOG), NAME)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            kiln-save 1 | kiln-save 3     | line 1 of the save: it has version 3
            kiln-save 1 | PK              | not a Kiln save
            Owner=      | Ownr=           | line 12 of the save: Dog has no field 'Ownr'; did you mean 'Owner'?
            0:4 Dog     | 0:4 Dgo         | did you mean 'Dog'?
            Mass=1      | Mass=0          | Body.Mass must be a number from
            Spin=0      | Spin=NaN        | Body.Spin must be
            free 1:2    | free 99999999:2 | each slot from 0 once
            2:1 0:4     | 2:1 0:3         | does not have
            0.16 0      | 3e38 3e38       | line 17 of the save: a contact's impulse must be from
            end         | steps 1         | not written in full
            """)
    void aBadSaveIsExplainedAndChangesNothing(String from, String to, String message) {
        world.spawn(DOG);
        long before = world.hash();
        assertThatThrownBy(() -> world.load(VERSION_1.replace(from, to)))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(message);
        assertThat(world.hash()).isEqualTo(before);
    }
}
