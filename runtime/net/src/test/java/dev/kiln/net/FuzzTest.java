package dev.kiln.net;

import dev.kiln.testing.Slow;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class FuzzTest {
    @TestFactory
    Stream<DynamicTest> packetsAndRecordingsAreReadOrRefused() {
        return Fuzzer.tests(1000, new NetFuzzing());
    }
}
