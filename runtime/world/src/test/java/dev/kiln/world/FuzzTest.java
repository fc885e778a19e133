package dev.kiln.world;

import dev.kiln.testing.Slow;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class FuzzTest {
    @TestFactory
    Stream<DynamicTest> aSaveOrASnapshotLoadsOrGivesItsOwnError() {
        return Fuzzer.tests(2000, new SaveFuzzing(), new SnapshotFuzzing());
    }
}
