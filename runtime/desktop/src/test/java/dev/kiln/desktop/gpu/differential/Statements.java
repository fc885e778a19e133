package dev.kiln.desktop.gpu.differential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes cases of nested loops, branches and switches, whose result tells which statements ran and in what order. */
final class Statements {
    private static final int CASES = 6;
    private static final int DEPTH = 3;

    private final Random random;

    private Statements(Random random) {
        this.random = random;
    }

    static Sheet sheet(long seed) {
        Statements statements = new Statements(new Random(seed));
        StringBuilder section = new StringBuilder("statements" + seed + "\n");
        for (int n = 0; n < CASES; n++) {
            section.append("int { int r = abs(i.x); " + statements.block(DEPTH, false, false) + "return ivec4(r); }\n");
        }
        return Sheet.parse(section.toString());
    }

    private String block(int depth, boolean inLoop, boolean canBreak) {
        return step()
                + (depth == 0 ? "" : compound(depth - 1, inLoop, canBreak))
                + (random.nextInt(3) == 0 ? "if (" + condition() + ") " + jump(inLoop, canBreak) + step() : "");
    }

    private String compound(int depth, boolean inLoop, boolean canBreak) {
        return switch (random.nextInt(4)) {
            case 0 ->
                "if (%s) { %s} else { %s} "
                        .formatted(condition(), block(depth, inLoop, canBreak), block(0, inLoop, canBreak));
            case 1 -> "for (int k%d = 0; k%1$d < 2; k%1$d++) { %s} ".formatted(depth, block(depth, true, true));
            default -> choice(depth, inLoop);
        };
    }

    private String choice(int depth, boolean inLoop) {
        List<String> labels = new ArrayList<>(List.of("case -1: ", "case 0: ", "case 1: ", "case 2: ", "default: "));
        Collections.shuffle(labels, random);
        StringBuilder text = new StringBuilder("switch (r / 3 - r / 12 * 4 - 1) { ");
        int count = random.nextInt(1, 5);
        int nested = random.nextInt(count);
        for (int n = 0; n < count; n++) {
            text.append(labels.get(n));
            if (n == nested || n == count - 1 || random.nextInt(4) > 0) {
                text.append(block(n == nested ? depth : 0, inLoop, true));
                text.append(random.nextBoolean() ? jump(inLoop, true) : "");
            }
        }
        return text + "} ";
    }

    private String jump(boolean inLoop, boolean canBreak) {
        int kind = random.nextInt(8);
        return inLoop && kind < 3 ? "continue; " : canBreak && kind < 7 ? "break; " : "return ivec4(-r); ";
    }

    private String condition() {
        int unit = random.nextInt(1, 9);
        return "r / %d * 2 == r / %d".formatted(2 * unit, unit);
    }

    private String step() {
        return "r = r / 2 + " + random.nextInt(1, 30_000) + "; ";
    }
}
