package dev.kiln.integration;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kiln.pack.Internal;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.GameKeys;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import picocli.CommandLine;

/** All that docs/compatibility.md calls API and that the build's own output shows, one fact to a line. */
final class Api {
    private static final List<String> PIPELINE_PACKAGES = List.of(
            "dev.kiln.pipeline", "dev.kiln.pipeline.baker", "dev.kiln.pipeline.diagnostic", "dev.kiln.pipeline.export");

    /** A new abstract method in one of these would break the games that implement it. */
    private static final Set<String> IMPLEMENTED_BY_GAMES = Set.of(String.join(
                    " ",
                    "Scene Setup Loader PacketDecoder Opus Baker Exporter Progress Simulation Handler Editable Drawing",
                    "ContactHook DrawHook PairHook UpdateHook BreakHook LineDrawer")
            .split(" "));

    private Api() {}

    static SortedSet<String> lines() throws Exception {
        SortedSet<String> lines = new TreeSet<>();
        for (Class<?> type : types()) {
            signatures(type)
                    .forEach(each ->
                            lines.add(type.getName() + ": " + each.replaceAll("\\b([a-z]\\w*\\.)+(?=[A-Z])", "")));
        }
        settings().forEach(setting -> lines.add("setting " + setting.key() + " = <" + setting.defaultValue() + ">"));
        lines.addAll(commands());
        lines.addAll(goals());
        lines.addAll(gradleOptions());
        return lines;
    }

    /** The commands and their options. Those that a subcommand inherits are listed once, for {@code kiln}. */
    private static List<String> commands() throws ReflectiveOperationException {
        Class<?> kiln = Class.forName("dev.kiln.cli.KilnCommand");
        Constructor<?> constructor = kiln.getDeclaredConstructors()[0];
        Method parser = kiln.getDeclaredMethod("parser", String[].class);
        constructor.setAccessible(true);
        parser.setAccessible(true);
        CommandLine top = (CommandLine) parser.invoke(constructor.newInstance(null, null), (Object) new String[0]);
        List<String> lines = new ArrayList<>();
        Stream.concat(Stream.of(top), top.getSubcommands().values().stream()).forEach(command -> {
            lines.add("command " + command.getCommandName());
            command.getCommandSpec().optionsMap().forEach((name, option) -> {
                if (!option.inherited()) {
                    lines.add("command " + command.getCommandName() + " " + name);
                }
            });
        });
        return lines;
    }

    static List<Class<?>> types() throws IOException {
        List<Class<?>> types = new ArrayList<>();
        for (String module : List.of(
                "runtime/pack", "runtime/core", "runtime/desktop", "runtime/world", "runtime/net", "runtime/editor")) {
            try (InputStream stream = Files.newInputStream(classesOf(module).resolve("module-info.class"))) {
                for (ModuleDescriptor.Exports export :
                        ModuleDescriptor.read(stream).exports()) {
                    if (!export.isQualified()) {
                        types.addAll(typesIn(module, export.source()));
                    }
                }
            }
        }
        types.addAll(typesIn("runtime/gdx", "dev.kiln.gdx"));
        for (String name : PIPELINE_PACKAGES) {
            types.addAll(typesIn("pipeline", name));
        }
        types.removeIf(type -> !isApi(type));
        return types;
    }

