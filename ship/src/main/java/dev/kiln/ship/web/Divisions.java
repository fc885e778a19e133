package dev.kiln.ship.web;

import java.util.HashSet;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Turns the operators {@code /} and {@code %} into calls wherever TeaVM's would trap, or differ from Java's. */
final class Divisions implements ClassHolderTransformer {
    private static final String NUMBERS = Patches.PACKAGE + ".Numbers";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // TeaVM's own runtime is left alone, because some of its code must not throw.
        if (!type.getName().equals(NUMBERS) && !type.getName().startsWith("org.teavm.")) {
            type.getMethods().forEach(Divisions::transform);
        }
    }

    private static void transform(MethodHolder method) {
        Set<Variable> positive = new HashSet<>();
        Instructions.find(method, IntegerConstantInstruction.class).stream()
                .filter(constant -> constant.getConstant() > 0)
                .forEach(constant -> positive.add(constant.getReceiver()));
        Instructions.find(method, LongConstantInstruction.class).stream()
                .filter(constant -> constant.getConstant() > 0)
                .forEach(constant -> positive.add(constant.getReceiver()));
        for (BinaryInstruction binary : Instructions.find(method, BinaryInstruction.class)) {
            NumericOperandType operands = binary.getOperandType();
            boolean isWhole = operands == NumericOperandType.INT || operands == NumericOperandType.LONG;
            if (positive.contains(binary.getSecondOperand())) {
                continue;
            } else if (binary.getOperation() == BinaryOperation.MODULO) {
                replace(binary, "remainder");
            } else if (binary.getOperation() == BinaryOperation.DIVIDE && isWhole) {
                replace(binary, "divide");
            }
        }
    }

    private static void replace(BinaryInstruction binary, String name) {
        ValueType type =
                switch (binary.getOperandType()) {
                    case INT -> ValueType.INTEGER;
                    case LONG -> ValueType.LONG;
                    case FLOAT -> ValueType.FLOAT;
                    case DOUBLE -> ValueType.DOUBLE;
                };
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(NUMBERS, name, type, type, type));
        call.setArguments(binary.getFirstOperand(), binary.getSecondOperand());
        call.setReceiver(binary.getReceiver());
        call.setLocation(binary.getLocation());
        binary.replace(call);
    }
}
