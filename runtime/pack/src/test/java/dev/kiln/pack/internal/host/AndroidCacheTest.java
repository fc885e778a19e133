package dev.kiln.pack.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class AndroidCacheTest {
    /** With no folder that lasts, a pack that is compressed in an APK would be unpacked anew at each start. */
    @Test
    void anAppUnpacksIntoItsOwnCache() {
        Properties real = System.getProperties();
        Properties android = new Properties();
        android.putAll(real);
        android.put("java.vm.name", "Dalvik");
        android.put("java.io.tmpdir", "/data/user/0/game/cache");
        android.put("kiln.cache.home", "");
        System.setProperties(android);
        try {
            assertThat(Host.LINUX.kilnCache()).isEqualTo(Path.of("/data/user/0/game/cache/kiln"));
        } finally {
            System.setProperties(real);
        }
    }
}