    /** The type's own declaration, its supertypes and its members, with the full names of the types that they mention. */
    static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != null && parent != Object.class)
                .map(parent -> "is a " + parent.getTypeName());
        Stream<String> members = Stream.of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> !member.isSynthetic() && isOpen(member, member.getModifiers()) && !isImplicit(member))
                .map(Api::signature);
        return Stream.of(Stream.of(declaration(type)), supertypes, members).flatMap(each -> each);
    }

    private static String declaration(Class<?> type) {
        // Only later JDKs say "sealed", and "final" is the compiler's choice for an enum.
        String text = type.toGenericString()
                .replaceAll("public |static |(non-)?sealed ", "")
                .replaceAll("(final|abstract) (?=enum|interface)", "");
        if (!IMPLEMENTED_BY_GAMES.contains(type.getSimpleName())) {
            return text;
        }
        return text + ", which games implement by "
                + Stream.of(type.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .map(Method::getName)
                        .sorted()
                        .toList();
    }

    private static String signature(Member member) {
        String text;
        if (member instanceof Field field) {
            boolean inlined = field.getType().isPrimitive() || field.getType() == String.class;
            text = field.toGenericString() + (inlined ? " = " + valueOf(field) : "");
        } else {
            text = member instanceof Method method
                    ? method.toGenericString()
                    : ((Constructor<?>) member).toGenericString();
        }
        return text.replace(member.getDeclaringClass().getName() + ".", "")
                .replaceAll("public |final |synchronized ", "");
    }

    /** What every object or every enum has. */
    private static boolean isImplicit(Member member) {
        return member.getName()
                .matches(member.getDeclaringClass().isEnum() ? "toString|values|valueOf" : "toString|equals|hashCode");
    }

    private static boolean isApi(Class<?> type) {
        return isOpen(type, type.getModifiers())
                && (type.getEnclosingClass() == null || isApi(type.getEnclosingClass()));
    }

    private static boolean isOpen(AnnotatedElement element, int modifiers) {
        return (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers))
                && !element.isAnnotationPresent(Internal.class);
    }

    /** Those of the pipeline, less the baker that comes with its tests. */
    private static Stream<Setting<?>> settings() {
        Stream<Setting<?>> ofTheBake = Stream.of(BakeKeys.class, GameKeys.class, JavaNames.class)
                .flatMap(type -> Stream.of(type.getFields()))
                .filter(field -> field.getType() == Setting.class)
                .map(field -> (Setting<?>) valueOf(field));
        return Stream.concat(
                ofTheBake,
                ServiceLoader.load(Baker.class).stream()
                        .filter(baker -> !baker.type().getSimpleName().equals("RecipeBaker"))
                        .flatMap(baker -> baker.get().settings().stream()));
    }

    private static List<String> goals() throws Exception {
        NodeList parameters = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(classesOf("maven-plugin")
                        .resolve("META-INF/maven/plugin.xml")
                        .toFile())
                .getElementsByTagName("parameter");
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < parameters.getLength(); i++) {
            Element parameter = (Element) parameters.item(i);
            if (Boolean.parseBoolean(child(parameter, "editable"))) {
                lines.add("goal " + child((Element) parameter.getParentNode().getParentNode(), "goal") + " "
                        + child(parameter, "name"));
            }
        }
        return lines;
    }

    /** From the class file, which cannot be loaded without Gradle. */
    private static List<String> gradleOptions() {
        return new ClassFileImporter()
                .importPath(classesOf("gradle-plugin")).get("dev.kiln.gradle.KilnExtension").getMethods().stream()
                        .map(getter ->
                                "gradle " + getter.getReturnType().getName().replaceAll("\\b([a-z]\\w*\\.)+", "") + " "
                                        + getter.getName())
                        .toList();
    }

    private static String child(Element parent, String name) {
        return parent.getElementsByTagName(name).item(0).getTextContent();
    }

    private static List<Class<?>> typesIn(String module, String packageName) {
        List<Class<?>> types = new ArrayList<>();
        for (String file : classesOf(module)
                .resolve(packageName.replace('.', '/'))
                .toFile()
                .list()) {
            if (file.endsWith(".class")) {
                try {
                    types.add(Class.forName(
                            packageName + "." + file.replace(".class", ""), false, Api.class.getClassLoader()));
                } catch (ClassNotFoundException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return types;
    }

    private static Object valueOf(Field constant) {
        try {
            return constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static Path classesOf(String module) {
        return Path.of("..", module, "target", "classes").toAbsolutePath().normalize();
    }
}
