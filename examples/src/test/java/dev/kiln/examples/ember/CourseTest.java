package dev.kiln.examples.ember;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.examples.ember.Bot.Move;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.examples.ember.rules.Kinds;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Section;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Body;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules and the sections, with no device. */
class CourseTest {
    /** 150 ms. */
    private static final int UPDATES_PER_MOVE = 9;

    private static final Pack PACK = Assets.pack();
    static final Section RUNWAY = new Section(() -> PACK.get(Assets.Archetypes.RUNWAY));

    static List<Section> sections() {
        return PACK.entries().stream()
                .filter(entry -> entry.name().startsWith("sections/"))
                .map(entry -> entry.as(Archetype.KIND))
                .map(archetype -> new Section(() -> archetype))
                .toList();
    }

    /** However the bot's coarse beat falls, at the slowest and the fastest pace that the section is met at. */
    @ParameterizedTest
    @MethodSource("sections")
    void canBePassedWithCoarseTiming(Section section) {
        Run.check(section);
        Bot bot = new Bot(RUNWAY, UPDATES_PER_MOVE);
        float latest = Math.min(section.until() - RUNWAY.width() - 1, Run.RAMP_METRES);
        for (float metres : new float[] {section.from(), latest}) {
            for (int late = 0; late < UPDATES_PER_MOVE; late++) {
                bot.run.start(late, List.of(section), metres);
                roll(bot.run, late);
                assertThat(bot.plan(Move.ROLL, metres + RUNWAY.width() + section.width()))
                        .as("a way through at %.0f m, %d updates late", metres, late)
                        .isNotEmpty();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("sections")
    void cannotBePassedByDoingNothing(Section section) {
        Run run = quietRun();
        run.start(1, List.of(section), section.from());
        roll(run, 1000);
        assertThat(run.ball().isOut()).isTrue();
    }

    @Test
    void fiveMinutesCanBeSurvivedInAWorldThatStaysSmall() {
        Bot bot = new Bot(RUNWAY, UPDATES_PER_MOVE);
        Run run = bot.run;
        run.start(7, sections(), 0);
        Move previous = Move.ROLL;
        while (run.world().steps() < 5 * 60 * 60) {
            List<Move> moves = bot.plan(previous, run.metres() + 90);
            assertThat(moves).as("a way on from %.0f m", run.metres()).isNotEmpty();
            for (Move move : moves.subList(0, moves.size() / 2)) {
                assertThat(bot.play(previous, move)).isTrue();
                previous = move;
            }
            assertThat(run.world().query(Body.COMPONENT).count()).isLessThan(200);
            assertThat(run.ball().x()).isLessThan(300);
        }
        assertThat(run.metres()).isGreaterThan(Run.RAMP_METRES);
    }

    @Test
    void aHeldJumpFollowsItsParabolaAndATapStaysLow() {
        assertThat(jumpHeight(true)).isCloseTo(14.4f * 14.4f / (2 * 36), within(0.15f));
        assertThat(jumpHeight(false)).isBetween(1f, 1.5f);
    }

    @Test
    void aHaloMeltsOnePieceOfIceAndNoMore() {
        Run run = quietRun();
        run.start(0, List.of(), 0);
        run.world().spawn(Kinds.HALO, 3, -0.5f);
        long first = run.world().spawn(Kinds.SPIKES, 6, -0.5f);
        run.world().spawn(Kinds.SPIKES, 12, -0.5f);
        roll(run, 120);
        assertThat(run.world().isAlive(first)).isFalse();
        assertThat(run.ball().isOut()).isTrue();
        assertThat(run.metres()).isCloseTo(11, within(0.3f));
    }

    @Test
    void aStreakDoublesTheEleventhCoinAndThenLapses() {
        Run run = quietRun();
        run.start(0, List.of(), 0);
        for (int coin = 0; coin < 12; coin++) {
            run.world().spawn(Kinds.COIN, coin < 11 ? 2 + coin : 39, -0.5f);
        }
        roll(run, 300);
        assertThat(run.points() - (int) run.metres()).isEqualTo(10 * 5 + 10 + 5);
    }

    @Test
    void aRestartWithTheSameSeedPlaysTheSameRun() {
        Run run = quietRun();
        run.start(3, sections(), 1000);
        roll(run, 400);
        String first = run.world().save();
        run.start(3, sections(), 1000);
        roll(run, 400);
        assertThat(run.world().save()).isEqualTo(first);
    }

    private static float jumpHeight(boolean held) {
        Run run = quietRun();
        run.start(0, List.of(), 0);
        roll(run, 5);
        run.ball().jump();
        run.ball().hold(held);
        float highest = 0;
        for (int i = 0; i < 60; i++) {
            run.step(Bot.STEP);
            highest = Math.max(highest, -run.ball().y() - Ball.RADIUS);
        }
        return highest;
    }

    private static Run quietRun() {
        return new Run(RUNWAY, (cue, x, y) -> {});
    }

    private static void roll(Run run, int updates) {
        for (int i = 0; i < updates; i++) {
            run.step(Bot.STEP);
        }
    }
}
