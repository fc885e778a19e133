package com.example.my_game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private static final int SPIRV_MAGIC = 0x07230203;

    @Test
    void thePackIsReadInPlaceThroughGeneratedKeys() {
        try (Pack pack = Assets.pack()) {
            pack.verify();
            assertEquals("Welcome\n", pack.get(Assets.Files.TEXT_WELCOME_TXT).text());
            ByteBuffer code = pack.get(Assets.Shaders.FLAT_FRAG)
                    .variant()
                    .code(Target.VULKAN)
                    .bytes();
            assertEquals(SPIRV_MAGIC, code.getInt(0));
            assertEquals(0.5f, new FlatFrag.Paint().strength(0.5f).buffer().getFloat(0));
        }
    }
}
