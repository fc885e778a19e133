package dev.kiln.examples.ember.rules;

import dev.kiln.world.Body;
import dev.kiln.world.BooleanField;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.FloatField;
import dev.kiln.world.IntField;
import dev.kiln.world.Motion;
import dev.kiln.world.TextField;
import dev.kiln.world.VectorField;
import java.util.List;

/** What a section can be made of. The names here are the ones that the {@code .archetype} files use. */
public final class Kinds {
    /** Moves to and fro, as far as {@code Sway} to each side. */
    static final Component SWAYING = new Component("Swaying");

    static final VectorField SWAY = SWAYING.vectorField("Sway", 0, 0);
    static final FloatField PERIOD = SWAYING.floatField("Period", 2, 0.1f, 60);
    static final FloatField PHASE = SWAYING.floatField("Phase", 0, 0, 1);
    static final FloatField SWUNG = SWAYING.floatField("Swung", 0);

    /** Counts the seconds since the ball last touched it. */
    static final Component STRIKABLE = new Component("Strikable");

    public static final BooleanField STRUCK = STRIKABLE.booleanField("Struck", false);
    public static final FloatField SINCE_STRUCK = STRIKABLE.floatField("SinceStruck", 0);

    /** {@code Count} coins along {@code Span}, on an arc that is {@code Rise} high. */
    static final Component ARC = new Component("Arc");

    static final VectorField SPAN = ARC.vectorField("Span", 4, 0);
    static final FloatField RISE = ARC.floatField("Rise", 0);
    static final IntField COUNT = ARC.intField("Count", 4);

    public static final TextField TEXT = new Component("Words").textField("Text", "", 40);

    public static final EntityKind GROUND = EntityKind.named("Ground").with(Body.COMPONENT);
    public static final EntityKind ROOF = GROUND.renamed("Roof");
    public static final EntityKind RAMP = GROUND.renamed("Ramp");
    public static final EntityKind LEDGE = GROUND.renamed("Ledge")
            .with(Body.MOTION, Motion.KINEMATIC)
            .with(Body.ONE_WAY, true)
            .with(SWAYING);
    public static final EntityKind CRUMBLER = GROUND.renamed("Crumbler")
            .with(Body.SIZE, 2, 0.5f)
            .with(Body.ONE_WAY, true)
            .with(STRIKABLE);
    public static final EntityKind POT = GROUND.renamed("Pot")
            .with(Body.MOTION, Motion.DYNAMIC)
            .with(Body.SIZE, 0.9f, 0.9f)
            .with(Body.MASS, 0.05f)
            .with(Body.BOUNCE, 0.2f);

    public static final EntityKind SPRING =
            sensor("Spring").with(Body.SIZE, 1.2f, 0.5f).with(STRIKABLE);
    public static final EntityKind UPDRAFT = sensor("Updraft");
    public static final EntityKind COIN = sensor("Coin").with(Body.RADIUS, 0.45f);
    public static final EntityKind GEM = sensor("Gem").with(Body.RADIUS, 0.6f);
    public static final EntityKind HALO = sensor("Halo").with(Body.RADIUS, 0.6f);
    public static final EntityKind SPIKES = sensor("Spikes");
    public static final EntityKind WHEEL = sensor("Wheel")
            .with(Body.MOTION, Motion.KINEMATIC)
            .with(Body.RADIUS, 0.7f)
            .with(Body.SPIN, -5)
            .with(SWAYING);

    public static final EntityKind LANTERN = EntityKind.named("Lantern").with(Body.MASK, 0);
    public static final EntityKind SIGN = LANTERN.renamed("Sign").with(TEXT, "");
    static final EntityKind TRAIL = LANTERN.renamed("Trail").with(ARC);

    public static final List<EntityKind> ALL = List.of(
            Ball.KIND,
            Course.KIND,
            Score.KIND,
            GROUND,
            ROOF,
            RAMP,
            LEDGE,
            CRUMBLER,
            POT,
            SPRING,
            UPDRAFT,
            COIN,
            GEM,
            HALO,
            SPIKES,
            WHEEL,
            LANTERN,
            SIGN,
            TRAIL);

    private Kinds() {}

    /** A kind that stops nothing, and notices only the ball. */
    private static EntityKind sensor(String name) {
        return EntityKind.named(name).with(Body.TRIGGER, true).with(Body.MASK, Ball.LAYER);
    }
}
