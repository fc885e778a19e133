package dev.kiln.core.storage;

import dev.kiln.core.input.BindingsFuzzing;
import dev.kiln.testing.Slow;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class FuzzTest {
    @TestFactory
    Stream<DynamicTest> whatIsStoredIsReadBack() {
        return Fuzzer.tests(600, new StorageFuzzing(), new BindingsFuzzing());
    }
}
