package dev.kiln.editor;

import dev.kiln.testing.Slow;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class FuzzTest {
    @TestFactory
    Stream<DynamicTest> anArchetypeOpensAndCanBeEditedOrIsRefused() {
        return Fuzzer.tests(400, new EditorFuzzing());
    }
}
