package dev.kiln.ship.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AnnotationReader;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Sends calls to the methods in {@code dev.kiln.web.patch} that replace them. */
final class Patches implements ClassHolderTransformer {
    static final String PACKAGE = "dev.kiln.web.patch";

    private static final List<String> CLASSES = List.of(
            "Bytes",
            "Decimals",
            "Formats",
            "Functions",
            "Joml",
            "Locales",
            "Network",
            "Numbers",
            "Randoms",
            "Shortcuts");

    /** The patch for each replaced method. The key of an instance method has the instance as its first parameter. */
    private final Map<MethodReference, MethodReference> replacements = new HashMap<>();

    Patches(ClassReaderSource classes) {
        for (String name : CLASSES) {
            String missing = "kiln-web is not on the class path";
            for (MethodReader patch : Objects.requireNonNull(classes.get(PACKAGE + "." + name), missing)
                    .getMethods()) {
                AnnotationReader replaces = patch.getAnnotations().get(PACKAGE + ".Replaces");
                if (replaces != null) {
                    String owner = replaces.getValue("value").getString();
                    AnnotationValue other = replaces.getValue("method");
                    String method = other == null ? patch.getName() : other.getString();
                    replacements.put(new MethodReference(owner, method, patch.getSignature()), patch.getReference());
                }
            }
        }
    }

    /** Registers the classes that a patch replaces whole. */
    static void addClasses(SubstitutionSink classes) {
        classes.selectClasses("java.security.MessageDigest"::equals).replacePackage("java.security", PACKAGE);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().equals("org.joml.MemUtil") && method.getName().equals("createInstance")) {
                // This is what JOML chooses without Unsafe. The class is private, so no patch could name it.
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct("org.joml.MemUtil$MemUtilNIO")
                        .returnValue();
            }
            Instructions.find(method, InvokeInstruction.class).forEach(call -> redirect(call, type.getName()));
        }
    }

    private void redirect(InvokeInstruction call, String caller) {
        MethodReference called = call.getMethod();
        List<ValueType> signature = new ArrayList<>(List.of(called.getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(called.getClassName()));
            arguments.add(0, call.getInstance());
        }
        MethodReference patch = replacements.get(
                new MethodReference(called.getClassName(), called.getName(), signature.toArray(ValueType[]::new)));
        // A call through super is left alone, because a static patch could not make that call itself.
        boolean throughSuper = call.getInstance() != null && call.getType() == InvocationType.SPECIAL;
        if (patch != null && !throughSuper && !patch.getClassName().equals(caller)) {
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setMethod(patch);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }
}
