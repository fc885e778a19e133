package dev.kiln.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.content.ClipboardManager;
import android.graphics.Insets;
import android.view.View;
import android.view.WindowInsets;
import dev.kiln.android.phone.Phone;
import dev.kiln.android.phone.PhoneRunner;
import dev.kiln.core.input.KeyCode;
import java.util.List;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

@RunWith(PhoneRunner.class)
@Config(sdk = 34)
public class WindowTest {
    private final Probe probe = new Probe();
    private Phone phone;

    @Before
    public void launch() {
        phone = probe.launch();
    }

    @After
    public void close() {
        phone.close();
    }

    @Test
    public void theBarsAreHiddenUntilTheGameAsksForThem() {
        assertThat(requestedBars()).isZero();
        probe.run(game -> game.window().fullScreen(false));
        assertThat(requestedBars()).isNotZero();
        phone.recreate();
        assertThat(requestedBars()).isNotZero();
    }

    private int requestedBars() {
        return phone.view().getWindowInsetsController().getRequestedVisibleTypes() & WindowInsets.Type.systemBars();
    }

    @Test
    @Config(sdk = 26)
    public void soTheyAreOnAndroid8() {
        View decor = phone.activity().getWindow().getDecorView();
        int immersive = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_FULLSCREEN;
        assertThat(decor.getSystemUiVisibility() & immersive).isEqualTo(immersive);
        probe.run(game -> game.window().fullScreen(false));
        assertThat(decor.getSystemUiVisibility() & immersive).isZero();
    }

    @Test
    public void theGameKeepsClearOfACutOutAndTheKeyboard() {
        View frame = (View) phone.view().getParent();
        frame.dispatchApplyWindowInsets(new WindowInsets.Builder()
                .setInsets(WindowInsets.Type.displayCutout(), Insets.of(30, 0, 0, 0))
                .setInsets(WindowInsets.Type.ime(), Insets.of(0, 0, 0, 100))
                .build());
        int side = View.MeasureSpec.makeMeasureSpec(400, View.MeasureSpec.EXACTLY);
        frame.measure(side, side);
        frame.layout(0, 0, 400, 400);
        View game = phone.view();
        assertThat(List.of(game.getLeft(), game.getTop(), game.getRight(), game.getBottom()))
                .containsExactly(30, 0, 400, 300);
    }

    @Test
    public void aChangeOfDensityIsFollowed() {
        RuntimeEnvironment.setQualifiers("+xxhdpi");
        phone.activity().onConfigurationChanged(phone.activity().getResources().getConfiguration());
        assertThat(probe.<Float>ask(game -> game.window().density())).isEqualTo(3f);
    }

    @Test
    public void theClipboardIsAndroids() {
        assertThat(probe.<String>ask(game -> game.window().clipboard())).isEmpty();
        probe.run(game -> game.window().clipboard("seed 42"));
        assertThat(phone.activity()
                        .getSystemService(ClipboardManager.class)
                        .getPrimaryClip()
                        .getItemAt(0)
                        .getText())
                .hasToString("seed 42");
        assertThat(probe.<String>ask(game -> game.window().clipboard())).isEqualTo("seed 42");
    }

    @Test
    public void theBackGestureIsEscape() {
        phone.close();
        // Android 14 has the gesture for apps that ask for it.
        RuntimeEnvironment.getApplication().getApplicationInfo().setEnableOnBackInvokedCallback(true);
        phone = probe.launch();
        phone.view()
                .getViewRootImpl()
                .getOnBackInvokedDispatcher()
                .getTopCallback()
                .onBackInvoked();
        assertThat(probe.<Boolean>ask(game -> game.input().pressed(KeyCode.ESCAPE)))
                .isTrue();
        assertThat(phone.activity().isFinishing()).isFalse();
    }
}
