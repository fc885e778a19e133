package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import dev.kiln.testing.Soak;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever happens to a bake, each output is the old one or the new one, and the next bake equals a clean one. */
@Slow
class FaultsTest {
    @TempDir
    Path folder;

    /** Every output of it depends on {@code recipe.salt}: two packs, one of them deflated, and a class. */
    private static Bakery project(Path folder, int recipes) {
        Bakery bakery = new Bakery(folder)
                .cached()
                .with(request -> request.jobs(recipes))
                .put("notes.txt", "raw");
        for (int i = 0; i < recipes; i++) {
            bakery.put("main/" + i + ".recipe", "find notes.txt\nfill 300000\ngroup soup");
        }
        return salted(bakery.put("extra.recipe", "fill 9000\nclass Pie"), 0);
    }

    private static Bakery salted(Bakery bakery, int salt) {
        return bakery.toml("""
                java.package = "game"
                recipe.salt = %s
                [[rule]]
                match = "extra.recipe"
                pack = { name = "extra", compression = "deflate" }
                """.formatted(salt));
    }

    private static void assertOldOrNew(Path project, Map<String, String> old, Map<String, String> fresh)
            throws IOException {
        Map<String, String> found = Projects.outputs(project);
        for (String file : old.keySet()) {
            // The list of named packs holds both the old and the new while they are being replaced.
            if (!file.endsWith(".packs~")) {
                assertThat(found.get(file)).as(file).isIn(old.get(file), fresh.get(file));
            }
        }
    }

    private static void assertRecovers(Bakery bakery, Map<String, String> clean) throws IOException {
        assertThat(bakery.bake().diagnostics()).isEmpty();
        assertThat(Projects.outputs(bakery.folder())).isEqualTo(clean);
        assertThat(leftovers(bakery)).isZero();
    }

    private static long leftovers(Bakery bakery) {
        return Stream.of(".kiln", "build-output")
                .flatMap(name -> Projects.files(bakery.folder().resolve(name)).stream())
                .filter(file -> file.toString().endsWith(".tmp"))
                .count();
    }

    /** What a bake starts from. */
    enum Start {
        NOTHING,
        STATE_FILE,
        MEMORY
    }

    @ParameterizedTest
    @EnumSource
    void killedAtRandomMoments(Start start) throws Exception {
        Random random = new Random(Soak.seed());
        Bakery bakery = project(folder, 4).set("cache.size=20 MB");
        int kills = Soak.rounds(2, 200);
        int untidy = 0;
        for (int kill = 1; kill <= kills; kill++) {
            int salt = killDuringABake(start, kill * 1000, random.nextDouble());
            salted(bakery, salt);
            untidy += leftovers(bakery) > 0 ? 1 : 0;
            Map<String, String> fresh = Projects.cleanOutputs(bakery, "recipe.salt=" + salt);
            Map<String, String> old = Projects.cleanOutputs(bakery, "recipe.salt=" + (salt - 1));
            if (start == Start.MEMORY) {
                // A watch leaves the packs alone, and its side packs take their place.
                old.keySet().removeIf(file -> file.endsWith(".kpak"));
                assertSidePackHasOneOf("game.kpak.live", "main/0.recipe", salt);
                assertSidePackHasOneOf("extra.kpak.live", "extra.recipe", salt);
            }
            assertOldOrNew(folder, old, fresh);
            assertRecovers(bakery, fresh);
        }
        System.out.println(untidy + " of " + kills + " kills left a staged file behind");
    }

    private void assertSidePackHasOneOf(String file, String asset, int salt) throws IOException {
        Pack side = Pack.of(
                file,
                ByteBuffer.wrap(
                        Files.readAllBytes(folder.resolve("build-output").resolve(file))));
        side.verify();
        assertThat(side.get(Raw.KIND.key(asset)).text().split(" ")[0]).isIn("" + (salt - 1), "" + salt);
    }

