package dev.kiln.android;

import dev.kiln.android.apk.Fixtures;
import dev.kiln.android.phone.Phone;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.pack.Pack;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.robolectric.Robolectric;

/** A game that notes what happens to it, and does what a test asks within its next frame. */
final class Probe implements Setup, Scene {
    static final int WIDTH = 160;
    static final int HEIGHT = 96;

    private static Probe current;

    final List<String> calls = new CopyOnWriteArrayList<>();
    volatile Game game;
    volatile int updates;
    volatile Consumer<Game> onPause = game -> {};
    volatile Consumer<Game> onDraw = game -> {};
    UnaryOperator<GameOptions> options = UnaryOperator.identity();
    Phone phone;

    private volatile Consumer<Game> once;

    public static final class Activity extends GameActivity {
        @Override
        protected Setup setup() {
            return current;
        }

        @Override
        protected Pack pack() {
            return Pack.open(Fixtures.pack());
        }
    }

    Phone launch() {
        current = this;
        phone = new Phone(Robolectric.buildActivity(Activity.class), WIDTH, HEIGHT);
        return phone;
    }

    <T> T ask(Function<Game, T> question) {
        AtomicReference<T> answer = new AtomicReference<>();
        run(game -> answer.set(question.apply(game)));
        return answer.get();
    }

    void run(Consumer<Game> task) {
        once = task;
        phone.frames(1);
        if (once != null) {
            throw new AssertionError("no frame was drawn");
        }
    }

    @Override
    public GameOptions configure(GameOptions defaults) {
        return options.apply(defaults.updateRate(50).device(defaults.device().debug(true)));
    }

    @Override
    public Scene start(Game started) {
        game = started;
        calls.add("start");
        return this;
    }

    @Override
    public void update(float seconds) {
        updates++;
    }

    @Override
    public void draw(Frame frame) {
        onDraw.accept(game);
        if (once != null) {
            once.accept(game);
            once = null;
        }
    }

    @Override
    public void pause() {
        onPause.accept(game);
        calls.add("pause");
    }

    @Override
    public void resume() {
        calls.add("resume");
    }

    @Override
    public void deviceRestored() {
        calls.add("restore");
    }

    @Override
    public void close() {
        calls.add("close");
    }
}
