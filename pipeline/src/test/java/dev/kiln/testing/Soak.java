package dev.kiln.testing;

/**
 * The switch between the short form of a test, which every build runs, and its long form: {@code -Dkiln.soak}. Both are
 * seeded, and {@code -Dkiln.seed=N} chooses another seed. {@code -Dkiln.rounds=N} sets the length of a long form.
 */
public final class Soak {
    private Soak() {}

    public static boolean isOn() {
        return !System.getProperty("kiln.soak", "false").equals("false");
    }

    public static int rounds(int shortForm, int longForm) {
        return isOn() ? Integer.getInteger("kiln.rounds", longForm) : shortForm;
    }

    public static long seed() {
        return Long.getLong("kiln.seed", 1);
    }
}
