package dev.kiln.pipeline.image;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedImagesTest {
    static Stream<Named<byte[]>> samples() {
        return Samples.ofEachFormat().entrySet().stream().map(sample -> named(sample.getKey(), sample.getValue()));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aFileThatIsCutOffIsRefused(byte[] file) {
        byte[] cut = Arrays.copyOf(file, file.length * 9 / 10);
        assertThatThrownBy(() -> Images.decode(Bytes.file(cut))).hasMessageContaining("cut off");
    }
}
