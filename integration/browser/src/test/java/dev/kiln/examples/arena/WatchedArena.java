package dev.kiln.examples.arena;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.net.Invite;
import dev.kiln.net.PlayerInput;
import dev.kiln.net.Rules;
import dev.kiln.net.Session;
import dev.kiln.world.Body;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.util.Base64;
import java.util.Random;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The arena, which answers the page's function {@code probe} and records what it confirms. */
public final class WatchedArena implements Setup {
    @JSFunctor
    interface Questions extends JSObject {
        String answer(String question);
    }

    @JSBody(params = "questions", script = "window.probe = questions;")
    private static native void offer(Questions questions);

    public static Rules rules() {
        return Brawl.rules();
    }

    public static void mash(PlayerInput input, Random random) {
        if (random.nextInt(8) == 0) {
            input.set(Brawl.RUN, random.nextInt(3) - 1);
            input.set(Brawl.JUMP, random.nextBoolean()).set(Brawl.GRAB, random.nextBoolean());
        }
    }

    /** How far from the left a player's fighter is, or NaN. */
    public static float placeOf(World world, int player) {
        Query fighters = world.query(Kinds.FIGHTER);
        for (long fighter = fighters.first(); fighter != World.NONE; fighter = fighters.next()) {
            if (world.get(fighter, Kinds.SEAT) == player) {
                return world.get(fighter, Body.X);
            }
        }
        return Float.NaN;
    }

    @Override
    public Scene start(Game game) {
        var scene = new ArenaScene(game, rules());
        scene.join(Invite.given().orElseThrow());
        Session session = scene.session().orElseThrow();
        session.startRecording();
        offer(question -> switch (question) {
            case "state" ->
                session.disconnect()
                        .map(Object::toString)
                        .orElse(session.state().name());
            case "confirmed" -> String.valueOf(session.stats().confirmedSteps());
            case "rollbacks" -> String.valueOf(session.stats().rollbacks());
            default -> Base64.getEncoder().encodeToString(session.recording());
        });
        return scene;
    }
}
