package dev.kiln.pipeline.kinds.shader.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.util.spvc.Spv.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The names and decorations of a module, by the id that they are about. */
public final class Annotations {
    /** The value of a decoration that is not there. */
    public static final int ABSENT = -1;

    private final Map<Integer, List<Instruction>> byTarget = new LinkedHashMap<>();

    /** Every decoration that an id has ever had. Most are on none, and asking for those needs no look-up. */
    private final BitSet seen = new BitSet();

    Annotations() {}

    Annotations(Annotations original) {
        original.byTarget.forEach((id, all) -> byTarget.put(id, new ArrayList<>(all)));
        seen.or(original.seen);
    }

    /** False if no id has the decoration. */
    public boolean mayHave(int decoration) {
        return seen.get(decoration);
    }

    /** The debug name, or an empty string. */
    public String name(int id) {
        for (Instruction each : of(id)) {
            if (each.is(SpvOpName)) {
                return each.string(1);
            }
        }
        return "";
    }

    /** The debug name of a struct's member, or an empty string. */
    public String memberName(int struct, int member) {
        for (Instruction each : of(struct)) {
            if (each.is(SpvOpMemberName) && each.operand(1) == member) {
                return each.string(2);
            }
        }
        return "";
    }

    /** The decoration's value, 0 if it takes none, or {@link #ABSENT}. */
    public int value(int id, int decoration) {
        if (!mayHave(decoration)) {
            return ABSENT;
        }
        for (Instruction each : of(id)) {
            if (each.is(SpvOpDecorate) && each.operand(1) == decoration) {
                return each.operandCount() > 2 ? each.operand(2) : 0;
            }
        }
        return ABSENT;
    }

    /** As {@link #value}, for a struct's member. */
    public int memberValue(int struct, int member, int decoration) {
        for (Instruction each : of(struct)) {
            if (each.is(SpvOpMemberDecorate) && each.operand(1) == member && each.operand(2) == decoration) {
                return each.operandCount() > 3 ? each.operand(3) : 0;
            }
        }
        return ABSENT;
    }

    public boolean has(int id, int decoration) {
        return value(id, decoration) != ABSENT;
    }

    public boolean memberHas(int struct, int member, int decoration) {
        return memberValue(struct, member, decoration) != ABSENT;
    }

    public void setName(int id, String name) {
        removeIf(id, each -> each.is(SpvOpName));
        add(annotation(SpvOpName, withString(name, id)));
    }

    public void setMemberName(int struct, int member, String name) {
        removeIf(struct, each -> each.is(SpvOpMemberName) && each.operand(1) == member);
        add(annotation(SpvOpMemberName, withString(name, struct, member)));
    }

    public void decorate(int id, int decoration) {
        remove(id, decoration);
        add(annotation(SpvOpDecorate, id, decoration));
    }

    public void decorate(int id, int decoration, int value) {
        remove(id, decoration);
        add(annotation(SpvOpDecorate, id, decoration, value));
    }

    public void decorateMember(int struct, int member, int decoration, int value) {
        add(annotation(SpvOpMemberDecorate, struct, member, decoration, value));
    }

    /** Takes a decoration off an id, and off its members if it is a struct. */
    public void remove(int id, int decoration) {
        removeIf(
                id,
                each -> each.is(SpvOpDecorate) && each.operand(1) == decoration
                        || each.is(SpvOpMemberDecorate) && each.operand(2) == decoration);
    }

    /** Takes every decoration off an id and its members, and leaves the names. */
    public void removeDecorations(int id) {
        removeIf(id, each -> !isName(each));
    }

    /** Forgets an id. */
    public void removeAll(int id) {
        byTarget.remove(id);
    }

    /** Every {@code OpName} and {@code OpMemberName}. */
    public List<Instruction> names() {
        return select(true);
    }

    List<Instruction> decorations() {
        return select(false);
    }

    void add(Instruction annotation) {
        List<Instruction> all = byTarget.get(annotation.operand(0));
        if (all == null) {
            all = new ArrayList<>();
            byTarget.put(annotation.operand(0), all);
        }
        all.add(annotation);
        if (annotation.is(SpvOpDecorate)) {
            seen.set(annotation.operand(1));
        }
    }

    private List<Instruction> select(boolean names) {
        List<Instruction> selected = new ArrayList<>();
        for (List<Instruction> all : byTarget.values()) {
            for (Instruction each : all) {
                if (isName(each) == names) {
                    selected.add(each);
                }
            }
        }
        return selected;
    }

    private List<Instruction> of(int id) {
        return byTarget.getOrDefault(id, List.of());
    }

    private void removeIf(int id, Predicate<Instruction> unwanted) {
        List<Instruction> all = byTarget.get(id);
        if (all != null) {
            all.removeIf(unwanted);
        }
    }

    private static boolean isName(Instruction annotation) {
        return annotation.is(SpvOpName) || annotation.is(SpvOpMemberName);
    }

    private static Instruction annotation(int opcode, int... operands) {
        return new Instruction(SourceLine.UNKNOWN, opcode, 0, 0, operands);
    }

    private static int[] withString(String text, int... before) {
        byte[] bytes = text.getBytes(UTF_8);
        int[] operands = Arrays.copyOf(before, before.length + bytes.length / 4 + 1);
        for (int i = 0; i < bytes.length; i++) {
            operands[before.length + i / 4] |= (bytes[i] & 0xFF) << i % 4 * 8;
        }
        return operands;
    }
}
