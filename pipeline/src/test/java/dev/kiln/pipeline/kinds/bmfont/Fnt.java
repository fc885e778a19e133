package dev.kiln.pipeline.kinds.bmfont;

import static dev.kiln.pipeline.kinds.image.Pictures.noise;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.testing.Bakery;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One small font of two pages, in each syntax. */
final class Fnt {
    static final String TEXT = """
            info face="Two Words" size=-8 bold=0 charset="" unicode=1 padding=0,0,0,0 spacing=1,1
            common lineHeight=10 base=7 scaleW=16 scaleH=16 pages=2 packed=0
            page id=0 file="art/first page.png"
            page id=1 file="second.png"
            chars count=99
            char id=-1 x=9 y=9 width=3 height=3 xoffset=0 yoffset=2 xadvance=4 page=0 chnl=15
            char id=65 x=1 y=2 width=5 height=6 xoffset=0 yoffset=1 xadvance=6 page=0 chnl=15
            char id=86 x=6 y=2 width=4 height=7 xoffset=-1 yoffset=2 xadvance=5 page=1 chnl=15
            char id=108 x=0 y=0 width=2 height=7 xoffset=1 yoffset=0 xadvance=3 page=1 chnl=15
            char id=769 x=3 y=0 width=2 height=1 xoffset=-3 yoffset=-1 xadvance=0 page=1 chnl=15
            kernings count=1
            kerning first=65 second=86 amount=3
            kerning first=86 second=108 amount=-1
            kerning first=86 second=999 amount=-1
            """;

    private Fnt() {}

    static Bakery withPages(Bakery bakery) {
        return bakery.put("art/first page.png", png(noise(16, 16, 1))).put("second.png", png(noise(16, 16, 2)));
    }

    static String xml() {
        return TEXT.lines()
                .map(line -> "<" + line.replaceAll("=([^\" ]+)", "=\"$1\"") + "/>\n")
                .collect(Collectors.joining("", "<?xml version=\"1.0\"?>\n<font>\n", "</font>\n"));
    }

    static byte[] binary() {
        ByteBuffer out = ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN).put("BMF\3".getBytes(UTF_8));
        byte[] face = "Two Words\0".getBytes(UTF_8);
        out.put((byte) 1)
                .putInt(14 + face.length)
                .putShort((short) -8)
                .put((byte) 0xC0)
                .put(new byte[11])
                .put(face);
        out.put((byte) 2).putInt(15).putShort((short) 10).putShort((short) 7).put(new byte[11]);
        byte[] pages = "art/first page.png\0second.png\0".getBytes(UTF_8);
        out.put((byte) 3).putInt(pages.length).put(pages);
        out.put((byte) 4).putInt(20 * rows("char ").size());
        for (int[] row : rows("char ")) {
            out.putInt(row[0]);
            IntStream.rangeClosed(1, 7).forEach(i -> out.putShort((short) row[i]));
            out.put((byte) row[8]).put((byte) row[9]);
        }
        out.put((byte) 5).putInt(10 * rows("kerning ").size());
        rows("kerning ").forEach(row -> out.putInt(row[0]).putInt(row[1]).putShort((short) row[2]));
        return Arrays.copyOf(out.array(), out.position());
    }

    private static List<int[]> rows(String tag) {
        return TEXT.lines()
                .filter(line -> line.startsWith(tag))
                .map(line -> Pattern.compile("-?\\d+")
                        .matcher(line)
                        .results()
                        .mapToInt(number -> Integer.parseInt(number.group()))
                        .toArray())
                .toList();
    }
}
