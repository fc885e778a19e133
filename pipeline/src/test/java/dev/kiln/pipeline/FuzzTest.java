package dev.kiln.pipeline;

import dev.kiln.pipeline.cache.CacheFuzzing;
import dev.kiln.pipeline.font.FontFuzzing;
import dev.kiln.pipeline.image.ImageFuzzing;
import dev.kiln.pipeline.level.LevelFuzzing;
import dev.kiln.pipeline.settings.SettingsFuzzing;
import dev.kiln.pipeline.shader.ShaderFuzzing;
import dev.kiln.pipeline.sound.SoundFuzzing;
import dev.kiln.pipeline.strings.StringsFuzzing;
import dev.kiln.pipeline.write.PackFuzzing;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FuzzTest {
    @TestFactory
    Stream<DynamicTest> everyParserSucceedsOrGivesItsOwnError() {
        return Fuzzer.tests(
                4000,
                new PackFuzzing(),
                new ImageFuzzing(),
                new SoundFuzzing(),
                new FontFuzzing(),
                new StringsFuzzing(),
                new LevelFuzzing(),
                new ShaderFuzzing(),
                new SettingsFuzzing(),
                new CacheFuzzing(),
                new StampFuzzing());
    }
}
