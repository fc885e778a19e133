package dev.kiln.ship.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AccessLevel;
import org.teavm.model.AnnotationReader;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Sends calls to the methods in {@code dev.kiln.web.patch} that replace them. */
final class Patches implements ClassHolderTransformer {
    static final String PACKAGE = "dev.kiln.web.patch";

    /**
     * The classes that have patches, by the names that TeaVM knows them by. It renames those of {@code patch.format}, which
     * stand in for parts of {@code java.text}, and the one that lies in its own package.
     */
    private static final List<String> CLASSES = List.of(
            PACKAGE + ".Bytes",
            PACKAGE + ".Functions",
            PACKAGE + ".Joml",
            PACKAGE + ".Memory",
            PACKAGE + ".Network",
            PACKAGE + ".Numbers",
            PACKAGE + ".Randoms",
            PACKAGE + ".Shortcuts",
            PACKAGE + ".text.Cases",
            PACKAGE + ".text.DateTexts",
            PACKAGE + ".text.Decimals",
            PACKAGE + ".text.Escapes",
            PACKAGE + ".text.Locales",
            PACKAGE + ".text.ZoneNames",
            "java.text.Formats",
            "java.text.NumberFormats",
            "java.util.HashOrder");

    /** The patch for each replaced method. The key of an instance method has the instance as its first parameter. */
    private final Map<MethodReference, Replacement> replacements = new HashMap<>();

    /** The patches that become bodies of methods, by the class of those methods. */
    private final Map<String, List<MethodReference>> overrides = new HashMap<>();

    private record Replacement(MethodReference patch, Pattern callers) {
        boolean appliesTo(String caller) {
            return !patch.getClassName().equals(caller)
                    && callers.matcher(caller).matches();
        }
    }

    Patches(ClassReaderSource classes) {
        CLASSES.stream()
                .map(name -> Objects.requireNonNull(classes.get(name), "kiln-web is not on the class path"))
                .forEach(type -> type.getMethods().forEach(this::add));
    }

    private void add(MethodReader patch) {
        AnnotationReader replaces = patch.getAnnotations().get(PACKAGE + ".Replaces");
        AnnotationReader body = patch.getAnnotations().get(PACKAGE + ".Overrides");
        if (replaces != null) {
            String owner = replaces.getValue("value").getString();
            replacements.put(
                    new MethodReference(owner, valueOf(replaces, "method", patch.getName()), patch.getSignature()),
                    new Replacement(patch.getReference(), Pattern.compile(valueOf(replaces, "callers", ".*"))));
        } else if (body != null) {
            overrides
                    .computeIfAbsent(body.getValue("value").getString(), owner -> new ArrayList<>())
                    .add(patch.getReference());
        }
    }

    private static String valueOf(AnnotationReader annotation, String name, String usual) {
        AnnotationValue value = annotation.getValue(name);
        return value == null ? usual : value.getString();
    }

    /** Registers the classes that a patch replaces whole. */
    static void addClasses(SubstitutionSink classes) {
        classes.selectClasses("java.security.MessageDigest"::equals).replacePackage("java.security", PACKAGE);
        classes.selectClasses(name -> name.startsWith("java.text.")).replacePackage("java.text", PACKAGE + ".format");
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        overrides.getOrDefault(type.getName(), List.of()).forEach(patch -> override(type, patch, context));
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

    private static void override(ClassHolder type, MethodReference patch, ClassHolderTransformerContext context) {
        ValueType[] signature = patch.getSignature();
        boolean takesInstance = signature[0].isObject(type.getName());
        MethodDescriptor descriptor = new MethodDescriptor(
                patch.getName(), Arrays.copyOfRange(signature, takesInstance ? 1 : 0, signature.length));
        if (takesInstance && type.getMethod(descriptor) == null) {
            MethodHolder inherited = new MethodHolder(descriptor);
            inherited.setLevel(AccessLevel.PUBLIC);
            type.addMethod(inherited);
        }
        MethodHolder method = Objects.requireNonNull(type.getMethod(descriptor), () -> patch + " overrides nothing");
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        // Variable 0 is the instance, and the parameters follow it even where there is none.
        ValueEmitter result = code.invoke(
                patch,
                IntStream.range(0, patch.parameterCount())
                        .mapToObj(at -> code.var(takesInstance ? at : at + 1, signature[at]))
                        .toArray(ValueEmitter[]::new));
        if (patch.getReturnType() == ValueType.VOID) {
            code.exit();
        } else {
            result.returnValue();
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
        Replacement replacement = replacements.get(
                new MethodReference(called.getClassName(), called.getName(), signature.toArray(ValueType[]::new)));
        // A call through super is left alone, because a static patch could not make that call itself.
        boolean throughSuper = call.getInstance() != null && call.getType() == InvocationType.SPECIAL;
        if (replacement != null && !throughSuper && replacement.appliesTo(caller)) {
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setMethod(replacement.patch());
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }
}
