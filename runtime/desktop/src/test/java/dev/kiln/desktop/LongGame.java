package dev.kiln.desktop;

import com.sun.management.ThreadMXBean;
import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.Scope;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.level.LevelRenderer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.locks.LockSupport;

/**
 * The game that {@link LeakTest} runs. It plays two rounds, each of reloads and then of steady frames, and prints a
 * {@link Census} after each. The first round is short, and makes all that is made only once.
 */
final class LongGame implements Scene {
    /** The reloads after which the side packs repeat. The shader changes twice in that time, as it is slow to compile. */
    static final int CYCLE = 20;

    private static final int SETTLING_FRAMES = 20;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Game game;
    private final Asset<Texture> wall;
    private final Asset<Sprite> hero;
    private final Asset<Font> font;
    private final Asset<Sound> beep;
    private final LevelRenderer level;
    private final Effect effect;
    private final int reloads = Integer.getInteger("reloads");
    private final int frames = Integer.getInteger("frames");
    private boolean firstRound = true;
    private int published;
    private int lastReload = CYCLE;
    private int steadyFrames = -SETTLING_FRAMES;
    private long allocatedBefore;

    private LongGame(Game game) {
        this.game = game;
        wall = game.assets().load(Texture.KIND, "wall.png");
        hero = game.assets().load(Sprite.KIND, "hero.png");
        font = game.assets().load(Font.KIND, "sans.ttf");
        beep = game.assets().load(Sound.KIND, "beep.wav");
        level = new LevelRenderer(game.assets().load(Level.KIND, "map.tilemap"));
        effect = game.canvas().createEffect(game.assets().load(Shader.KIND, "look.frag"));
    }

    public static void main(String[] arguments) {
        Desktop.run("Long", 32, 32, Pack.open(Path.of("game.kpak")), LongGame::new);
    }

    @Override
    public void draw(Frame frame) {
        if (wall.version() < published) {
            LockSupport.parkNanos(3_000_000);
        } else if (published < lastReload) {
            publish();
            visitAMod();
        } else {
            countSteadyFrame();
        }
        Canvas canvas = frame.canvas();
        level.draw(canvas, frame.time());
        canvas.sprite(hero).rotate(frame.number()).drawAt(8, 8);
        canvas.draw(font, "I", 0, 0, 8, Colors.WHITE);
        canvas.effect(effect).draw(wall, 0, 0, 4, 4);
    }

    private void publish() {
        Path edits = Path.of("edits" + (published % 2 + published % CYCLE / (CYCLE / 2) * 2));
        published++;
        try {
            Files.move(Files.copy(edits, Path.of("next")), Path.of("game.kpak.live"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        game.mixer().play(beep);
    }

    private void visitAMod() {
        try (Pack mod = Pack.open(Path.of("mod.kpak"));
                Scope scope = game.assets().scope()) {
            game.assets().mount(mod);
            scope.load(Texture.KIND, "extra.png");
            scope.loadLater(Texture.KIND.key("later.png"));
            game.assets().unmount(mod);
        }
    }

    private void countSteadyFrame() {
        long allocated = threads.getCurrentThreadAllocatedBytes();
        if (steadyFrames == 0) {
            allocatedBefore = allocated;
        }
        if (steadyFrames++ == (firstRound ? SETTLING_FRAMES : frames)) {
            System.out.println(Census.take(game.device(), allocated - allocatedBefore));
            if (!firstRound) {
                game.quit();
            }
            firstRound = false;
            lastReload += reloads;
            steadyFrames = -SETTLING_FRAMES;
        }
    }
}
