package dev.kiln.examples.arena;

import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityField;
import dev.kiln.world.EntityKind;
import dev.kiln.world.IntField;
import dev.kiln.world.Motion;
import java.util.List;

/** What the arena is made of. Lengths are metres, and times are steps. */
final class Kinds {
    static final int GROUND = 1;
    static final int FIGHTERS = 2;
    static final int THINGS = 4;

    static final Component PLAYER = new Component("Player");
    static final IntField SEAT = PLAYER.intField("Seat", 0);
    static final IntField POINTS = PLAYER.intField("Points", 0);
    static final IntField FACING = PLAYER.intField("Facing", 1);
    static final IntField DAZED = PLAYER.intField("Dazed", 0);
    static final EntityField HELD = PLAYER.entityField("Held");

    static final Component MISSILE = new Component("Missile");
    /** Who holds it, or threw it last. */
    static final EntityField OWNER = MISSILE.entityField("Owner");
    /** For how much longer a hit counts. */
    static final IntField HOT = MISSILE.intField("Hot", 0);

    static final Component ROUND = new Component("Round");
    static final IntField WINNER = ROUND.intField("Winner", 0);
    /** For how much longer the winner is shown; 0 during play. */
    static final IntField CHEERING = ROUND.intField("Cheering", 0);

    static final EntityKind REFEREE = EntityKind.named("Referee").with(ROUND);
    static final EntityKind WALL = EntityKind.named("Wall").with(Body.LAYER, GROUND);
    static final EntityKind LEDGE = WALL.renamed("Ledge").with(Body.ONE_WAY, true);
    static final EntityKind CRATE = EntityKind.named("Crate")
            .with(Body.MOTION, Motion.DYNAMIC)
            .with(Body.SIZE, 0.9f, 0.9f)
            .with(Body.LAYER, THINGS)
            .with(MISSILE);
    static final EntityKind BALL = CRATE.renamed("Ball")
            .with(Body.RADIUS, 0.42f)
            .with(Body.BOUNCE, 0.6f)
            .with(Body.ROLLING_RESISTANCE, 0.05f);
    static final EntityKind FIGHTER = EntityKind.named("Fighter")
            .with(Body.MOTION, Motion.DYNAMIC)
            .with(Body.RADIUS, 0.6f)
            .with(Body.MASS, 4)
            .with(Body.FIXED_ROTATION, true)
            .with(Body.LAYER, FIGHTERS)
            .with(PLAYER);

    static final List<EntityKind> ALL = List.of(REFEREE, WALL, LEDGE, CRATE, BALL, FIGHTER);

    private Kinds() {}
}
