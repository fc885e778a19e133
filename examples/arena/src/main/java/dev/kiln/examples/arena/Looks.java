package dev.kiln.examples.arena;

import static dev.kiln.examples.arena.Kinds.*;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.net.Session;
import dev.kiln.pack.font.Font;
import dev.kiln.world.Body;
import dev.kiln.world.Painter;
import dev.kiln.world.Pose;
import dev.kiln.world.Query;
import dev.kiln.world.World;

/** Draws a session's world, from shapes alone. */
final class Looks {
    static final int SKY = 0xF3EBDDFF;
    static final int INK = 0x2F3A4AFF;
    static final int[] COLORS = {0xE4572EFF, 0x2E86ABFF, 0x5BA85AFF, 0x9B5DE5FF};

    private static final String[] WINS = {"Red wins", "Blue wins", "Green wins", "Purple wins"};
    private static final int WOOD = 0xC8964FFF;
    private static final int RUBBER = 0xF2B134FF;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int LONGEST_SAYING = 24;

    private final Session session;
    private final Asset<Font> font;
    private final Query fighters;
    private final Pose pose = new Pose();
    private final String[] sayings = {"", "", "", ""};
    private final float[] sayingSeconds = new float[Brawl.PLAYERS];
    private final Painter<Canvas> painter = new Painter<Canvas>()
            .onDraw(WALL, (world, wall, canvas) -> box(world, wall, canvas, INK, 0))
            .onDraw(LEDGE, (world, ledge, canvas) -> box(world, ledge, canvas, 0x66748AFF, 0.2f))
            .onDraw(CRATE, (world, crate, canvas) -> box(world, crate, canvas, tint(world, crate, WOOD), 0.1f))
            .onDraw(BALL, this::ball)
            .onDraw(FIGHTER, this::fighter);

    Looks(Session session, Asset<Font> font) {
        this.session = session;
        this.font = font;
        fighters = session.world().query(FIGHTER);
    }

    void say(int player, String text) {
        if (player >= 0 && player < sayings.length && text.length() <= LONGEST_SAYING) {
            sayings[player] = text;
            sayingSeconds[player] = 2;
        }
    }

    void drawWorld(Canvas canvas, float seconds) {
        for (int player = 0; player < sayingSeconds.length; player++) {
            sayingSeconds[player] -= seconds;
        }
        painter.draw(session.world(), canvas);
    }

    /** Saves the canvas, and moves it to where a body is in this frame. */
    private void enter(long body, Canvas canvas) {
        session.pose(body, pose);
        canvas.save().translate(pose.x(), pose.y()).rotate(pose.angle());
    }

    private void box(World world, long body, Canvas canvas, int color, float corner) {
        float width = world.get(body, Body.SIZE.x());
        float height = world.get(body, Body.SIZE.y());
        enter(body, canvas);
        canvas.shape(color).rounded(corner).rect(-width / 2, -height / 2, width, height);
        if (world.has(body, MISSILE)) {
            canvas.shape(0x00000030).rounded(corner).stroke(0.14f).rect(-width / 2, -height / 2, width, height);
        }
        canvas.restore();
    }

    private void ball(World world, long ball, Canvas canvas) {
        enter(ball, canvas);
        canvas.circle(0, 0, world.get(ball, Body.RADIUS), tint(world, ball, RUBBER));
        canvas.circle(0.2f, 0, 0.1f, WHITE);
        canvas.restore();
    }

    /** A thing in flight has its thrower's colour. */
    private static int tint(World world, long thing, int own) {
        long owner = world.get(thing, OWNER);
        return world.get(thing, HOT) > 0 && world.isAlive(owner) ? COLORS[world.get(owner, SEAT)] : own;
    }

    private void fighter(World world, long fighter, Canvas canvas) {
        int player = world.get(fighter, SEAT);
        float look = 0.14f * world.get(fighter, FACING);
        enter(fighter, canvas);
        canvas.fade(session.isConnected(player) ? 1 : 0.4f);
        canvas.circle(0, 0, world.get(fighter, Body.RADIUS), COLORS[player]);
        for (int side = -1; side <= 1; side += 2) {
            float x = look + 0.2f * side;
            if (world.get(fighter, DAZED) > 0) {
                canvas.line(x - 0.12f, -0.1f, x + 0.12f, -0.1f, 0.07f, WHITE);
            } else {
                canvas.circle(x, -0.12f, 0.16f, WHITE);
                canvas.circle(x + look / 3, -0.12f, 0.08f, INK);
            }
        }
        if (player == session.player()) {
            canvas.shape(INK).stroke(0.07f).circle(0, 0, 0.64f);
        }
        if (sayingSeconds[player] > 0) {
            canvas.text(font, sayings[player], 0.55f).color(INK).centered().drawAt(0, -2.2f);
        }
        canvas.restore();
    }

    void drawScores(Canvas canvas) {
        World world = session.world();
        for (long fighter = fighters.first(); fighter != World.NONE; fighter = fighters.next()) {
            int player = world.get(fighter, SEAT);
            for (int point = 0; point < Brawl.POINTS_TO_WIN; point++) {
                canvas.shape(COLORS[player])
                        .stroke(point < world.get(fighter, POINTS) ? 12 : 3)
                        .circle(205 + 250 * player + 30 * point, 40, 12);
            }
        }
        long referee = world.first(REFEREE);
        if (world.get(referee, CHEERING) > 0) {
            int winner = world.get(referee, WINNER);
            canvas.text(font, WINS[winner], 72).color(COLORS[winner]).centered().drawAt(Arena.WIDTH / 2f, 190);
        }
    }
}
