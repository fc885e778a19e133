package dev.kiln.pack.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.StringsLayout.Operand;
import dev.kiln.pack.internal.layout.StringsLayout.Operation;
import java.util.ArrayList;
import java.util.List;

/** A compiled message. Every jump goes forward, so running it always ends. */
final class Template {
    /** One instruction; {@code argument} is an index in {@link #names}. */
    record Step(
            Operation operation,
            Operand operand,
            int target,
            int argument,
            String text,
            int offset,
            int modulus,
            int low,
            int high,
            NumberStyle style) {

        double limit() {
            return Double.longBitsToDouble((long) high << Integer.SIZE | low & 0xFFFF_FFFFL);
        }
    }

    final List<Step> steps = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    final Numerals numerals;
    final boolean rightToLeft;

    /** Text with no arguments. */
    Template(String text) {
        steps.add(new Step(Operation.TEXT, Operand.VALUE, 0, 0, text, 0, 0, 0, 0, NumberStyle.PLAIN));
        numerals = Numerals.PLAIN;
        rightToLeft = false;
    }

    Template(Struct message) {
        numerals = Numerals.read(message);
        rightToLeft = message.flag(MESSAGE_RIGHT_TO_LEFT);
        Table rows = message.table(MESSAGE_STEPS, STEP_SIZE).ofDistinct(STEP_TEXT);
        for (int index = 0; index < rows.count(); index++) {
            Struct row = rows.get(index);
            Operation operation = row.choice(STEP_OPERATION, Operation.values());
            String name = row.name(STEP_ARGUMENT);
            if (operation != Operation.TEXT && operation != Operation.JUMP && !names.contains(name)) {
                names.add(name);
            }
            steps.add(new Step(
                    operation,
                    row.choice(STEP_OPERAND, Operand.values()),
                    row.i32(STEP_TARGET, "the target of a step", index + 1, rows.count()),
                    names.indexOf(name),
                    row.string(STEP_TEXT),
                    row.i32(STEP_OFFSET),
                    row.i32(STEP_MODULUS, "a modulus", 0, Integer.MAX_VALUE),
                    row.i32(STEP_LOW),
                    row.i32(STEP_HIGH),
                    NumberStyle.read(operation, row)));
        }
    }
}
