package dev.kiln.ship.android;

import dev.kiln.ship.ShipException;
import dev.kiln.ship.android.DexClasses.Type;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jf.dexlib2.AccessFlags;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.MethodImplementation;
import org.jf.dexlib2.iface.debug.DebugItem;
import org.jf.dexlib2.iface.debug.LineNumber;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.reference.CallSiteReference;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.iface.reference.Reference;
import org.jf.dexlib2.iface.reference.StringReference;
import org.jf.dexlib2.iface.reference.TypeReference;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a game would call on Android 8.0 that is not there. It reads the dex, because D8 supplies much of newer
 * Java itself. Only code that the game can reach counts, which is found by rapid type analysis (Bacon and Sweeney, 1996):
 * a virtual call reaches the method of that signature in each class of which an object is made.
 */
final class ApiCheck {
    /** JOML is always allowed, because it checks for {@code Math.fma} and {@code Unsafe} before it uses them. */
    private static final String JOML = "org.joml";

    private static final Pattern NETWORK = Pattern.compile(
            "Ljavax?/(net|net/ssl|nio/channels)/\\w*(Socket|Datagram|InetAddress|Https?URLConnection)\\w*;");

    private static final int MOST_SHOWN = 30;

    private final DexClasses classes;
    private final Set<String> ownClasses;
    private final List<String> allowed;

    private final Queue<Pending> pending = new ArrayDeque<>();
    private final Set<Method> reached = new HashSet<>();
    private final Set<Type> loaded = new HashSet<>();
    private final Set<Type> made = new HashSet<>();
    private final Set<String> called = new HashSet<>();

    /** The methods of instantiated classes that no call has reached yet, by signature. */
    private final Map<String, List<Pending>> uncalled = new HashMap<>();

    private final Set<String> calledTypes = new HashSet<>();
    private final SortedSet<String> faults = new TreeSet<>();

    private record Pending(
            Type owner, Method method, @Nullable CodeLocation from) {}

    private ApiCheck(DexClasses classes, Set<String> ownClasses, List<String> allowed) {
        this.classes = classes;
        this.ownClasses = ownClasses;
        this.allowed = Stream.concat(Stream.of(JOML), allowed.stream()).toList();
    }

    /**
     * @param ownClasses the game's, to which a library's fault is traced back
     * @param allowed classes and packages whose faults do not count
     */
    static ApiCheck of(List<Path> dexFiles, Set<String> ownClasses, List<String> allowed) throws IOException {
        return new ApiCheck(new DexClasses(dexFiles), ownClasses, allowed);
    }

    /** Checks all that follows from making an object of each of these classes and calling any of its methods. */
    void from(Collection<String> entries) throws ShipException {
        for (String entry : entries) {
            enter(classes.find(DexClasses.descriptor(entry)), null);
        }
        while (!pending.isEmpty()) {
            read(pending.remove());
        }
        if (!faults.isEmpty()) {
            String more = faults.size() > MOST_SHOWN ? "\n  and " + (faults.size() - MOST_SHOWN) + " more" : "";
            throw new ShipException("the game uses what Android 8.0 (API 26) does not have:\n  "
                    + faults.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n  ")) + more
                    + "\nUse something older. If a class checks for itself before it calls, name it in "
                    + AndroidOptions.PREFIX + "allow");
        }
    }

    /** Whether the code that was checked opens a socket, which Android allows only with a permission. */
    boolean usesNetwork() {
        return calledTypes.stream().anyMatch(NETWORK.asMatchPredicate());
    }

    /**
     * Reaches a class that is made by reflection, with all its instance methods. Its static methods, including
     * {@code main}, count only if they are called.
     */
    private void enter(@Nullable Type type, @Nullable CodeLocation from) {
        if (type != null && type.definition != null) {
            load(type, from);
            make(type, from);
            type.methods.values().stream()
                    .filter(method -> !AccessFlags.STATIC.isSet(method.getAccessFlags()))
                    .filter(method -> !AccessFlags.PRIVATE.isSet(method.getAccessFlags()))
                    .forEach(method -> reach(new Pending(type, method, from)));
        }
    }

    private void reach(Pending next) {
        if (reached.add(next.method())) {
            pending.add(next);
        }
    }

    private void read(Pending next) {
        MethodImplementation code = next.method().getImplementation();
        if (code == null) {
            return;
        }
        NavigableMap<Integer, Integer> lines = new TreeMap<>(Map.of(0, 0));
        for (DebugItem item : code.getDebugItems()) {
            if (item instanceof LineNumber line) {
                lines.put(line.getCodeAddress(), line.getLineNumber());
            }
        }
        ClassDef owner = Objects.requireNonNull(next.owner().definition);
        boolean guarded = asksForVersion(code);
        int address = 0;
        for (Instruction instruction : code.getInstructions()) {
            if (instruction instanceof ReferenceInstruction referring) {
                CodeLocation site = new CodeLocation(
                        owner, next.method(), lines.floorEntry(address).getValue(), guarded, next.from());
                follow(instruction.getOpcode(), referring.getReference(), site);
            }
            address += instruction.getCodeUnits();
        }
    }

