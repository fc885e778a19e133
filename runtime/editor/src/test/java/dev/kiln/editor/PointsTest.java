package dev.kiln.editor;

import static dev.kiln.core.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.world.Body;
import dev.kiln.world.Hits;
import dev.kiln.world.Joint;
import dev.kiln.world.Shape;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The handles of shapes and joints. */
class PointsTest extends EditorFixture {
    private static final String SQUARE = "-0.5 -0.5  0.5 -0.5  0.5 0.5  -0.5 0.5";
    private static final String ROD = """
            Entities: [
              { Kind: Box  Id: bob  Position: [ 4 0 ] }
              { Kind: Rod  BodyB: bob  Pivot: [ 1 0  4 0 ] }
            ]
            """;

    private static String polygon(String points) {
        return Toys.FILE.replace("[ 4 0 ]", "[ 4 0 ]  Shape: { Polygon: [ " + points + " ] }");
    }

    @Test
    void aPolygonsPointsAreMovedAddedAndDeletedInOneStepEach() throws IOException {
        click(4, 0);
        game.tap(P).step();
        assertThat(saved()).isEqualTo(polygon(SQUARE));
        drag(4.5f, 0.5f, 5.5f, 0.5f);
        assertThat(saved()).isEqualTo(polygon("-0.5 -0.5  0.5 -0.5  1.5 0.5  -0.5 0.5"));
        drag(3.5f, 0, 2.5f, 0);
        assertThat(saved()).isEqualTo(polygon("-0.5 -0.5  0.5 -0.5  1.5 0.5  -0.5 0.5  -1.5 0"));
        click(3.5f, -0.5f);
        game.tap(DELETE).step();
        click(3.5f, 0.5f);
        game.tap(DELETE).step();
        click(2.5f, 0);
        game.tap(DELETE).step();
        assertThat(saved()).as("three points stay").isEqualTo(polygon("0.5 -0.5  1.5 0.5  -1.5 0"));
        assertThat(toys.drawn
                        .physics()
                        .shape(toys.drawn
                                .physics()
                                .queryPoint(4, 0, -1, new Hits())
                                .get(0)))
                .isEqualTo(Shape.polygon(0.5f, -0.5f, 1.5f, 0.5f, -1.5f, 0));
        for (int step = 0; step < 5; step++) {
            control(Z);
        }
        assertThat(saved()).isEqualTo(Toys.FILE);
    }

    @Test
    void aTurnedChainIsPickedByItsLineAndWrittenInItsOwnFrame() throws IOException {
        String chain = "Entities: [ { Kind: Box  Angle: 1.5707964  Shape: [ { chain: [ 1 0  3.0 0 ] } ] } ]";
        load(chain);
        click(0, 1.5f);
        drag(0, 3, 1, 3);
        assertThat(saved()).isEqualTo(chain.replace("3.0 0", "3.0 -1"));
    }

    @Test
    void aPolygonThatCrossesItselfIsRefusedAndKeepsItsHandles() throws IOException {
        load(polygon(SQUARE));
        click(4, 0);
        drag(4.5f, 0.5f, 4, -1.5f);
        String refused = "Entities that the game would refuse: 1. They are red in the list.";
        assertThat(editor.find(refused)).isPresent();
        drag(4, -1.5f, 4.5f, 0.5f);
        assertThat(editor.find(refused)).isEmpty();
        assertThat(saved()).isEqualTo(polygon(SQUARE));
    }

    @Test
    void aDragJoinsTwoBodiesAndEachEndHasAHandle() throws IOException {
        click("Rod");
        drag(0.5f, 2, 4, 0);
        String joined = Toys.FILE
                .replace("[ 1 ] } }", "[ 1 ] }  Id: box1 }")
                .replace(
                        "[ 4 0 ] }\n",
                        "[ 4 0 ]  Id: box2 }\n  { Kind: Rod  BodyA: box1  BodyB: box2  Pivot: [ 0.5 2  4 0 ] }\n");
        assertThat(saved()).isEqualTo(joined);
        drag(0.5f, 2, 0.5f, 1.25f);
        assertThat(saved()).isEqualTo(joined.replace("0.5 2  4", "0.5 1.25  4"));
        assertThat(toys.drawn.get(toys.drawn.first(Toys.ROD), Joint.ANCHOR_A.y()))
                .isEqualTo(-0.75f);
        control(Z);
        control(Z);
        assertThat(saved()).isEqualTo(Toys.FILE);
    }

    @Test
    void aClickPinsOneBodyToTheWorldAndThatHoldsInPlay() throws IOException {
        click("Hinge");
        click(2, -1);
        click(4, -0.25f);
        assertThat(saved()).endsWith("Id: box1 }\n  { Kind: Hinge  BodyB: box1  Pivot: [ 4 -0.25 ] }\n]\n");
        game.tap(F5).step(60);
        long pinned = toys.drawn.get(toys.drawn.first(Toys.HINGE), Joint.BODY_B);
        assertThat(toys.drawn.steps()).isGreaterThan(50);
        assertThat(toys.drawn.get(pinned, Body.Y)).isCloseTo(0, within(0.01f));
    }

    @Test
    void anchorsThatAreWrittenInTheirBodiesFramesStaySo() throws IOException {
        String anchored = ROD.replace("Pivot: [ 1 0  4 0 ]", "AnchorA: [ 1 0 ]");
        load(anchored);
        click(1, 0);
        drag(4, 0, 4.25f, 0);
        assertThat(saved()).isEqualTo(anchored.replace("[ 1 0 ]", "[ 1 0 ]  AnchorB: [ 0.25 0 ]"));
    }

    @Test
    void copiesAreJoinedToEachOtherAndAJointIsCutWithItsBody() throws IOException {
        load(ROD);
        control(A);
        control(D);
        String copies =
                "  { Kind: Box  Id: bob1  Position: [ 5 0 ] }\n  { Kind: Rod  BodyB: bob1  Pivot: [ 2 0  5 0 ] }\n";
        String both = ROD.replace("\n]", "\n" + copies + "]");
        assertThat(saved()).isEqualTo(both);
        game.tap(ESCAPE).step();
        click(5.25f, 0.25f);
        control(X);
        assertThat(saved()).isEqualTo(ROD);
        control(V);
        assertThat(saved()).isEqualTo(both);
    }

    @Test
    void aJointIsRefusedForItsOwnMistakesAndNotForThoseOfOthers() throws IOException {
        load(ROD.replace(
                "\n]", "\n{ Kind: Ghost } { Kind: Hinge  BodyA: nobody } { Kind: Hinge  Id: me  BodyA: me } ]"));
        assertThat(editor.find("Entities that the game would refuse: 3. They are red in the list."))
                .isPresent();
        assertThat(toys.drawn.get(toys.drawn.first(Toys.ROD), Joint.BODY_B)).isEqualTo(toys.drawn.first(Toys.BOX));
    }
}
