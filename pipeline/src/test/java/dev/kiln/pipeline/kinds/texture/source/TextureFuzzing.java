package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.testing.TextureFiles.*;

import dev.kiln.pack.Entry;
import dev.kiln.pipeline.kinds.sprite.ImageBaker;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;

/** DDS, KTX2, Radiance and {@code .cube} files, and the textures that they give. */
public final class TextureFuzzing extends BakerSubject {
    public TextureFuzzing() {
        super(new ImageBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        bakery.toml("kind = 'texture'")
                .put("cube.dds", dds("DXT1", 4, 4, -1, 3, noise(6 * 3 * 8)))
                .put("masks.dds", ContainersTest.masked(0x41, 16, 0xF00, 0xF0, 0xF, 0xF000, noise(2)))
                .put("array.dds", dx10(95, 4, 2, 1, 0, noise(32)))
                .put("volume.ktx2", new Ktx2File(83, 2, 1).shape(2, 0, 1).levels(new byte[16], new byte[4]))
                .put(
                        "zlib.ktx2",
                        new Ktx2File(147, 4, 4).packed(3, ContainersTest::zlib).levels(noise(8)))
                .put(
                        "flipped.ktx2",
                        new Ktx2File(29, 1, 2).with("KTXorientation", "ru").levels(noise(6)))
                .put("cube.ktx", ContainersTest.gdxCube())
                .put("plain.hdr", hdr(2, 1, (x, y) -> new double[] {x, 2, 3}))
                .put("runs.hdr", ShapesTest.HDR_WITH_RUNS)
                .put("table.cube", cube(2));
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().matches("cube.dds|array.dds|volume.ktx2");
    }
}
