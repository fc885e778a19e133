package dev.kiln.android;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.Color;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.widget.FrameLayout;
import android.window.OnBackInvokedDispatcher;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.KeyCode;
import dev.kiln.pack.Pack;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game. Name this class in a manifest, with the game's {@link Setup} class as the meta-data {@code dev.kiln.setup},
 * or extend it and override {@link #setup}.
 *
 * <p>The game runs on a thread of its own, and goes on when Android replaces the activity.
 */
public class GameActivity extends Activity {
    private @Nullable GameLoop loop;
    private @Nullable GameView view;

    /** Called by Android, which makes the activity. */
    public GameActivity() {}

    /**
     * Returns the game's setup. This is called once for each run of the game, on the main thread. The setup must not
     * keep the activity, which Android may replace.
     */
    protected Setup setup() {
        return new ManifestEntry(this).setup();
    }

    /** The game's first pack: the resource that the meta-data {@code dev.kiln.pack} names, or else {@code game.kpak}. */
    protected Pack pack() {
        return new ManifestEntry(this).pack();
    }

    @Override
    protected void onCreate(@Nullable Bundle state) {
        super.onCreate(state);
        // JOML would otherwise read its matrices through Unsafe, which relies on the object layout of a desktop JVM.
        System.setProperty("joml.nounsafe", "true");
        loop = getLastNonConfigurationInstance() instanceof GameLoop kept
                ? kept
                : new GameLoop(getApplicationContext(), pack(), setup());
        GameView game = new GameView(this, loop);
        view = game;
        FrameLayout frame = new FrameLayout(this);
        frame.setBackgroundColor(Color.BLACK);
        frame.setOnApplyWindowInsetsListener(SystemBars::keepClear);
        frame.addView(game);
        setContentView(frame);
        game.requestFocus();
        game.refresh();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // From Android 16 on, Back comes only this way, and no longer as a key.
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            getOnBackInvokedDispatcher()
                    .registerOnBackInvokedCallback(
                            OnBackInvokedDispatcher.PRIORITY_DEFAULT,
                            () -> game.send(events -> events.tap(KeyCode.ESCAPE)));
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        Objects.requireNonNull(loop).resume();
    }

    @Override
    protected void onPause() {
        Objects.requireNonNull(loop).pause();
        super.onPause();
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        Objects.requireNonNull(view).refresh();
    }

    @Override
    public final @Nullable Object onRetainNonConfigurationInstance() {
        return loop;
    }

    @Override
    protected void onDestroy() {
        Objects.requireNonNull(view).leave();
        if (!isChangingConfigurations()) {
            Objects.requireNonNull(loop).end();
        }
        super.onDestroy();
    }
}
