package dev.kiln.browser.probe;

/** Statements whose operands are computed in another order than they are written in. Each call leaves its letter. */
public final class SideEffects {
    private final StringBuilder trace = new StringBuilder();
    private final long[] cells = new long[4];
    private long field;

    private SideEffects() {}

    public static void main(String[] arguments) {
        System.out.println(report());
    }

    static String report() {
        SideEffects effects = new SideEffects();
        // Each is called twice, so that it is not inlined.
        for (boolean flag : new boolean[] {true, false}) {
            effects.storeField(flag);
            effects.storeField(!flag);
            effects.storeElement(flag);
            effects.storeElement(!flag);
            effects.makeGrid();
            effects.makeGrid();
            effects.makeList();
            effects.makeList();
        }
        return effects.trace + " " + effects.field;
    }

    private void storeField(boolean flag) {
        if (trace.length() < 1000) {
            long value = flag ? value('a') : 0;
            target('b').field = value;
        }
    }

    private void storeElement(boolean flag) {
        long[] array = cells;
        if (array[0] == 0) {
            long value = flag ? value('c') : 0;
            array[index('d')] = value;
        }
    }

    private long[][] makeGrid() {
        int columns = index('e');
        int rows = index('f');
        return new long[rows][columns];
    }

    private long[] makeList() {
        long last = value('g');
        long first = value('h');
        return new long[] {first, last};
    }

    private SideEffects target(char letter) {
        index(letter);
        return this;
    }

    private long value(char letter) {
        return index(letter);
    }

    private int index(char letter) {
        trace.append(letter);
        return 1 + trace.length() % 3;
    }
}
