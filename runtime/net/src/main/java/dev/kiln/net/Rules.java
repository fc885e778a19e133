package dev.kiln.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.net.internal.rollback.CueQueue;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.InputCodec;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MatchFormat;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.world.World;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * A game, as its server and all its clients must share it. It is immutable; each call gives a new one.
 *
 * <pre>{@code
 * Rules rules = Rules.of("arena 1.0", CONTROLS, Arena::new).players(4).content(Assets.pack());
 * }</pre>
 */
public final class Rules {
    /** Shipping bakes these differently for each platform, and they only show or sound. */
    private static final Set<String> PRESENTATION =
            Set.of("texture", "shader", "sound", "font", "atlas", "sprite", "animation");

    final ControlSet controls;
    final InputCodec codec;
    private final Function<Step, Simulation> simulations;
    final int players;
    final int stepRate;

    private final String version;
    private final long content;

    private Rules(
            String version,
            ControlSet controls,
            Function<Step, Simulation> simulations,
            int players,
            int stepRate,
            long content) {
        this.version = version;
        this.controls = controls;
        this.simulations = simulations;
        this.players = players;
        this.stepRate = stepRate;
        this.content = content;
        codec = controls.codec();
    }

    /**
     * Rules for two players at 60 steps in a second.
     *
     * @param version any text of up to 64 characters. Change it whenever a step may give another result, since code
     *     cannot be compared as kinds and packs are
     * @param simulations makes a new simulation with a new world each time
     */
    public static Rules of(String version, ControlSet controls, Function<Step, Simulation> simulations) {
        RangeCheck.check("the length of a version", version.length(), 1, GameId.LONGEST_VERSION);
        if (version.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a version cannot hold a line break or another control character");
        }
        return new Rules(version, controls, simulations, 2, 60, 0);
    }

    /** With this many seats, from 2 to 8. */
    public Rules players(int count) {
        RangeCheck.check("the number of players", count, 2, Protocol.MOST_PLAYERS);
        return new Rules(version, controls, simulations, count, stepRate, content);
    }

    /** With this many steps in a second, from 10 to 120. */
    public Rules stepRate(int steps) {
        return new Rules(
                version, controls, simulations, players, RangeCheck.check("the step rate", steps, 10, 120), content);
    }

    /** With a pack whose levels and other data all must share. Its pictures, fonts, sounds and shaders do not count. */
    public Rules content(Pack pack) {
        long hash = content;
        for (Entry entry : pack.entries()) {
            if (!PRESENTATION.contains(entry.kind())) {
                // A sum, so that it does not matter how the assets are spread over packs.
                hash += hash(hash(entry.name()), entry.bytes());
            }
        }
        return new Rules(version, controls, simulations, players, stepRate, hash);
    }

    /** Makes a new simulation, whose state is kept for {@code depth} steps back. */
    MatchTimeline newTimeline(int depth) {
        var inputs = new InputLog(players);
        var cues = new CueQueue();
        var step = new Step(controls, inputs, cues);
        Simulation simulation = simulations.apply(step);
        World world = simulation.world();
        IntConsumer runStep = number -> {
            step.number = number;
            simulation.update(1f / stepRate);
        };
        var format = new MatchFormat(players, stepRate, codec, controls.buttons());
        return new MatchTimeline(format, id(world), world, inputs, cues, runStep, depth);
    }

    private GameId id(World world) {
        String declared = world.fingerprint() + " " + players + " " + stepRate + " " + controls.declaration();
        return new GameId(version, hash(declared), content);
    }

    private static long hash(String text) {
        return hash(0xCBF29CE484222325L, ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    /** FNV-1a. */
    private static long hash(long seed, ByteBuffer bytes) {
        long hash = seed;
        while (bytes.hasRemaining()) {
            hash = (hash ^ bytes.get() & 0xFF) * 0x100000001B3L;
        }
        return hash;
    }
}
