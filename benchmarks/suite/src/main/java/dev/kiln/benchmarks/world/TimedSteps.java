package dev.kiln.benchmarks.world;

/** Times Kiln's steps with no harness, so that a browser can run the same code as a JVM. */
public final class TimedSteps {
    private static final int ROUNDS = 6;

    private TimedSteps() {}

    /** Takes the scene's name, and prints the seconds. */
    public static void main(String[] arguments) {
        System.out.println(seconds(arguments[0]));
    }

    /** The mean seconds of a step over the start of a scene, in the best of a few rounds. */
    public static double seconds(String scene) {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            KilnEngine engine = new KilnEngine();
            Scene.valueOf(scene).build(engine);
            long start = System.nanoTime();
            for (int step = 0; step < Scene.STEPS; step++) {
                engine.step();
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e9 / Scene.STEPS;
    }
}
