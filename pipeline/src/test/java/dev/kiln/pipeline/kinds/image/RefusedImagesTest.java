package dev.kiln.pipeline.kinds.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What has no right result, or cannot fit, is refused from its header. */
class RefusedImagesTest {
    private static final int SIDE = 16_384;

    @TempDir
    Path folder;

    @Test
    void dataThatWouldLoseBitsIsRefusedAndColourIsNot() {
        Bytes tenBits = new Bytes().u32(0x3FF0_0000, 0xF_FC00, 0x3FF);
        Bakery bakery = new Bakery(folder)
                .put("heights.png", Samples.png(1, 1, 16, 0, false, new Bytes().u8(0, 0x12, 0x34)))
                .put("normals.bmp", Samples.bmp(40, 1, 1, 32, 3, tenBits, new Bytes().u32(0x155)))
                .put("mask.png", Samples.png(1, 1, 8, 0, false, new Bytes().u8(0, 0x12)));

        assertThat(bakery.pack().get(Texture.KIND.key("heights.png")).width()).isOne();
        assertThat(bakery.set("texture.content=data").errors())
                .contains("normals.bmp", "10 bits a channel")
                .doesNotContain("heights.png", "mask.png");
        assertThat(bakery.set("atlas.name=all").errors()).contains("16 bits a channel");
    }

    @Test
    void asepritePixelsThatAreNotSquareAreRefused() {
        byte[] file = Samples.aseprite();
        ByteBuffer.wrap(file).put(34, (byte) 2).put(35, (byte) 1);

        assertThat(new Bakery(folder).put("a.ase", file).errors()).contains("a.ase", "aspect ratio is 2:1");
    }

    /** Behind each header is no picture, so a decoder that was started would name another fault. */
    @Test
    void whatTheHeapCannotHoldIsRefusedBeforeItIsDecoded() {
        byte[] filler = new byte[1 << 20];
        byte[] png = Samples.png(SIDE, SIDE, 1, 0, false, new Bytes(), Samples.chunk("fiLl", filler));
        Bytes jpeg = new Bytes().u8(0xFF, 0xD8, 0xFF, 0xC0, 0, 11, 8, 0x40, 0, 0x40, 0, 1, 1, 0x11, 0);
        Bytes gif = new Bytes().text("GIF89a").u16(SIDE, SIDE).u8(0, 0, 0, 0x2C).u16(0, 0, 1, 1);
        String map = "<map orientation='orthogonal' width='5000' height='5000' tilewidth='8' tileheight='8'>%s</map>";
        String image = "<imagelayer><image><data encoding='base64'>%s</data></image></imagelayer>"
                .formatted(Base64.getEncoder().encodeToString(png));
        new Bakery(folder)
                .put("a.png", png)
                .put("a.jpg", jpeg.add(filler).array())
                .put("a.gif", gif.u8(0, 2, 0, 0x3B).add(filler).array())
                .put("a.bmp", Samples.bmp(40, SIDE, SIDE, 8, 1, new Bytes(), new Bytes()))
                .put(
                        "a.tga",
                        new Bytes()
                                .u8(0, 0, 10)
                                .zeros(9)
                                .u16(SIDE, SIDE)
                                .u8(32, 8)
                                .array())
                .put("a.webp", Samples.webp(SIDE, SIDE, Pictures.RED))
                .put("a.ase", new AsepriteWriter(SIDE, SIDE, 32).frame(1).bytes())
                .put("embeds.tmx", map.formatted(image))
                .put(
                        "cells.tmx",
                        map.formatted("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>"));

        List<String> lines = Command.java("-Xmx64m", Errors.class.getName(), folder)
                .run()
                .ok()
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(9).allMatch(line -> line.contains("needs at least") && line.contains("-Xmx"));
    }

    static final class Errors {
        public static void main(String[] arguments) {
            System.out.println(new Bakery(Path.of(arguments[0])).errors());
        }
    }
}
