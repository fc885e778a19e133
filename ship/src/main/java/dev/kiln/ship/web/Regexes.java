package dev.kiln.ship.web;

import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Corrects the Unicode categories of TeaVM's regular expressions. */
final class Regexes implements ClassHolderTransformer {
    /** Masks with a bit for each {@code Character.getType}: those of the categories S and C. */
    private static final Map<Integer, Integer> RIGHT_MASKS = Map.of(0x7E000000, 0x1E000000, 0xF0000, 0xD8001);

    /** The classes that test a character against a category, and those that make them. */
    private static final Pattern CATEGORY =
            Pattern.compile(".*java\\.util\\.regex\\.T?(Unicode|AbstractCharClass\\$Lazy)Category(Scope)?");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().endsWith("AbstractCharClass$PredefinedCharacterClasses")) {
            type.getMethods().forEach(Regexes::correctTable);
        } else if (CATEGORY.matcher(type.getName()).matches()) {
            type.getMethods().forEach(Regexes::takeWholeCodePoints);
        }
    }

    private static void correctTable(MethodHolder method) {
        // A category of one letter is looked up with this prefix, which only the numbers lack in the table.
        Instructions.find(method, StringConstantInstruction.class).stream()
                .filter(name -> name.getConstant().equals("N"))
                .forEach(name -> name.setConstant("IsN"));
        Instructions.find(method, IntegerConstantInstruction.class)
                .forEach(mask -> mask.setConstant(RIGHT_MASKS.getOrDefault(mask.getConstant(), mask.getConstant())));
    }

    /** TeaVM cuts a code point to a {@code char}, and takes some categories to have nothing past U+FFFF. */
    private static void takeWholeCodePoints(MethodHolder method) {
        for (CastIntegerInstruction cut : Instructions.find(method, CastIntegerInstruction.class)) {
            AssignInstruction whole = new AssignInstruction();
            whole.setAssignee(cut.getValue());
            whole.setReceiver(cut.getReceiver());
            cut.replace(whole);
        }
        Instructions.find(method, InvokeInstruction.class).stream()
                .filter(call -> call.getMethod().getName().equals("getType"))
                .forEach(call -> call.setMethod(new MethodReference(Character.class, "getType", int.class, int.class)));
        for (GetFieldInstruction read : Instructions.find(method, GetFieldInstruction.class)) {
            if (read.getField().getFieldName().equals("mayContainSupplCodepoints")) {
                IntegerConstantInstruction always = new IntegerConstantInstruction();
                always.setConstant(1);
                always.setReceiver(read.getReceiver());
                read.replace(always);
            }
        }
    }
}
