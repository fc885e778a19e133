package dev.kiln.pipeline.kinds.shader;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.shader.compile.GlslValidator;
import dev.kiln.pipeline.kinds.shader.compile.GlslValidator.Fault;
import dev.kiln.pipeline.kinds.shader.gl.GlCode;
import dev.kiln.pipeline.kinds.shader.gl.Translator;
import dev.kiln.pipeline.kinds.shader.gl.UntranslatableException;
import dev.kiln.pipeline.kinds.shader.gl.VersionPromotion;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes one compilation to validated GLSL, for the GL targets that support it. */
final class GlBaker {
    private final Compilation compiled;
    private final Stage stage;
    private final Translator translator;
    private final Map<Target, GlCode> translated = new EnumMap<>(Target.class);

    GlBaker(Compilation compiled) {
        this.compiled = compiled;
        stage = compiled.module().stage();
        translator = new Translator(compiled.module(), compiled.resources());
    }

    /** @throws BakeException if the target's language cannot express the stage after all */
    BakedVariant bake(Target target) {
        GlCode code = code(target);
        BakedVariant.Code packed = packed(code);
        boolean twoForms = target == Target.GLES32 && stage == Stage.VERTEX && hasStorageBlock(code);
        return new BakedVariant(compiled.reflection(), packed, twoForms ? packed(translate(target, false)) : packed);
    }

    private GlCode code(Target target) {
        GlCode code = translated.get(target);
        if (code == null) {
            Optional<GlCode> inherited = inherited(target);
            code = inherited.isPresent() ? inherited.get() : translate(target, Translator.hasCompute(target));
            translated.put(target, code);
        }
        return code;
    }

    /** The code of the older GLSL version, if this target would gain nothing over it. That version need not be a target. */
    private Optional<GlCode> inherited(Target target) {
        Optional<Target> older = VersionPromotion.sufficientFor(compiled.module(), compiled.resources(), target);
        if (older.isEmpty() || !compiled.support().refusals(older.get()).isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(VersionPromotion.promote(code(older.get()), target));
        } catch (BakeException olderCannot) {
            return Optional.empty();
        }
    }

    private GlCode translate(Target target, boolean storageBlocks) {
        SourceLine line = compiled.module().main().line();
        String reason;
        try {
            GlCode code = translator.translate(target, storageBlocks, false);
            Optional<Fault> fault = GlslValidator.check(code.text(), stage, target);
            if (fault.isEmpty()) {
                return code;
            }
            reason = fault.get().text();
            line = GlslValidator.faultLine(
                            translator.translate(target, storageBlocks, true).text(), stage, target)
                    .filter(compiled.sources()::knows)
                    .orElse(line);
        } catch (UntranslatableException e) {
            reason = e.getMessage();
        }
        throw new BakeException(
                compiled.sources().locate(line),
                "this cannot be expressed for " + target + " (" + reason + ")",
                "write it another way, " + UnsupportedReport.remedy(List.of(target)));
    }

    private static boolean hasStorageBlock(GlCode code) {
        for (GlResource resource : code.resources()) {
            if (resource.kind() == GlResource.Kind.STORAGE_BLOCK) {
                return true;
            }
        }
        return false;
    }

    private static BakedVariant.Code packed(GlCode code) {
        return new BakedVariant.Code(
                ByteBuffer.wrap(code.text().getBytes(US_ASCII)), code.resources(), code.plainUniforms());
    }
}
