package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
