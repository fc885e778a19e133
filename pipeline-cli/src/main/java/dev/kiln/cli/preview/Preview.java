package dev.kiln.cli.preview;

import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.game.Game;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.Limit;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.desktop.Screenshot;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;

/** One asset of a pack, ready to be shown. */
public final class Preview {
    private static final int WINDOW_WIDTH = 1024;
    private static final int WINDOW_HEIGHT = 720;

    private static final Map<String, BiFunction<Game, Request, Subject>> SUBJECTS = Map.of(
            Texture.KIND.name(),
            (game, request) ->
                    new PictureSubjects.OfTexture(game.device(), game.assets().load(Texture.KIND, request.name())),
            Sprite.KIND.name(),
            (game, request) -> new PictureSubjects.OfSprite(game.assets().load(Sprite.KIND, request.name())),
            Animation.KIND.name(),
            (game, request) -> new PictureSubjects.OfAnimation(game.assets().load(Animation.KIND, request.name())),
            Atlas.KIND.name(),
            (game, request) ->
                    new PictureSubjects.OfAtlas(game.assets(), game.assets().load(Atlas.KIND, request.name())),
            Font.KIND.name(),
            (game, request) -> new FontSubject(game.canvas(), game.assets().load(Font.KIND, request.name()), request),
            Level.KIND.name(),
            (game, request) -> new LevelSubject(game.assets().load(Level.KIND, request.name()), request.level()),
            Sound.KIND.name(),
            (game, request) -> new SoundSubject(game.mixer(), game.assets().load(Sound.KIND, request.name())));

    private final Pack pack;
    private final Entry entry;
    private final Request request;
    private final BiFunction<Game, Request, Subject> subject;
    private final Desktop desktop;

    /** @throws PackException if the pack has no such asset, or it is of a kind that cannot be shown */
    public Preview(Pack pack, Request request, DeviceOptions device) {
        this.pack = pack;
        this.entry = pack.entry(request.name());
        this.request = request;
        BiFunction<Game, Request, Subject> opener = SUBJECTS.get(entry.kind());
        if (opener == null) {
            throw new PackException(
                    pack.name(),
                    entry + " cannot be previewed, which only " + String.join(", ", new TreeSet<>(SUBJECTS.keySet()))
                            + " can; try 'kiln inspect' or 'kiln extract'");
        }
        this.subject = opener;
        this.desktop = Desktop.window(request.name() + " - Kiln", WINDOW_WIDTH, WINDOW_HEIGHT)
                .mount(pack)
                .device(device);
    }

    /** Shows it in a window until that is closed, following each new bake of {@code output}. */
    public void show(Path output) {
        desktop.run(game -> {
            AssetStore assets = game.assets();
            assets.watch(pack, output);
            return new Viewer(game, subject.apply(game, request));
        });
    }

    /** Draws it once, 1:1, on opaque black, with no display. */
    public Screenshot screenshot() {
        if (entry.is(Sound.KIND)) {
            throw new PackException(pack.name(), entry + " has no picture; leave out --screenshot to hear it");
        }
        AtomicReference<Subject> opened = new AtomicReference<>();
        try (Headless headless = desktop.headless(game -> {
            Subject shown = subject.apply(game, request);
            opened.set(shown);
            return frame -> shown.draw(frame.canvas(), 0);
        })) {
            Subject shown = Objects.requireNonNull(opened.get());
            int limit = headless.game().device().capabilities().limit(Limit.IMAGE_SIZE);
            if (shown.width() > limit || shown.height() > limit) {
                throw new PackException(
                        pack.name(),
                        entry + " takes " + shown.width() + " x " + shown.height()
                                + " pixels, and this device draws at most " + limit
                                + " a side; look at it in the window");
            }
            return headless.resize(Math.max(1, shown.width()), Math.max(1, shown.height()), 1)
                    .step()
                    .screenshot();
        }
    }
}
