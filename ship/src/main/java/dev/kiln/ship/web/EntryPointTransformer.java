package dev.kiln.ship.web;

import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Joins a game to the web runtime. It makes the entry point construct the game's class, and makes {@code Assets} open
 * the downloaded packs.
 */
final class EntryPointTransformer implements ClassHolderTransformer {
    static final String MAIN = "dev.kiln.web.WebMain";

    private static final String SETUP = "dev.kiln.core.game.Setup";
    private static final ValueType GAME = ValueType.object("dev.kiln.core.game.Game");
    private static final ValueType PACK = ValueType.object("dev.kiln.pack.Pack");

    private final String setupClass;

    EntryPointTransformer(String setupClass) {
        this.setupClass = setupClass;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(MAIN)) {
            type.getMethods().forEach(method -> makeGame(method, context.getHierarchy()));
        } else if (type.getName().endsWith(".Assets")) {
            type.getMethods().forEach(method -> openDownload(method, context.getHierarchy()));
        }
    }

    private void makeGame(MethodHolder method, ClassHierarchy classes) {
        if (!method.getModifiers().remove(ElementModifier.NATIVE)) {
            return;
        }
        boolean isSetup = classes.isSuperType(SETUP, setupClass, false);
        ProgramEmitter code = ProgramEmitter.create(method, classes);
        if (method.getName().equals("newScene")) {
            (isSetup ? code.constantNull(method.getResultType()) : code.construct(setupClass, code.var(1, GAME)))
                    .returnValue();
        } else {
            (isSetup ? code.construct(setupClass) : code.invoke(MAIN, "sceneSetup", method.getResultType()))
                    .returnValue();
        }
    }

    /**
     * Redirects a generated method that opens a pack. It would look on the class path and then on the disk, and a
     * browser has neither.
     */
    private static void openDownload(MethodHolder method, ClassHierarchy classes) {
        if (method.parameterCount() > 0 || !method.getResultType().equals(PACK)) {
            return;
        }
        Instructions.find(method, StringConstantInstruction.class).stream()
                .map(StringConstantInstruction::getConstant)
                .filter(text -> text.matches("/[^/]+"))
                .findFirst()
                .ifPresent(resource -> {
                    ProgramEmitter code = ProgramEmitter.create(method, classes);
                    code.invoke("dev.kiln.web.DownloadedPacks", "open", PACK, code.constant(resource.substring(1)))
                            .returnValue();
                });
    }
}
