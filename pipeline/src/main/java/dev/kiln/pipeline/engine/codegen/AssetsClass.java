package dev.kiln.pipeline.engine.codegen;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import java.net.URL;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** The source of {@code Assets}: a typed key for every asset, and a method that opens each pack. */
final class AssetsClass {
    /** A class's initialiser must stay under 64 KiB, so beyond this many, constants are inherited from interfaces. */
    private static final int CONSTANTS_PER_TYPE = 2000;

    private final ClassName name;
    private final TypeSpec.Builder type;

    AssetsClass(String javaPackage) {
        name = ClassName.get(javaPackage, "Assets");
        type = TypeSpec.classBuilder(name)
                .addJavadoc("The baked assets. A key's type says what it reads as.\n")
                .addModifiers(PUBLIC, FINAL)
                .addMethod(hiddenConstructor());
    }

    /**
     * @param files the packs' file names, the main one first
     * @param folder where they are, from the project's folder
     */
    void addPacks(List<String> files, String folder) {
        for (String file : files) {
            type.addMethod(MethodSpec.methodBuilder(file.equals(files.get(0)) ? "pack" : methodOf(file))
                    .addJavadoc(
                            "Opens the pack: from the classpath if it is there, or else from where the bake put it.\n")
                    .addModifiers(PUBLIC, STATIC)
                    .returns(Pack.class)
                    // Only a game's own class can see its resources when it is a named module.
                    .addStatement("$T resource = $T.class.getResource($S)", URL.class, name, "/" + file)
                    // Android 8 has no Path.of.
                    .addStatement(
                            "return resource != null ? $1T.open(resource) : $1T.open($2T.get($3S, $4S))",
                            Pack.class,
                            Paths.class,
                            folder,
                            file)
                    .build());
        }
    }

    /** The method that opens a named pack. */
    static String methodOf(String file) {
        return JavaNames.member(file.replace(".kpak", " pack"));
    }

    void addHolder(String holderName, SortedMap<String, Asset> assets) {
        List<FieldSpec> constants = new ArrayList<>();
        assets.forEach((identifier, asset) -> constants.add(constant(identifier, asset)));
        TypeSpec.Builder holder = TypeSpec.classBuilder(holderName)
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addMethod(hiddenConstructor());
        if (constants.size() <= CONSTANTS_PER_TYPE) {
            holder.addFields(constants);
        } else {
            for (int from = 0; from < constants.size(); from += CONSTANTS_PER_TYPE) {
                String part = holderName + "Part" + from / CONSTANTS_PER_TYPE;
                List<FieldSpec> some = constants.subList(from, Math.min(constants.size(), from + CONSTANTS_PER_TYPE));
                type.addType(TypeSpec.interfaceBuilder(part).addFields(some).build());
                holder.addSuperinterface(name.nestedClass(part));
            }
        }
        type.addType(holder.build());
    }

    String qualifiedName() {
        return name.canonicalName();
    }

    String source() {
        return JavaFile.builder(name.packageName(), type.build())
                .indent("    ")
                .build()
                .toString();
    }

    private static FieldSpec constant(String identifier, Asset asset) {
        ClassName view = ClassName.bestGuess(asset.output().view());
        return FieldSpec.builder(
                        ParameterizedTypeName.get(ClassName.get(Key.class), view), identifier, PUBLIC, STATIC, FINAL)
                .initializer("$T.KIND.key($S)", view, asset.output().name())
                .build();
    }

    private static MethodSpec hiddenConstructor() {
        return MethodSpec.constructorBuilder().addModifiers(PRIVATE).build();
    }
}
