package dev.kiln.pipeline;

import dev.kiln.pipeline.engine.StateFuzzing;
import dev.kiln.pipeline.engine.cache.CacheFuzzing;
import dev.kiln.pipeline.engine.settings.SettingsFuzzing;
import dev.kiln.pipeline.engine.write.PackFuzzing;
import dev.kiln.pipeline.engine.write.StripFuzzing;
import dev.kiln.pipeline.kinds.bmfont.BmFontFuzzing;
import dev.kiln.pipeline.kinds.font.FontFuzzing;
import dev.kiln.pipeline.kinds.font.TextFuzzing;
import dev.kiln.pipeline.kinds.image.ImageFuzzing;
import dev.kiln.pipeline.kinds.image.svg.SvgFuzzing;
import dev.kiln.pipeline.kinds.level.LevelFuzzing;
import dev.kiln.pipeline.kinds.shader.ShaderFuzzing;
import dev.kiln.pipeline.kinds.sheet.SheetFuzzing;
import dev.kiln.pipeline.kinds.sound.SoundFuzzing;
import dev.kiln.pipeline.kinds.strings.MessageFuzzing;
import dev.kiln.pipeline.kinds.strings.StringsFuzzing;
import dev.kiln.pipeline.kinds.texture.source.TextureFuzzing;
import dev.kiln.testing.Slow;
import dev.kiln.testing.fuzz.Fuzzer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class FuzzTest {
    @TestFactory
    Stream<DynamicTest> everyParserSucceedsOrGivesItsOwnError() {
        return Fuzzer.tests(
                4000,
                new PackFuzzing(),
                new StripFuzzing(),
                new ImageFuzzing(),
                new TextureFuzzing(),
                new SvgFuzzing(),
                new SoundFuzzing(),
                new FontFuzzing(),
                new SheetFuzzing(),
                new BmFontFuzzing(),
                new StringsFuzzing(),
                new MessageFuzzing(),
                new TextFuzzing(),
                new LevelFuzzing(),
                new ShaderFuzzing(),
                new SettingsFuzzing(),
                new CacheFuzzing(),
                new StateFuzzing());
    }
}
