package dev.kiln.android.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds the portable modules to API 26, by shipping a game that calls every public method that they have. */
class WholeApiTest {
    @Test
    void aGameThatUsesAllOfKilnShipsInUnder3Megabytes(@TempDir Path folder) throws Exception {
        Shipping game = callingAllOf(Shipping.runtime(), 1000, folder);
        Path apk = game.ship();
        assertThat(Files.size(apk)).isLessThan(3_000_000);
        assertThat(Files.readString(game.work.resolve("AndroidManifest.xml"))).doesNotContain("uses-permission");
    }

    /** That covers what it reaches of the libraries behind its sockets, and generated code that opens a pack. */
    @Test
    void aGameThatUsesAllOfMultiplayerShipsWithThePermissionForTheNetwork(@TempDir Path folder) throws Exception {
        Path net = Path.of("../../runtime/net/target/classes");
        Path arena = Path.of("../../examples/arena/target/classes");
        Shipping game = callingAllOf(List.of(net, arena.resolve("dev/kiln/examples/arena/baked")), 100, folder);
        game.classpath.addAll(List.of(net, arena));
        Stream.of("bctls-", "bcutil-", "bcprov-", "Java-WebSocket-", "slf4j-api-")
                .forEach(library -> game.classpath.add(Shipping.jars(library).get(0)));
        game.ship();
        assertThat(Files.readString(game.work.resolve("AndroidManifest.xml"))).contains("android.permission.INTERNET");
    }

    /** A libGDX game is built by Android's own tools, which would not notice a call that an old device lacks. */
    @Test
    void theLibraryForLibgdxNeedsNothingNewerEither(@TempDir Path folder) throws Exception {
        Path library = Path.of("../../runtime/gdx/target/classes");
        Shipping game = callingAllOf(List.of(library), 15, folder);
        game.classpath.add(library);
        game.classpath.addAll(Shipping.jars("gdx-"));
        assertThat(game.ship()).isNotEmptyFile();
    }

    private static Shipping callingAllOf(List<Path> modules, int leastCalls, Path folder) throws IOException {
        Shipping.needTools();
        ClassWriter main = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        main.visit(V17, ACC_PUBLIC, "game/Main", null, "java/lang/Object", null);
        int calls = 0;
        for (ClassNode type : publicTypes(modules)) {
            for (MethodNode method : type.methods) {
                if ((method.access & ACC_PUBLIC) != 0) {
                    call(main.visitMethod(ACC_PUBLIC, "call" + calls++, "()V", null, null), type, method);
                }
            }
        }
        assertThat(calls).isGreaterThan(leastCalls);
        Shipping game = new Shipping(folder);
        game.classpath.add(folder.resolve("classes"));
        game.classpath.addAll(Shipping.runtime());
        Files.write(Files.createDirectories(folder.resolve("classes/game")).resolve("Main.class"), main.toByteArray());
        return game;
    }

    private static List<ClassNode> publicTypes(List<Path> modules) throws IOException {
        List<ClassNode> types = new ArrayList<>();
        for (Path module : modules.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(module)) {
                for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                        .sorted()
                        .toList()) {
                    ClassNode type = new ClassNode();
                    new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                    if ((type.access & ACC_PUBLIC) != 0 && !type.name.contains("/internal/")) {
                        types.add(type);
                    }
                }
            }
        }
        return types;
    }

    /** The code is never run, so zeros will do for all arguments. */
    private static void call(MethodVisitor code, ClassNode type, MethodNode method) {
        boolean isInterface = (type.access & ACC_INTERFACE) != 0;
        int opcode = isInterface ? INVOKEINTERFACE : INVOKEVIRTUAL;
        if (method.name.equals("<init>")) {
            opcode = INVOKESPECIAL;
            code.visitTypeInsn(NEW, type.name);
        } else if ((method.access & ACC_STATIC) != 0) {
            opcode = INVOKESTATIC;
        } else {
            code.visitLdcInsn(Type.getObjectType(type.name));
            code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Class", "newInstance", "()Ljava/lang/Object;", false);
            code.visitTypeInsn(CHECKCAST, type.name);
        }
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            code.visitInsn(
                    switch (parameter.getSort()) {
                        case Type.LONG -> LCONST_0;
                        case Type.FLOAT -> FCONST_0;
                        case Type.DOUBLE -> DCONST_0;
                        case Type.OBJECT, Type.ARRAY -> ACONST_NULL;
                        default -> ICONST_0;
                    });
        }
        code.visitMethodInsn(opcode, type.name, method.name, method.desc, isInterface);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }
}
