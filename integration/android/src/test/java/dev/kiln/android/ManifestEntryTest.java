package dev.kiln.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.robolectric.Shadows.shadowOf;

import android.content.pm.ActivityInfo;
import android.os.Bundle;
import dev.kiln.android.apk.Fixtures;
import dev.kiln.android.phone.Display;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.pack.Pack;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.Config;

@RunWith(PhoneRunner.class)
@Config(sdk = 26)
public class ManifestEntryTest {
    public static final class Named extends GameActivity {
        @Override
        protected Pack pack() {
            return Pack.open(Fixtures.pack());
        }
    }

    public static final class Green implements Scene {
        public Green(Game game) {
            game.canvas().background(0x00FF00FF);
        }

        @Override
        public void draw(Frame frame) {}
    }

    private static <T extends GameActivity> ActivityController<T> activity(Class<T> type, String key, String value) {
        ActivityInfo entry = new ActivityInfo();
        entry.name = type.getName();
        entry.packageName = RuntimeEnvironment.getApplication().getPackageName();
        entry.metaData = new Bundle();
        entry.metaData.putString(key, value);
        shadowOf(RuntimeEnvironment.getApplication().getPackageManager()).addOrUpdateActivity(entry);
        return Robolectric.buildActivity(type);
    }

    @Test
    public void aSceneThatTakesTheGameServesAsItsSetup() {
        try (Phone phone = new Phone(activity(Named.class, "dev.kiln.setup", Green.class.getName()), 8, 8)) {
            phone.frames(1);
            assertThat(Display.picture().getRGB(4, 4)).isEqualTo(0xFF00FF00);
        }
    }

    @Test
    public void whatIsMissingIsNamed() {
        assertThatThrownBy(activity(Named.class, "dev.kiln.setup", "game.Gone")::create)
                .hasMessageContainingAll("dev.kiln.setup", "game.Gone");
        assertThatThrownBy(activity(GameActivity.class, "dev.kiln.pack", "gone.kpak")::create)
                .hasMessageContainingAll("gone.kpak", "Java resources");
    }
}
