package dev.kiln.pipeline.kinds.image;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.kiln.pipeline.kinds.image.formats.Images;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedImagesTest {
    static Stream<Named<byte[]>> samples() {
        return Samples.ofEachFormat().entrySet().stream().map(sample -> named(sample.getKey(), sample.getValue()));
    }

    @Test
    void aWebpWhoseCodesRunPastItsEndIsRefused() {
        byte[] file = Samples.webp(3, 2, Pictures.RED);
        ByteBuffer.wrap(file).putShort(24, (short) 0x131C); // Over 3,000 rows, and groups of prefix codes.

        assertThatThrownBy(() -> Images.decode(Bytes.file(file))).hasMessageContaining("cannot be decoded");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aFileThatIsCutOffIsRefused(byte[] file) {
        byte[] cut = Arrays.copyOf(file, file.length * 9 / 10);
        assertThatThrownBy(() -> Images.decode(Bytes.file(cut))).hasMessageContaining("cut off");
    }
}