    private static boolean asksForVersion(MethodImplementation code) {
        for (Instruction instruction : code.getInstructions()) {
            if (instruction instanceof ReferenceInstruction referring
                    && referring.getReference() instanceof FieldReference field
                    && field.getDefiningClass().equals("Landroid/os/Build$VERSION;")
                    && field.getName().equals("SDK_INT")) {
                return true;
            }
        }
        return false;
    }

    private void follow(Opcode opcode, Reference reference, CodeLocation site) {
        if (reference instanceof MethodReference method) {
            call(method, site);
        } else if (reference instanceof FieldReference field) {
            Type owner = use(field.getDefiningClass(), site);
            if (owner != null && classes.declaring(owner, DexClasses.signature(field)) == null) {
                fault(DexClasses.name(owner.descriptor) + "." + field.getName(), site);
            }
        } else if (reference instanceof TypeReference named) {
            Type type = use(named.getType(), site);
            if (type != null && (opcode == Opcode.NEW_INSTANCE || opcode == Opcode.CONST_CLASS)) {
                make(type, site);
            }
        } else if (reference instanceof StringReference text) {
            // A string that names a class may be passed to Class.forName.
            enter(classes.find(DexClasses.descriptor(text.getString())), site);
        } else if (reference instanceof CallSiteReference dynamic) {
            follow(opcode, dynamic.getMethodHandle().getMemberReference(), site);
        }
    }

    private void call(MethodReference method, CodeLocation site) {
        String signature = DexClasses.signature(method);
        calledTypes.add(method.getDefiningClass());
        if (called.add(signature)) {
            uncalled.getOrDefault(signature, List.of()).forEach(this::reach);
        }
        if (method.getDefiningClass().startsWith("[")) {
            return;
        }
        Type owner = classes.find(method.getDefiningClass());
        Type declaring = owner == null ? null : classes.declaring(owner, signature);
        if (owner == null) {
            use(method.getDefiningClass(), site);
        } else if (declaring == null) {
            String parameters = method.getParameterTypes().stream()
                    .map(type -> DexClasses.name(type).replaceAll(".*\\.", ""))
                    .collect(Collectors.joining(", "));
            fault(DexClasses.name(owner.descriptor) + "." + method.getName() + "(" + parameters + ")", site);
        } else if (declaring.definition != null) {
            load(owner, site);
            reach(new Pending(declaring, Objects.requireNonNull(declaring.methods.get(signature)), site));
        }
    }

    /** The class of a type or of its elements, or null if that is primitive or missing. */
    private @Nullable Type use(String descriptor, CodeLocation site) {
        String element = descriptor.substring(descriptor.lastIndexOf('[') + 1);
        Type type = classes.find(element);
        if (type != null) {
            load(type, site);
        } else if (element.startsWith("L")) {
            fault(DexClasses.name(element), site);
        }
        return type;
    }

    private void load(Type type, @Nullable CodeLocation site) {
        for (Type each : classes.lineage(type)) {
            if (each.definition == null || !loaded.add(each)) {
                continue;
            }
            for (String parent : each.parents) {
                if (classes.find(parent) == null && !isAllowed(DexClasses.name(each.descriptor))) {
                    fault(DexClasses.name(parent) + ", which " + DexClasses.name(each.descriptor) + " extends", site);
                }
            }
            Method initializer = each.methods.get("<clinit>()V");
            if (initializer != null) {
                reach(new Pending(each, initializer, site));
            }
        }
    }

    /**
     * Notes that a class is instantiated. Android itself may call any of its methods that override those of a system
     * class.
     */
    private void make(Type type, @Nullable CodeLocation site) {
        if (!made.add(type)) {
            return;
        }
        Set<Type> lineage = classes.lineage(type);
        for (Type each : lineage) {
            if (each.definition == null) {
                continue;
            }
            for (Method method : each.definition.getVirtualMethods()) {
                String signature = DexClasses.signature(method);
                Pending next = new Pending(each, method, site);
                if (called.contains(signature)
                        || lineage.stream()
                                .anyMatch(kin -> kin.definition == null && kin.members.contains(signature))) {
                    reach(next);
                } else {
                    uncalled.computeIfAbsent(signature, first -> new ArrayList<>())
                            .add(next);
                }
            }
        }
    }

    private void fault(String missing, @Nullable CodeLocation found) {
        if (found == null) {
            faults.add(missing);
            return;
        }
        CodeLocation site = found.written();
        if (site.guarded() || isAllowed(site.className())) {
            return;
        }
        CodeLocation own = site;
        while (own != null && !ownClasses.contains(own.className())) {
            own = own.from();
        }
        faults.add(site + " needs " + missing + (own == null || own == site ? "" : ", and is reached from " + own));
    }

    private boolean isAllowed(String name) {
        return allowed.stream()
                .anyMatch(each -> name.equals(each) || name.startsWith(each + ".") || name.startsWith(each + "$"));
    }
}
