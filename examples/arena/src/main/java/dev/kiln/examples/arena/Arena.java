package dev.kiln.examples.arena;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.desktop.Desktop;
import dev.kiln.examples.arena.baked.Assets;
import dev.kiln.net.Invite;
import dev.kiln.net.Rules;
import dev.kiln.net.Server;
import dev.kiln.net.ServerOptions;
import java.util.List;
import java.util.function.Consumer;

/** Where the game starts, on every platform. */
public final class Arena implements Setup {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final String USAGE = "give one of: menu | host [ADDRESS] | join INVITE | serve ADDRESS NAME [PORT]";

    private final Consumer<ArenaScene> opening;

    /** Joins the match in the page's address, or else shows the menu. */
    public Arena() {
        this(scene -> Invite.given().ifPresent(scene::join));
    }

    private Arena(Consumer<ArenaScene> opening) {
        this.opening = opening;
    }

    public static void main(String[] arguments) {
        List<String> words = List.of(arguments);
        switch (words.isEmpty() ? "menu 1" : words.get(0) + " " + words.size()) {
            case "menu 1" -> Desktop.run(Assets.pack(), new Arena());
            case "host 1" -> play(scene -> scene.host(ServerOptions.defaults()));
            case "host 2" -> play(scene -> scene.host(ServerOptions.defaults().address(words.get(1))));
            case "join 2" -> play(scene -> scene.join(words.get(1)));
            case "serve 3" -> serve(words.get(1), words.get(2), 7777);
            case "serve 4" -> serve(words.get(1), words.get(2), Integer.parseInt(words.get(3)));
            default -> {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
    }

    private static void play(Consumer<ArenaScene> opening) {
        Desktop.run(Assets.pack(), new Arena(opening));
    }

    /** Holds ten matches, with no window, until the process is ended. */
    private static void serve(String address, String name, int port) {
        Server server = Server.start(
                ServerOptions.defaults().address(address).name(name).port(port));
        Rules rules = Brawl.rules();
        for (int i = 0; i < 10; i++) {
            System.out.println(server.open(rules).invite());
        }
    }

    @Override
    public GameOptions configure(GameOptions options) {
        return options.title("Arena").id("kiln-arena").size(WIDTH, HEIGHT);
    }

    @Override
    public Scene start(Game game) {
        var scene = new ArenaScene(game, Brawl.rules());
        opening.accept(scene);
        return scene;
    }
}
