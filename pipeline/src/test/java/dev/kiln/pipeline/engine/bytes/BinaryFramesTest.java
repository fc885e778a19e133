package dev.kiln.pipeline.engine.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.kiln.pipeline.engine.output.StagedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryFramesTest {
    @TempDir
    Path folder;

    @Test
    void anArrayThatFillsSeveralFramesComesBackBetweenItsNeighbours() throws IOException {
        long[] values = new Random(1).longs(ChunkedIo.SIZE / 2).toArray();
        long[] found = new long[values.length - 3];
        try (StagedFile file = StagedFile.in(folder)) {
            new BinaryWriter(file)
                    .u8(7)
                    .i64s(values, found.length)
                    .text("after")
                    .flush();

            BinaryReader in = new BinaryReader(file.channel(), 0);
            assertThat(in.u8()).isEqualTo(7);
            in.i64s(found);
            assertThat(found).isEqualTo(Arrays.copyOf(values, found.length));
            assertThat(in.text()).isEqualTo("after");
            assertThatIOException().isThrownBy(() -> in.i64s(new long[1]));
        }
    }

    @Test
    void readingStartsAtAnyFrameAndNowhereElse() throws IOException {
        try (StagedFile file = StagedFile.in(folder)) {
            BinaryWriter out = new BinaryWriter(file);
            out.text("first").flush();
            long second = file.channel().size();
            out.text("second").flush();

            assertThat(new BinaryReader(file.channel(), second).text()).isEqualTo("second");
            assertThatIOException().isThrownBy(() -> new BinaryReader(file.channel(), second + 1).text());
        }
    }
}
