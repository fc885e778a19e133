package dev.kiln.examples.arena;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.widget.Menu;
import dev.kiln.examples.arena.baked.Assets;
import dev.kiln.net.Invite;
import dev.kiln.net.Rules;
import dev.kiln.net.Server;
import dev.kiln.net.ServerOptions;
import dev.kiln.net.Session;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The menu, and the way into and out of a match. */
final class ArenaScene implements Scene {
    private static final String SEAT = "seat";

    private final Game game;
    private final Rules rules;
    private final Asset<Font> font;
    private final Menu menu;
    private Optional<String> storedSeat;
    private String notice = "";
    private @Nullable Server server;
    private @Nullable Play play;

    ArenaScene(Game game, Rules rules) {
        this.game = game;
        this.rules = rules;
        font = game.assets().load(Assets.Fonts.SANS);
        menu = new Menu(font).size(520, 56, 12);
        storedSeat = game.storage().text(SEAT);
        game.canvas().fit(Arena.WIDTH, Arena.HEIGHT);
        game.canvas().background(Looks.SKY);
    }

    /** The host plays as everybody does, through the server. */
    void host(ServerOptions options) {
        try {
            server = Server.start(options);
            Invite invite = server.open(rules).invite();
            play = new Play(game, Session.join(rules, invite), invite.toString());
            System.out.println("Others join with: " + invite);
        } catch (UncheckedIOException e) {
            complain(e);
        }
    }

    void join(String invite) {
        try {
            play = new Play(game, Session.join(rules, Invite.parse(invite)), "");
        } catch (IllegalArgumentException e) {
            complain(e);
        }
    }

    private void complain(RuntimeException refusal) {
        notice = String.valueOf(refusal.getMessage());
        System.err.println(notice);
    }

    Optional<Session> session() {
        return Optional.ofNullable(play).map(current -> current.session);
    }

    @Override
    public void draw(Frame frame) {
        if (play == null) {
            drawMenu(frame);
            return;
        }
        Session session = play.session;
        boolean wasIn = session.player() != Session.SPECTATOR;
        play.frame(frame);
        if (!wasIn) {
            session.seatInvite().ifPresent(invite -> game.storage().put(SEAT, invite.toString()));
        }
        if (game.input().pressed(KeyCode.ESCAPE) || session.state() == Session.State.ENDED) {
            close();
            notice = session.disconnect().orElseThrow().message();
        }
    }

    private void drawMenu(Frame frame) {
        frame.canvas().text(font, "Arena", 96).color(Looks.INK).centered().drawAt(Arena.WIDTH / 2f, 110);
        menu.begin(frame, Arena.WIDTH / 2f, 210);
        if (Server.isSupported() && menu.button("Host on this network")) {
            host(ServerOptions.defaults().address("0.0.0.0"));
        }
        if (menu.button("Join the invite on the clipboard")) {
            join(game.window().clipboard());
        }
        if (storedSeat.isPresent() && menu.button("Go back to the last match")) {
            join(storedSeat.get());
        }
        if (menu.button("Practise alone")) {
            play = new Play(game, Session.syncTest(rules, 2, System.nanoTime()), "");
        }
        frame.canvas()
                .text(font, notice, 26)
                .color(Looks.INK)
                .wrap(1000)
                .align(Align.CENTER)
                .drawAt(140, 540);
    }

    /** Leaves the match. The stored seat is left behind only by a crash, or by a closed tab. */
    @Override
    public void close() {
        if (play != null) {
            play.session.close();
            play = null;
            game.storage().remove(SEAT);
            storedSeat = Optional.empty();
        }
        if (server != null) {
            server.close();
            server = null;
        }
    }
}
