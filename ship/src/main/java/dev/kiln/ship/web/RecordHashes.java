package dev.kiln.ship.web;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.instructions.IntegerConstantInstruction;

/** Gives a record the hash code that it has on a JVM, where the sum over its components starts from 0 and not from 1. */
final class RecordHashes implements ClassHolderTransformer {
    private static final MethodDescriptor HASH_CODE = new MethodDescriptor("hashCode", int.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // TeaVM has already written the method out here, so only the class file tells whether the game wrote its own.
        if ("java.lang.Record".equals(type.getParent())
                && isImplicit(context.getHierarchy()
                        .getClassSource()
                        .get(type.getName())
                        .getMethod(HASH_CODE))) {
            Instructions.find(type.getMethod(HASH_CODE), IntegerConstantInstruction.class).stream()
                    .filter(start -> start.getConstant() == 1)
                    .forEach(start -> start.setConstant(0));
        }
    }

    private static boolean isImplicit(MethodReader hashCode) {
        return Instructions.find(hashCode, InvokeDynamicInstruction.class).stream()
                .anyMatch(call -> call.getBootstrapMethod().getClassName().equals("java.lang.runtime.ObjectMethods"));
    }
}
