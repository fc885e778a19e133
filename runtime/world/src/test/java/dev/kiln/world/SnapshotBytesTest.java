package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotBytesTest {
    enum Before {
        RED,
        BLUE
    }

    enum After {
        RED,
        GREEN,
        BLUE
    }

    @Test
    void aWorldGoesOnFromBytesAsItsSourceDoes() {
        World source = busy();
        for (int round = 0; round < 5; round++) {
            run(source, 50);
            source.destroy(source.first(BALL));
            Snapshot taken = source.snapshot();
            World copy = withBusyHooks(empty());
            copy.restore(copy.readSnapshot(taken.toBytes()));
            assertThat(copy.hash()).isEqualTo(source.hash()).isEqualTo(taken.hash());
            run(source, 20);
            run(copy, 20);
            assertThat(copy.hash()).isEqualTo(source.hash());
        }
    }

    @Test
    void anyChangedOrMissingByteIsRefused() {
        World world = empty();
        pyramid(world, 2);
        byte[] good = world.snapshot().toBytes();
        for (int at = 0; at < good.length; at++) {
            byte[] changed = good.clone();
            changed[at] ^= 4;
            byte[] cut = Arrays.copyOf(good, at);
            assertThatIllegalArgumentException().isThrownBy(() -> world.readSnapshot(changed));
            assertThatIllegalArgumentException().isThrownBy(() -> world.readSnapshot(cut));
        }
    }

    @Test
    void aChangedWordUnderARightChecksumIsRefusedOrGivesAWorldThatRuns() {
        World world = empty();
        long ramp = shaped(world, WALL, 0, 0, Shape.chain(-9, -1, -4, 0, 9, 0));
        long hook = shaped(world, CRATE, -2, -1, Shape.polygon(0, 0, 2, 0, 2, 1, 1, 0.4f, 0, 1));
        long rod = shaped(world, CRATE, 1, -0.1f, Shape.capsule(-0.4f, 0, 0.4f, 0, 0.1f));
        world.physics().join(JOINT, hook, rod, 0.5f, -0.1f);
        world.spawn(WALKER, -5, -0.8f);
        world.spawn(BALL, 4, -0.5f);
        box(world, ZONE, 4, -1, 1, 1);
        run(world, 10);
        byte[] good = world.snapshot().toBytes();
        int[] words = {0, 1, 2, 3, 31, -1, Integer.MAX_VALUE, bits(1e9f), bits(-1e9f), bits(1e18f)};
        int accepted = 0;
        for (int at = 12; at < good.length - Integer.BYTES; at += Integer.BYTES) {
            for (int word : words) {
                byte[] changed = good.clone();
                ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putInt(at, word);
                try {
                    accepted += runsFrom(new SnapshotFuzzing().mend("", changed), ramp) ? 1 : 0;
                } catch (RuntimeException fault) {
                    throw new AssertionError("with " + word + " at byte " + at, fault);
                }
            }
        }
        assertThat(accepted).isBetween(good.length / 4, words.length * good.length / 4 - 1000);
    }

    /** Runs once with the ground moved away and destroyed, so that its contacts end, and once as it is. */

    /** Each outline takes the place of a pentagon: it has a dent, runs backwards, is a star, repeats a corner, is flat. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 4 0 5 3 2 1 -1 3",
                "-1 3 2 5 5 3 4 0 0 0",
                "0 0 5 3 -1 3 4 0 2 5",
                "0 0 4 0 4 0 2 5 -1 3",
                "0 0 1 0 2 0 3 0 4 0"
            })
    void aPolygonThatIsNotConvexIsRefused(String outline) {
        World world = empty();
        shaped(world, CRATE, 0, 0, Shape.polygon(0, 0, 4, 0, 5, 3, 2, 5, -1, 3));
        byte[] bytes = world.snapshot().toBytes();
        world.readSnapshot(bytes);
        // The shapes are the last table, and the checksum follows.
        var corners = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(bytes.length - 11 * Float.BYTES);
        Stream.of(outline.split(" ")).map(Float::parseFloat).forEach(corners::putFloat);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.readSnapshot(new SnapshotFuzzing().mend("", bytes)))
                .withMessageContaining("not convex");
    }

    @Test
    void everyShapeThatAGameCanMakeIsReadBack() {
        World world = empty();
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            var points = new float[2 + 2 * random.nextInt(12)];
            float flatness = (float) Math.pow(10, -random.nextInt(9));
            for (int at = 0; at < points.length; at += 2) {
                points[at] = random.nextFloat(-1, 1);
                points[at + 1] = 0.3f * points[at] + flatness * random.nextFloat();
            }
            shaped(world, WALL, 0, 0, Shape.convex(0, points));
        }
        assertThat(world.readSnapshot(world.snapshot().toBytes()).hash()).isEqualTo(world.hash());
    }

    private static boolean runsFrom(byte[] bytes, long ground) {
        World world = empty();
        Snapshot read;
        try {
            read = world.readSnapshot(bytes);
        } catch (IllegalArgumentException refusal) {
            return false;
        }
        world.restore(read);
        if (world.isAlive(ground)) {
            world.set(ground, Body.Y, 50);
        }
        run(world, 2);
        if (world.isAlive(ground)) {
            world.destroy(ground);
        }
        world.readSnapshot(world.snapshot().toBytes());
        world.restore(read);
        run(world, 3);
        world.readSnapshot(world.snapshot().toBytes());
        return true;
    }

    private static int bits(float value) {
        return Float.floatToIntBits(value);
    }

    @Test
    void theFingerprintFollowsNamesFieldsAndFirstValues() {
        assertThat(Stream.of(
                                worldOf("A", part -> part.intField("Count", 0)),
                                worldOf("B", part -> part.intField("Count", 0)),
                                worldOf("A", part -> part.intField("Count", 1)),
                                worldOf("A", part -> part.intField("Total", 0)),
                                worldOf("A", part -> part.floatField("Count", 0)),
                                worldOf("A", part -> part.floatField("Count", 0, 0, 1)),
                                worldOf("A", part -> part.enumField("Count", Before.RED)),
                                worldOf("A", part -> part.enumField("Count", After.RED)))
                        .map(World::fingerprint))
                .doesNotHaveDuplicates();

        World world = worldOf("A", part -> part.intField("Count", 0));
        byte[] bytes = world.snapshot().toBytes();
        assertThat(worldOf("A", part -> part.intField("Count", 0))
                        .readSnapshot(bytes)
                        .hash())
                .isEqualTo(world.hash());
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> worldOf("A", part -> part.intField("Total", 0)).readSnapshot(bytes))
                .withMessageContaining("other kinds or fields");
    }

    @Test
    void aDifferenceNamesTheOldestEntityAndItsField() {
        World world = empty();
        floor(world);
        long crate = world.spawn(CRATE, 1, 2);
        long ball = world.spawn(BALL);
        Snapshot before = world.snapshot();
        assertThat(before.difference(world.snapshot())).isEmpty();

        world.randomInt(2);
        Difference random = before.difference(world.snapshot()).orElseThrow();
        assertThat(random.entity()).isEqualTo(World.NONE);
        assertThat(random.toString()).startsWith("'random 1' against 'random ");

        world.destroy(ball);
        assertThat(before.difference(world.snapshot()).orElseThrow()).hasToString("entity 2:1: Ball against absent");
        assertThat(world.snapshot().difference(before).orElseThrow()).hasToString("entity 2:1: absent against Ball");

        world.set(crate, Body.Y, 2.5f);
        Difference moved = before.difference(world.snapshot()).orElseThrow();
        assertThat(moved.entity()).isEqualTo(crate);
        assertThat(moved.field()).contains(Body.POSITION);
        assertThat(moved).hasToString("Crate 1:1, Body.Position: 1,2 against 1,2.5");
    }

    private static World worldOf(String kind, Consumer<Component> fields) {
        var part = new Component("Part");
        fields.accept(part);
        return new World(1, List.of(EntityKind.named(kind).with(part)));
    }
}
