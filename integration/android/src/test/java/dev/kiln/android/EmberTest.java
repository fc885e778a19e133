package dev.kiln.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.util.ReflectionHelpers.callInstanceMethod;
import static org.robolectric.util.ReflectionHelpers.getField;

import android.content.Context;
import android.content.Intent;
import android.graphics.drawable.AdaptiveIconDrawable;
import android.view.KeyEvent;
import dev.kiln.android.apk.EmberApk;
import dev.kiln.android.phone.Display;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.Speaker;
import dev.kiln.examples.ember.rules.Run;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowContextImpl;

/** Plays the sample game from its APK, by touch. The pictures stay in {@code target}. */
@RunWith(EmberApk.class)
@Config(sdk = 34, qualifiers = "land", shadows = EmberTest.ApkContext.class)
public class EmberTest {
    /** Pixels to a unit of Ember's 1280 x 720. */
    private static final float SCALE = 0.25f;

    private Phone phone;

    @Test
    public void emberIsPlayedThroughEverythingThatAndroidDoesToIt() throws IOException {
        Context app = RuntimeEnvironment.getApplication();
        assertThat(app.getApplicationInfo().loadLabel(app.getPackageManager())).hasToString("Ember");
        assertThat(app.getDrawable(app.getApplicationInfo().icon)).isInstanceOf(AdaptiveIconDrawable.class);
        Path unpacked = app.getCacheDir().toPath().resolve("unpacked");
        System.setProperty("kiln.cache.home", unpacked.toString());
        try (Phone started = launch(app)) {
            phone = started;
            phone.frames(3);
            save("title");
            assertThat(unpacked).as("a copy of the pack").doesNotExist();
            tap(640, 335);
            assertThat(screen()).isEqualTo("PLAYING");
            jump();
            save("playing");
            Phone.await("music", () -> Speaker.last != null && Speaker.last.peak > 0);

            phone.leave();
            assertThat(screen()).isEqualTo("PAUSED");
            assertThat(app.getFilesDir().toPath().resolve("saves/best.txt")).hasContent("" + run().points());
            phone.comeBack();
            int[] paused = picture();
            assertThat(Arrays.stream(paused).distinct().count()).isGreaterThan(500);
            save("paused");

            phone.takeSurface();
            Display.loseContexts();
            phone.giveSurface();
            assertThat(picture()).as("after the loss of the context").isEqualTo(paused);
            assertThat(Display.contextsMade).isEqualTo(2);

            phone.rotate();
            phone.frames(1);
            assertThat(Display.picture().getHeight()).isEqualTo(320);
            save("portrait");
            phone.rotate();
            phone.recreate();
            assertThat(picture()).as("turned back, in a new activity").isEqualTo(paused);

            float metres = run().metres();
            tap(640, 255);
            assertThat(screen()).isEqualTo("PLAYING");
            jump();
            assertThat(run().metres()).isGreaterThan(metres);
            phone.key(KeyEvent.KEYCODE_BACK, true);
            phone.frames(1);
            assertThat(screen()).isEqualTo("PAUSED");
        } finally {
            System.clearProperty("kiln.cache.home");
        }
    }

    /** As on a phone, the class loader's resources are the entries of the APK. */
    @Implements(className = "android.app.ContextImpl")
    public static class ApkContext extends ShadowContextImpl {
        @Implementation
        @Override
        protected ClassLoader getClassLoader() {
            try {
                return new URLClassLoader(new URL[] {EmberApk.file().toUri().toURL()}, super.getClassLoader()) {
                    @Override
                    public URL getResource(String name) {
                        return findResource(name);
                    }
                };
            } catch (MalformedURLException e) {
                throw new AssertionError(e);
            }
        }
    }

    private static Phone launch(Context app) {
        Intent intent = app.getPackageManager().getLaunchIntentForPackage(app.getPackageName());
        assertThat(intent.getComponent().getClassName()).isEqualTo(GameActivity.class.getName());
        assertThat(app.getClassLoader().getResource("game.kpak").toString()).contains(".apk!/");
        return new Phone(Robolectric.buildActivity(GameActivity.class, intent), 320, 180);
    }

    private void tap(float x, float y) {
        phone.touch(0, x * SCALE, y * SCALE);
        phone.frames(2);
        phone.lift(0);
        phone.frames(3);
    }

    /** One finger jumps, and a second one dives. */
    private void jump() {
        phone.frames(5);
        phone.touch(0, 80, 100);
        phone.frames(9);
        assertThat(run().ball().y()).isLessThan(-2);
        phone.touch(1, 240, 100);
        phone.frames(8);
        assertThat(run().ball().isGrounded()).isTrue();
        phone.lift(0);
        phone.lift(1);
    }

    private Object scene() {
        Object playing = getField(getField(phone.activity(), "loop"), "playing");
        return getField(getField(playing, "game"), "scene");
    }

    private String screen() {
        return callInstanceMethod(scene(), "screen").toString();
    }

    private Run run() {
        return callInstanceMethod(scene(), "run");
    }

    private int[] picture() {
        phone.frames(2);
        BufferedImage shown = Display.picture();
        return shown.getRGB(0, 0, shown.getWidth(), shown.getHeight(), null, 0, shown.getWidth());
    }

    private static void save(String name) throws IOException {
        ImageIO.write(Display.picture(), "png", new File("target/ember-" + name + ".png"));
    }
}
