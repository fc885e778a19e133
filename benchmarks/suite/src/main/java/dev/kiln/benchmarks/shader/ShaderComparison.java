package dev.kiln.benchmarks.shader;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Kiln, a {@link BareLoop} and a shell script each make SPIR-V, reflection and four dialects of GLSL from the same stages,
 * on all cores, and are timed as whole processes. Only Kiln lowers and validates.
 */
public final class ShaderComparison implements Comparison {
    private static final int RUNS = 3;
    private static final double OF_BARE_LOOP = 1.5;
    private static final int TIMES_THE_SCRIPT = 8;

    private static final String SCRIPT = """
            glslc "$0" -o "$0.spv" && spirv-cross "$0.spv" --reflect --output "$0.json" &&
            for dialect in "430 --no-es" "330 --no-es" "320 --es" "300 --es"; do
              spirv-cross "$0.spv" --version $dialect --output "$0.out" || exit 1
            done""";

    /** For {@link java.util.ServiceLoader}. */
    public ShaderComparison() {}

    @Override
    public String name() {
        return "shaders";
    }

    @Override
    public void run(Bench bench) throws Exception {
        for (ShaderSet set : ShaderSet.values()) {
            // The script leaves its output beside its input, where Kiln would pack it.
            set.writeTo(bench.scratch().resolve(set.toString()));
            List<String> stages = set.writeTo(bench.scratch().resolve(set + "-peers"));
            Path list = Files.write(bench.scratch().resolve(set + ".txt"), stages);
            String what = stages.size() + " " + set + " stages";

            double ours = besideBareLoop(bench, what, set, list);
            double script = bench.seconds(1, () -> bench.run(script(bench, list)));
            String label = what + ", times faster than glslc + spirv-cross";
            String detail = Bench.time(ours) + " against " + Bench.time(script);
            if (set == ShaderSet.SMALL) {
                bench.atLeast(label, script / ours, TIMES_THE_SCRIPT, detail);
            } else {
                bench.note(label, script / ours, detail);
            }
        }
    }

    /** The two take turns. Returns Kiln's time. */
    private static double besideBareLoop(Bench bench, String what, ShaderSet set, Path list) throws Exception {
        ProcessBuilder kiln = bench.kiln("bake", set, "-o", "out.kpak", "--no-cache");
        ProcessBuilder loop = bench.java(BareLoop.class, list, "out.bin");
        double[] kilnTimes = new double[RUNS];
        double[] loopTimes = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            kilnTimes[i] = bench.seconds(1, () -> bench.run(kiln));
            loopTimes[i] = bench.seconds(1, () -> bench.run(loop));
        }
        double ours = Bench.median(kilnTimes);
        double theirs = Bench.median(loopTimes);
        bench.atMost(
                what + ", over the libraries in a bare loop",
                ours / theirs,
                OF_BARE_LOOP,
                Bench.time(ours) + " against " + Bench.time(theirs));
        return ours;
    }

    private static ProcessBuilder script(Bench bench, Path list) {
        return bench.command("xargs", "-P" + Runtime.getRuntime().availableProcessors(), "-n1", "sh", "-c", SCRIPT)
                .redirectInput(list.toFile());
    }
}