    /** Returns the salt of the bake that was killed, {@code share} of the way from its first step to its usual end. */
    private int killDuringABake(Start start, int firstSalt, double share) throws Exception {
        Process victim = Command.java(Victim.class.getName(), folder, firstSalt, start)
                .builder()
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = victim.inputReader()) {
            // The first bake loads the classes, so only the second says how long one takes.
            lines.readLine();
            lines.readLine();
            String last = lines.readLine();
            assertThat(last).as("the third bake starts").isNotNull();
            LockSupport.parkNanos((long) (share * Long.parseLong(last.split(" ")[1])));
            // Unlike the process's own method, this leaves its output to be read.
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            last = lines.lines().reduce(last, (earlier, later) -> later);
            return Integer.parseInt(last.split(" ")[0]);
        } finally {
            victim.destroyForcibly();
        }
    }

    /** Bakes with one salt after another. At its first step, each bake prints its salt and how long the last one took. */
    static final class Victim implements Progress {
        private int salt;
        private long start;
        private long duration;

        public static void main(String[] arguments) throws Exception {
            Victim victim = new Victim();
            Bakery bakery = new Bakery(Path.of(arguments[0]));
            Start start = Start.valueOf(arguments[2]);
            victim.salt = Integer.parseInt(arguments[1]);
            salted(start == Start.NOTHING ? bakery : bakery.cached(), victim.salt);
            if (start == Start.MEMORY) {
                new Watch(bakery.request(), victim).run((result, millis) -> victim.next(bakery, result));
            }
            while (true) {
                victim.next(bakery, Pipeline.bake(bakery.request(), victim));
            }
        }

        private void next(Bakery bakery, BakeResult result) {
            duration = System.nanoTime() - start;
            start = 0;
            if (!result.succeeded() || ++salt % 1000 == 0) {
                throw new AssertionError(result.diagnostics());
            }
            salted(bakery, salt);
        }

        @Override
        public void planned(int steps) {
            if (start == 0) {
                start = System.nanoTime();
                System.out.println(salt + " " + duration);
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void eachWriteFailsInTurnAsOnAFullDisk() throws Exception {
        Path library = folder.resolve("full-disk.so");
        Path source = Path.of(FaultsTest.class.getResource("full-disk.c").toURI());
        Command.of(Needs.program("gcc"), "-shared", "-fPIC", "-o", library, source, "-ldl")
                .run()
                .ok();

        String report = Command.java(FullDisk.class.getName(), folder.resolve("disk"), Soak.rounds(4, 1), Soak.seed())
                .env("LD_PRELOAD", library)
                .run()
                .ok()
                .out();

        System.out.print(report);
        assertThat(report).matches("(?s)([1-9]\\d* bakes failed and [1-9]\\d* got by.*){2}");
    }

    /** Runs under full-disk.c. The arguments are the project, how many writes to move on by each time, and a seed. */
    static final class FullDisk {
        public static void main(String[] arguments) throws IOException {
            Bakery bakery = project(Path.of(arguments[0]), 1);
            int stride = Integer.parseInt(arguments[1]);
            Random random = new Random(Long.parseLong(arguments[2]));
            Map<String, String> old = Projects.cleanOutputs(bakery);
            assertRecovers(bakery, old);
            int salt = 0;
            for (boolean staysFull : new boolean[] {false, true}) {
                int[] outcomes = new int[2];
                boolean tripped = true;
                for (int passes = random.nextInt(stride); tripped; passes += stride) {
                    Map<String, String> fresh = Projects.cleanOutputs(salted(bakery, ++salt));
                    steer(passes, staysFull);
                    BakeResult result = bakery.bake();
                    tripped = steer(-1, false);
                    outcomes[result.succeeded() ? 1 : 0] += tripped ? 1 : 0;
                    check(bakery, result, old, fresh);
                    old = fresh;
                }
                System.out.println(outcomes[0] + " bakes failed and " + outcomes[1]
                        + " got by without the cache, on a disk that " + (staysFull ? "stays full" : "is full once"));
            }
        }

        private static void check(Bakery bakery, BakeResult result, Map<String, String> old, Map<String, String> fresh)
                throws IOException {
            if (result.succeeded()) {
                assertThat(Projects.outputs(bakery.folder())).isEqualTo(fresh);
            } else {
                assertThat(bakery.errors())
                        .contains("build-output", "cannot be written: no space left on device")
                        .hasLineCount(1);
                assertOldOrNew(bakery.folder(), old, fresh);
            }
            assertThat(leftovers(bakery)).isZero();
            assertRecovers(bakery, fresh);
        }

        private static boolean steer(int passes, boolean staysFull) {
            return new File("/full-disk " + passes + (staysFull ? " 1" : " 0")).mkdir();
        }
    }
}
