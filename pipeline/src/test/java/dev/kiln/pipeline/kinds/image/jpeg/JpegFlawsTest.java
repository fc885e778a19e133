package dev.kiln.pipeline.kinds.image.jpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Bytes;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.Stb;
import dev.kiln.pipeline.kinds.image.formats.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files are edited as text of one character for each byte. */
class JpegFlawsTest {
    private static final String FRAME = "\u00FF\u00C0";
    private static final String HUFFMAN = "\u00FF\u00C4";
    private static final String QUANTIZATION = "\u00FF\u00DB";
    private static final String SCAN = "\u00FF\u00DA";
    private static final String RESTART = "\u00FF\u00D1";
    private static final String END = "\u00FF\u00D9";
    private static final Size SIZE = new Size(75, 53);

    enum Coding {
        BASELINE,
        RESTARTS,
        PROGRESSIVE
    }

    @BeforeAll
    static void prepareNatives() {
        Natives.prepare();
    }

    static Stream<Arguments> harmless() {
        return Stream.of(
                flaw("no Huffman tables", Coding.BASELINE, file -> without(file, HUFFMAN)),
                flaw("no end marker", Coding.BASELINE, file -> file.replace(END, "")),
                flaw("no end marker", Coding.PROGRESSIVE, file -> file.replace(END, "")),
                flaw("half an end marker", Coding.BASELINE, file -> file.replace(END, "\u00FF")),
                flaw("a trailer", Coding.BASELINE, file -> file + "more" + SCAN),
                flaw("junk before the end", Coding.BASELINE, file -> file.replace(END, "junk\0\0\0\0\0\0" + END)),
                flaw("junk between segments", Coding.PROGRESSIVE, file -> file.replace(HUFFMAN, "ab\0" + HUFFMAN)),
                flaw("junk before a restart", Coding.RESTARTS, file -> file.replace(RESTART, "some junk" + RESTART)),
                flaw("fill bytes", Coding.RESTARTS, file -> file.replace(RESTART, "\u00FF\u00FF" + RESTART)),
                flaw("a restart at the end", Coding.RESTARTS, file -> file.replace(END, RESTART + END)),
                flaw("a segment of no length", Coding.BASELINE, file -> file.replace(SCAN, "\u00FF\u00E5\0\0" + SCAN)),
                flaw("zeros for the band", Coding.BASELINE, file -> file.replace("\3\21\0?\0", "\3\21\0\0\0")),
                flaw("one id for all components", Coding.BASELINE, file -> file.replace(
                                "\2\21\1\3\21\1", "\1\21\1\1\21\1")
                        .replace("\2\21\3\21", "\1\21\1\21")));
    }

    static Stream<Arguments> damaging() {
        return Stream.of(
                flaw("quantization table is missing", Coding.BASELINE, file -> without(file, QUANTIZATION)),
                flaw("holds no picture", Coding.BASELINE, file -> without(file, FRAME)),
                flaw("coded data", Coding.PROGRESSIVE, file -> without(file, HUFFMAN)),
                flaw("ends early", Coding.BASELINE, file -> file.substring(0, file.length() - 200) + END),
                flaw("ends early", Coding.PROGRESSIVE, file -> file.substring(0, file.length() - 20) + END),
                flaw("ends early", Coding.RESTARTS, file -> file.replace(RESTART, "")),
                flaw("has no data", Coding.BASELINE, file -> file.substring(0, file.indexOf(SCAN)) + END),
                flaw("cut off", Coding.PROGRESSIVE, file -> file.substring(0, file.lastIndexOf(SCAN))),
                flaw("cut off", Coding.BASELINE, file -> file.substring(0, file.length() - 5)),
                flaw("garbled", Coding.BASELINE, file -> new StringBuilder(file)
                        .insert(file.length() / 2, "\u00FF\0".repeat(8))
                        .toString()));
    }

    private static Arguments flaw(String what, Coding coding, UnaryOperator<String> edit) {
        return arguments(what, coding, edit);
    }

    @ParameterizedTest
    @EnumSource
    void aWholeFileComesThroughTheCheckUnchanged(Coding coding) throws IOException {
        String file = encode(coding);

        assertThat(decode(file))
                .isEqualTo(Stb.decode("JPEG", file.getBytes(ISO_8859_1), SIZE).pixels());
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("harmless")
    void aFlawThatCostsNoPixelChangesNone(String what, Coding coding, UnaryOperator<String> edit) throws IOException {
        String file = encode(coding);

        assertThat(edit.apply(file)).isNotEqualTo(file);
        assertThat(decode(edit.apply(file))).isEqualTo(decode(file));
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("damaging")
    void aFileThatLacksPartOfItsPictureIsRefused(String cause, Coding coding, UnaryOperator<String> edit)
            throws IOException {
        String file = edit.apply(encode(coding));

        assertThatThrownBy(() -> decode(file)).isInstanceOf(BakeException.class).hasMessageContaining(cause);
    }

    private static int[] decode(String file) {
        return Images.decode(Bytes.file(file.getBytes(ISO_8859_1))).pixels();
    }

    private static String without(String file, String marker) {
        StringBuilder rest = new StringBuilder(file);
        for (int at; (at = rest.indexOf(marker)) >= 0; ) {
            rest.delete(at, at + 2 + (rest.charAt(at + 2) << 8 | rest.charAt(at + 3)));
        }
        return rest.toString();
    }

    private static String encode(Coding coding) throws IOException {
        BufferedImage picture =
                Pictures.buffered(Pictures.noise(SIZE.width(), SIZE.height(), 4), BufferedImage.TYPE_INT_RGB);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        if (coding == Coding.PROGRESSIVE) {
            parameters.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), parameters);
        if (coding == Coding.RESTARTS) {
            var tree = metadata.getAsTree(metadata.getNativeMetadataFormatName());
            IIOMetadataNode restarts = new IIOMetadataNode("dri");
            restarts.setAttribute("interval", "3");
            tree.getLastChild().insertBefore(restarts, tree.getLastChild().getFirstChild());
            metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(picture, null, metadata), parameters);
        }
        return file.toString(ISO_8859_1);
    }
}
