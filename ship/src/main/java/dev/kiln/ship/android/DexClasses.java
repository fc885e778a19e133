package dev.kiln.ship.android;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.jf.dexlib2.Opcodes;
import org.jf.dexlib2.dexbacked.DexBackedDexFile;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jspecify.annotations.Nullable;

/**
 * The classes that an app finds on Android 8.0: the system's, and those in its dex. A type is named by its descriptor,
 * such as {@code Ljava/util/List;}, and a member by its signature: {@code size()I} or {@code length#I}.
 */
final class DexClasses {
    private final Map<String, Type> types = new HashMap<>();
    private final Map<String, Set<Type>> lineages = new HashMap<>();

    /** A class or an interface. */
    static final class Type {
        final String descriptor;
        final List<String> parents = new ArrayList<>();
        final Set<String> members;

        /** The methods that are in the dex, by signature. */
        final Map<String, Method> methods = new LinkedHashMap<>();

        /** The class's definition in the dex, or null for a system class. */
        final @Nullable ClassDef definition;

        private Type(Clazz system) {
            descriptor = "L" + system.getName() + ";";
            definition = null;
            members = system.getSignatures();
            if (system.getSuperClass() != null) {
                parents.add("L" + system.getSuperClass() + ";");
            }
            for (String parent : Objects.requireNonNullElse(system.getSuperInterfaces(), new String[0])) {
                parents.add("L" + parent + ";");
            }
        }

        private Type(ClassDef own) {
            descriptor = own.getType();
            definition = own;
            own.getMethods().forEach(method -> methods.put(signature(method), method));
            members = new LinkedHashSet<>(methods.keySet());
            own.getFields().forEach(field -> members.add(signature(field)));
            parents.add(Objects.requireNonNull(own.getSuperclass()));
            parents.addAll(own.getInterfaces());
        }
    }

    DexClasses(List<Path> dexFiles) throws IOException {
        try (InputStream signatures = DexClasses.class.getResourceAsStream("api-26.signature")) {
            for (Clazz system : SignatureChecker.loadClasses(signatures).values()) {
                add(new Type(system));
            }
        }
        for (Path file : dexFiles) {
            new DexBackedDexFile(Opcodes.forApi(AndroidPackager.LOWEST_API), Files.readAllBytes(file))
                    .getClasses()
                    .forEach(own -> add(new Type(own)));
        }
    }

    /** Adds a class. A system class hides an app's class of the same name, so the first one stays. */
    private void add(Type type) {
        types.putIfAbsent(type.descriptor, type);
    }

    @Nullable
    Type find(String descriptor) {
        return types.get(descriptor);
    }

    /** A type, then its superclasses, then the interfaces of them all. Those that do not exist are left out. */
    Set<Type> lineage(Type type) {
        return lineages.computeIfAbsent(type.descriptor, descriptor -> {
            List<Type> found = new ArrayList<>();
            for (Type each = type; each != null; each = each.parents.isEmpty() ? null : find(each.parents.get(0))) {
                found.add(each);
            }
            for (int next = 0; next < found.size(); next++) {
                found.get(next).parents.stream()
                        .map(types::get)
                        .filter(parent -> parent != null && !found.contains(parent))
                        .forEach(found::add);
            }
            return new LinkedHashSet<>(found);
        });
    }

    /** Returns the type that declares a member of {@code type}, or null if it has no such member. */
    @Nullable
    Type declaring(Type type, String signature) {
        if (signature.startsWith("<init>")) {
            return type.members.contains(signature) ? type : null;
        }
        return lineage(type).stream()
                .filter(each -> each.members.contains(signature))
                .findFirst()
                .orElse(null);
    }

    static String signature(MethodReference method) {
        return method.getName() + "(" + String.join("", method.getParameterTypes()) + ")" + method.getReturnType();
    }

    static String signature(FieldReference field) {
        return field.getName() + "#" + field.getType();
    }

    static String descriptor(String binaryName) {
        return "L" + binaryName.replace('.', '/') + ";";
    }

    /** A type as Java writes it. */
    static String name(CharSequence descriptor) {
        return org.objectweb.asm.Type.getType(descriptor.toString()).getClassName();
    }
}
