package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LookUpTest {
    private int found;

    @Test
    void lookUpsAllocateNothing(@TempDir Path folder) {
        Bakery bakery = new Bakery(folder);
        List<Key<Raw>> keys = IntStream.range(0, 200)
                .mapToObj(i -> Raw.KIND.key("地図/" + i + ".txt"))
                .toList();
        keys.forEach(key -> bakery.put(key.name(), "x"));
        Pack pack = bakery.pack();

        Allocations.assertNone(() -> {
            found = 0;
            for (int i = 0; i < keys.size(); i++) {
                Key<Raw> key = keys.get(i);
                found += pack.contains(key.name()) && !pack.contains("地図/none")
                        ? pack.get(key).size()
                        : 0;
            }
        });
        assertThat(found).isEqualTo(keys.size());
    }
}
