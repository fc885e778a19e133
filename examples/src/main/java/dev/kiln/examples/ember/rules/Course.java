package dev.kiln.examples.ember.rules;

import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.IntField;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** The endless course: it lays sections ahead of the ball, and the frost takes them away behind. */
public final class Course {
    private static final float LAID_AHEAD = 30;
    private static final float FROST_LAG = 12;
    private static final float FROST_SPEED = 0.7f * Ball.SPEED;

    /** Floats lose precision far from zero, so the origin is moved up this often. */
    private static final float ORIGIN_STRIDE = 256;

    // Position fields follow the origin when it shifts.
    private static final Component STATE = new Component("Course");
    private static final FloatField START = STATE.positionField("Start").x();
    private static final FloatField END = STATE.positionField("End").x();
    private static final FloatField FROST = STATE.positionField("Frost").x();

    /** A bit for each section that has had its turn. */
    private static final IntField DEALT = STATE.intField("Dealt", 0);

    static final EntityKind KIND = EntityKind.named("Course").with(STATE);

    private final World world;
    private final Ball ball;
    private final Section runway;
    private final Query bodies;
    private final long id;
    private List<Section> sections = List.of();

    Course(World world, Ball ball, Section runway) {
        this.world = world;
        this.ball = ball;
        this.runway = runway;
        bodies = world.query(Body.COMPONENT);
        id = world.spawn(KIND);
    }

    void start(List<Section> choice, float metres) {
        sections = choice;
        world.set(id, START, -metres);
        world.set(id, FROST, -FROST_LAG);
        world.set(id, END, -runway.width());
        lay(runway);
        lay(runway);
    }

    /** Lays one section from x = 0, between runways. */
    void startOn(Section section) {
        sections = List.of();
        world.set(id, FROST, -FROST_LAG);
        world.set(id, END, -runway.width());
        lay(runway);
        lay(section);
    }

    void advance(float seconds) {
        if (ball.isOut()) {
            return;
        }
        world.set(id, FROST, Math.max(frost() + FROST_SPEED * seconds, ball.x() - FROST_LAG));
        if (frost() > ball.x()) {
            ball.putOut(Cue.FREEZE);
        }
        if (world.get(id, END) < ball.x() + LAID_AHEAD) {
            clearBehind();
            lay(deal());
        }
        if (ball.x() > ORIGIN_STRIDE) {
            world.shiftOrigin(ORIGIN_STRIDE, 0);
        }
    }

    /** Picks a section that suits the distance. None comes again until all the others have had a turn. */
    private Section deal() {
        if (candidates().length == 0) {
            world.set(id, DEALT, 0);
        }
        int[] candidates = candidates();
        if (candidates.length == 0) {
            return runway;
        }
        int chosen = candidates[world.randomInt(candidates.length)];
        world.set(id, DEALT, world.get(id, DEALT) | 1 << chosen);
        return sections.get(chosen);
    }

    private int[] candidates() {
        float metres = world.get(id, END) - start();
        return IntStream.range(0, sections.size())
                .filter(i -> sections.get(i).from() <= metres
                        && metres < sections.get(i).until())
                .filter(i -> (world.get(id, DEALT) & 1 << i) == 0)
                .toArray();
    }

    private void lay(Section section) {
        float end = world.get(id, END);
        world.spawn(section.source().get(), end, 0);
        world.set(id, END, end + section.width());
    }

    private void clearBehind() {
        for (long body = bodies.first(); body != World.NONE; body = bodies.next()) {
            if (world.get(body, Body.X) + world.get(body, Body.SIZE.x()) < frost()) {
                world.destroy(body);
            }
        }
    }

    /** The x at which the run began. It drops each time that the origin shifts. */
    public float start() {
        return world.get(id, START);
    }

    /** The x that the frost has reached. */
    public float frost() {
        return world.get(id, FROST);
    }
}
