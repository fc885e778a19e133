package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.Pictures.noise;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.pipeline.kinds.sprite.ImageBaker;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;

/** Image files, and the textures, sprites, animations and atlases that they give. */
public final class ImageFuzzing extends BakerSubject {
    private static final long LARGE = 1 << 16;
    private static final int CHUNK_FRAME = 3 * Integer.BYTES;
    private static final List<String> FORMATS = List.of("rgba8", "bc1", "bc3", "bc7", "etc2", "astc");

    public ImageFuzzing() {
        super(new ImageBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        Samples.ofEachFormat().forEach(bakery::put);
        RgbaImage framed = new RgbaImage(6, 6);
        framed.paste(Pictures.solid(2, 1, RgbaImage.ALPHA), 2, 0);
        framed.paste(Pictures.solid(1, 2, RgbaImage.ALPHA), 0, 2);
        Bytes palette = new Bytes().u8(255, 0, 0, 0, 0, 255);
        byte[][] chunks = {
            Samples.chunk("acTL", new Bytes().big32(2, 0).array()),
            Samples.chunk("PLTE", palette.array()),
            Samples.chunk("tRNS", new byte[] {9})
        };
        bakery.put("button.9.png", png(framed))
                .put("sheet.png", Samples.png(4, 2, 2, 3, false, new Bytes().u8(0, 0x11, 0, 0x44), chunks))
                .put("indexed.bmp", Samples.bmp(40, 2, 1, 1, 0, new Bytes().u32(0xFF, 0xFF00), new Bytes().u32(0x40)));
        StringBuilder toml = new StringBuilder("""
                [[rule]]
                match = 'a.ase'
                atlas.name = 'atlas'
                [[rule]]
                match = 'sheet.png'
                sheet.cell = 2
                animation.clips.idle = { from = 0, to = 1 }
                """);
        for (String format : FORMATS) {
            bakery.put("texture/" + format + ".png", png(Pictures.solid(9, 6, Pictures.RED)));
            toml.append("[[rule]]\nmatch = 'texture/%s.png'\n".formatted(format))
                    .append("texture = { format = '%s', mipmaps = true }\n".formatted(format));
        }
        AsepriteWriter indexed = new AsepriteWriter(4, 4, 8).frame(10).palette(0, Pictures.RED);
        bakery.put("indexed.aseprite", indexed.layer().cel(0, noise(3, 2, 1)).bytes())
                .toml(toml.toString());
    }

    @Override
    protected List<String> assetsOf(String source) {
        return source.startsWith("texture/") ? List.of() : List.of(source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.is(Texture.KIND)
                ? entry.name().startsWith("texture/")
                : entry.name().matches("atlas|a\\.ase.*");
    }

    /** Gives a PNG file's chunks good checksums. */
    @Override
    protected byte[] mendSource(String name, byte[] file) {
        ByteBuffer chunks = ByteBuffer.wrap(file);
        for (int at = Png.SIGNATURE.length(); name.endsWith(".png") && at + CHUNK_FRAME <= file.length; ) {
            int size = chunks.getInt(at);
            if (size < 0 || size > file.length - at - CHUNK_FRAME) {
                break;
            }
            CRC32 checksum = new CRC32();
            checksum.update(file, at + Integer.BYTES, Integer.BYTES + size);
            at += CHUNK_FRAME + size;
            chunks.putInt(at - Integer.BYTES, (int) checksum.getValue());
        }
        return file;
    }

    @Override
    protected boolean isLarge(Object sourceOrView) {
        if (sourceOrView instanceof SourceFile file) {
            return Images.size(file).area() > LARGE;
        } else if (sourceOrView instanceof Sprite sprite) {
            return isLarge(sprite.frames());
        }
        return sourceOrView instanceof Animation animation && isLarge(animation.frames());
    }

    private static boolean isLarge(List<SpriteFrame> frames) {
        return frames.stream().anyMatch(frame -> (long) frame.width() * frame.height() > LARGE);
    }

    @Override
    protected void use(Object view, Pack pack) {
        if (view instanceof Animation animation) {
            for (double seconds : new double[] {-1, 0, 0.12, 1e9}) {
                assertThat(animation.frameAt(seconds)).isIn(animation.frames());
            }
        } else if (view instanceof Sprite sprite) {
            sprite.slice("box", 1);
        }
    }
}
