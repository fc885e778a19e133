package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedViewsTest {
    @TempDir
    Path folder;

    @Test
    void aPictureTooLargeForTheHeapIsRefusedAsThePacksFault() {
        Bakery bakery = new Bakery(folder).toml("[[rule]]\nmatch = 'sprite.svg'\nsprite.pivot = [0, 0]");
        String empty = "<svg width='2048' height='2048'/>";
        bakery.put("texture.svg", empty).put("sprite.svg", empty).pack();
        Command.Result result = Command.java("-Xmx16m", Extract.class.getName(), bakery.packFile())
                .run()
                .ok();
        assertThat(result.out().lines()).hasSize(2).allMatch(line -> line.contains("-Xmx"));
    }

    static final class Extract {
        public static void main(String[] arguments) throws IOException {
            Pack pack = Pack.open(Path.of(arguments[0]));
            for (Entry entry : pack.entries()) {
                try {
                    new Exporters().extract(entry, pack, file -> OutputStream.nullOutputStream());
                } catch (PackException e) {
                    System.out.println(e.problem());
                }
            }
        }
    }
}
