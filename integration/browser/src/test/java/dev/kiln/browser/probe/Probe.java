package dev.kiln.browser.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.Download;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.widget.Theme;
import dev.kiln.core.widget.Ui;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.texture.Texture;
import dev.kiln.web.DownloadedPacks;
import dev.kiln.web.gl.WebGlDevices;
import dev.kiln.web.page.Page;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * A game that does what a test tells it through the page's function {@code probe}. It draws three squares of 20 units
 * side by side: a texture, an effect, and a texture of odd size.
 */
public abstract class Probe implements Setup, Scene {
    private final List<String> events = new ArrayList<>();
    private final List<ByteBuffer> reserved = new ArrayList<>();
    private Game game;
    private Asset<Texture> tile;
    private Asset<Texture> odd;
    private Effect effect;
    private Download download;
    private String fault = "";
    private long frames;
    private Ui ui;
    private String field = "";

    @JSFunctor
    interface Commands extends JSObject {
        String run(String line);
    }

    @JSBody(params = "commands", script = "window.probe = commands;")
    private static native void offer(Commands commands);

    protected abstract Effect effect(Game game);

    protected abstract Pack pack(boolean main);

    protected abstract InputStream resource(String name);

    @Override
    public Scene start(Game started) {
        game = started;
        tile = game.assets().load(Texture.KIND, "tile.png");
        odd = game.assets().load(Texture.KIND, "odd.png");
        effect = effect(game);
        game.mixer();
        offer(line -> {
            try {
                return String.valueOf(run(line.split(" ", 3)));
            } catch (RuntimeException | IOException e) {
                return e.toString();
            }
        });
        return this;
    }

    private Object run(String[] words) throws IOException {
        return switch (words[0]) {
            case "backend" -> game.device().capabilities().backend();
            case "formats" ->
                Arrays.stream(PixelFormat.values())
                        .filter(format -> format.isCompressed()
                                && game.device().capabilities().canSample(format))
                        .toList();
            case "window" ->
                game.window().width() + " " + game.window().height() + " "
                        + game.window().density() + " " + game.window().isFullScreen();
            case "input" -> InputReport.state(game.input());
            case "events" -> takeEvents();
            case "field" -> field + "|" + game.input().composition();
            case "frames" -> frames;
            case "locale" -> Locale.getDefault().toLanguageTag();
            case "zone" -> TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60_000;
            case "clipboard" -> game.window().clipboard();
            case "get" -> game.storage().text(words[1]).orElse("nothing");
            case "names" -> game.storage().names();
            case "arrival" -> download.isReady() ? "ready" : "";
            case "later" -> pack(false).get(Raw.KIND.key("later.txt")).text();
            case "resource" -> new String(resource(words[1]).readAllBytes(), UTF_8);
            case "sounds" -> game.mixer().playingCount();
            case "java" -> JavaFacts.report();
            case "text" -> words.length > 1 ? TextFacts.report(words[1]) : TextFacts.report();
            case "order" -> OrderFacts.report();
            case "try" -> TextFacts.refused(words[1], words[2]);
            case "reserve" -> reserve(Integer.parseInt(words[1]));
            case "world" -> SeededWorld.report();
            case "scenes" ->
                SceneReport.of(
                        new WebGlDevices(Page.current().getScreen())::open,
                        Target.valueOf(words[1]),
                        DownloadedPacks.open("scenes.kpak"),
                        DownloadedPacks.open("samples.kpak"));
            default -> act(words);
        };
    }

    private String act(String[] words) {
        switch (words[0]) {
            case "put" -> game.storage().put(words[1], words[2]);
            case "fill" -> game.storage().put(words[1], new byte[Integer.parseInt(words[2])]);
            case "remove" -> game.storage().remove(words[1]);
            case "fetch" -> download = game.assets().fetch(words[1]);
            case "verify" -> pack(true).verify();
            case "play" -> game.mixer().play(game.assets().load(Sound.KIND, words[1]));
            case "typing" -> game.window().textInput(Boolean.parseBoolean(words[1]));
            case "widgets" -> ui = new Ui(new Theme(game.assets().load(Font.KIND, "sans.ttf")));
            case "copy" -> game.window().clipboard(words[1]);
            case "fullscreen" -> game.window().fullScreen(Boolean.parseBoolean(words[1]));
            case "fault" -> fault = words[1];
            case "quit" -> game.quit();
            default -> throw new IllegalArgumentException(words[0]);
        }
        return "done";
    }

    private String reserve(int bytes) {
        try {
            reserved.add(ByteBuffer.allocateDirect(bytes).put(bytes - 1, (byte) 1));
            return "done";
        } catch (OutOfMemoryError e) {
            return e.toString();
        }
    }

    private String takeEvents() {
        String all = String.join(" ", events);
        events.clear();
        return all;
    }

    @Override
    public void draw(Frame frame) {
        frames++;
        InputReport.addNews(game.input(), events);
        frame.canvas().draw(tile, 0, 0, 20, 20);
        frame.canvas().effect(effect).rect(20, 0, 20, 20, 0xFFFFFFFF);
        frame.canvas().effect(null).draw(odd, 40, 0, 20, 20);
        if (ui != null) {
            ui.begin(frame);
            field = ui.autofocus().textField("", field);
            ui.end();
        }
        if (fault.equals("throw")) {
            throw new IllegalStateException("no <b>coins</b> left");
        } else if (fault.equals("recurse")) {
            frames += recurse(1);
        }
    }

    private static long recurse(long depth) {
        return depth == 0 ? 0 : 1 + 3 * recurse(depth + 1);
    }

    @Override
    public void pause() {
        events.add("pause");
    }

    @Override
    public void resume() {
        events.add("resume");
    }

    @Override
    public void deviceRestored() {
        events.add("restore");
    }

    @Override
    public void close() {
        game.storage().put("closed", "yes");
    }
}
