package dev.kiln.examples.ember.rules;

import dev.kiln.world.Snapshot;
import dev.kiln.world.World;
import java.util.List;

/** One attempt at the course. The same seed and the same controls give the same run. */
public final class Run {
    /** How far it takes to reach the top pace. */
    public static final float RAMP_METRES = 3000;

    private static final float TOP_PACE = 1.4f;

    private final World world = new World(0, Kinds.ALL);
    private final Ball ball;
    private final Score score;
    private final Course course;
    private final Snapshot fresh;

    /** A run that waits for {@link #start}. The runway is the level ground that it opens with. */
    public Run(Section runway, Cue.Listener cues) {
        world.physics().gravity(0, Ball.GRAVITY);
        ball = new Ball(world, cues);
        score = new Score(world);
        course = new Course(world, ball, runway);
        new Props(world, ball, score, cues).addHooks();
        fresh = world.snapshot();
    }

    /** Starts over on a course made of these sections, as if this many metres were behind it. */
    public void start(long seed, List<Section> sections, float metres) {
        world.restore(fresh);
        world.reseed(seed);
        course.start(sections, metres);
    }

    /** Starts over at the beginning of one section, which lies where its file says. */
    public void startOn(Section section) {
        world.restore(fresh);
        course.startOn(section);
    }

    /**
     * Advances by one update. The game gets faster by running the whole world's clock faster. So a jump always covers the
     * same ground, and a section that works at one pace works at all.
     */
    public void step(float seconds) {
        float paced = seconds * (1 + (TOP_PACE - 1) * Math.min(metres() / RAMP_METRES, 1));
        world.step(paced);
        course.advance(paced);
    }

    /**
     * Checks a section on a world of its own, with no harm to any run.
     *
     * @throws IllegalArgumentException if it has a kind, a field or a value that the game does not know
     */
    public static void check(Section section) {
        new World(0, Kinds.ALL).spawn(section.source().get(), 0, 0);
        if (section.until() <= section.from() || section.width() < Ball.SPEED) {
            throw new IllegalArgumentException(
                    section + ": Until must be above From, and Width at least " + Ball.SPEED);
        }
    }

    public float metres() {
        return ball.x() - course.start();
    }

    /** A point for each metre, and what the coins were worth. */
    public int points() {
        return (int) metres() + score.points();
    }

    public World world() {
        return world;
    }

    public Ball ball() {
        return ball;
    }

    public Score score() {
        return score;
    }

    public Course course() {
        return course;
    }
}
