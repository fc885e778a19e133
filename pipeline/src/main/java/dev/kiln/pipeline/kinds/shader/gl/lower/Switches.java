package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * Rewrites the switches that a target would get wrong. ESSL 1.00 has no switch. spvc writes a loop that runs once in its
 * place, which swallows a {@code continue} and has no way to fall into or out of {@code default}. Mesa compiles every
 * switch to such a loop, and loses a {@code continue} that leaves two. So they are left only a switch with one case, to
 * break out of:
 *
 * <pre>{@code
 * entry = selector == 4 ? 0 : selector == 9 ? 1 : 2;
 * continues = false;
 * switch (0) { default:
 *     if (entry <= 0) { ... }
 *     if (entry <= 1) { ... continues = true; break; }
 * }
 * if (continues) continue;
 * }</pre>
 */
public final class Switches {
    private final Spirv module;
    private final Types types;
    private final Instruction merge;
    private final Instruction choice;

    /** The label after the switch. */
    private final int end;

    /** The labels of the cases. glslang numbers them in the source's order, in which they fall through. */
    private final List<Integer> cases;

    /** The label of the test before each case, and of the block after the last. */
    private final int[] tests;

    /** Where a {@code break} leads: to the test of {@code continues}, if there is one. */
    private final int exit;

    private final Set<Instruction> body;

    /** The label to which a {@code continue} in the switch leads, or 0. */
    private final int next;

    private final int continues;

    private Switches(Spirv module, int at) {
        this.module = module;
        types = module.types();
        List<Instruction> code = module.code();
        merge = code.get(at - 1);
        choice = code.get(at);
        end = endOf(module, at);
        Set<Integer> labels = new TreeSet<>();
        for (int i = 1; i < choice.operandCount(); i += 2) {
            labels.add(choice.operand(i));
        }
        labels.remove(end);
        cases = new ArrayList<>(labels);
        tests = new int[cases.size() + 1];
        Arrays.setAll(tests, i -> module.newId());
        body = bodyOf(module, at);
        next = continueTarget(module, body, end);
        exit = next == 0 ? end : module.newId();
        continues = next == 0 ? 0 : module.addVariable(SpvStorageClassPrivate, types.boolType(), "");
    }

    public static void lowerAll(Spirv module) {
        lower(module, at -> true);
    }

    public static void lowerThoseThatContinue(Spirv module) {
        lower(module, at -> continueTarget(module, bodyOf(module, at), endOf(module, at)) != 0);
    }

    /** Inner switches come first, since the {@code continue} that follows one lies in the switch around it. */
    private static void lower(Spirv module, IntPredicate chosen) {
        for (int at = module.code().size() - 1; at >= 0; at--) {
            if (module.code().get(at).is(SpvOpSwitch) && chosen.test(at)) {
                Rewriter.rewrite(module, new Switches(module, at)::rewrite);
            }
        }
    }

    private static int endOf(Spirv module, int at) {
        return module.code().get(at - 1).operand(0);
    }

    private static Set<Instruction> bodyOf(Spirv module, int at) {
        List<Instruction> rest = module.code().subList(at + 1, module.code().size());
        return new HashSet<>(rest.subList(0, rest.indexOf(module.get(endOf(module, at)))));
    }

    private static int continueTarget(Spirv module, Set<Instruction> body, int end) {
        for (Instruction each : body) {
            if (each.is(SpvOpBranch) && each.operand(0) != end && !body.contains(module.get(each.operand(0)))) {
                return each.operand(0);
            }
        }
        return 0;
    }

    private void rewrite(Instruction each, Rewriter out) {
        if (each == choice) {
            header(out);
        } else if (each.is(SpvOpBranch) && body.contains(each)) {
            branch(out, each.operand(0));
        } else if (each != merge) {
            if (each.id() == end && next != 0) {
                continueIfAsked(out);
            }
            out.keep(each);
        }
    }

    private void header(Rewriter out) {
        int bool = types.boolType();
        int entry = number(choice.operand(1));
        for (int i = 2; i < choice.operandCount(); i += 2) {
            int matches = out.emit(SpvOpIEqual, bool, choice.operand(0), types.intConstant(choice.operand(i)));
            entry = out.emit(SpvOpSelect, types.intType(), matches, number(choice.operand(i + 1)), entry);
        }
        int held = module.addVariable(SpvStorageClassPrivate, types.intType(), "");
        out.store(held, entry);
        if (next != 0) {
            out.store(continues, types.declare(SpvOpConstantFalse, bool));
        }
        out.perform(SpvOpSelectionMerge, exit, SpvSelectionControlMaskNone);
        out.perform(SpvOpSwitch, types.intConstant(0), tests[0]);
        for (int i = 0; i < cases.size(); i++) {
            out.label(tests[i]);
            int reached = out.emit(SpvOpSLessThanEqual, bool, out.load(held), types.intConstant(i));
            out.perform(SpvOpSelectionMerge, tests[i + 1], SpvSelectionControlMaskNone);
            out.perform(SpvOpBranchConditional, reached, cases.get(i), tests[i + 1]);
        }
        out.label(tests[cases.size()]);
        out.perform(SpvOpBranch, exit);
    }

    private int number(int label) {
        return types.intConstant(label == end ? cases.size() : cases.indexOf(label));
    }

    private void branch(Rewriter out, int label) {
        if (label == next) {
            out.store(continues, types.declare(SpvOpConstantTrue, types.boolType()));
        }
        int fallsInto = cases.indexOf(label);
        out.perform(SpvOpBranch, label == next || label == end ? exit : fallsInto < 0 ? label : tests[fallsInto]);
    }

    private void continueIfAsked(Rewriter out) {
        int asked = module.newId();
        out.label(exit);
        int condition = out.load(continues);
        out.perform(SpvOpSelectionMerge, end, SpvSelectionControlMaskNone);
        out.perform(SpvOpBranchConditional, condition, asked, end);
        out.label(asked);
        out.perform(SpvOpBranch, next);
    }
}
