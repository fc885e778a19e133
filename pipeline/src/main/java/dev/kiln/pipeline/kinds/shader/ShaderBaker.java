package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.BuiltinBaker;
import dev.kiln.pipeline.kinds.shader.compile.GlslText;
import dev.kiln.pipeline.kinds.shader.compile.Keywords;
import dev.kiln.pipeline.kinds.shader.compile.StageDiagnostics;
import dev.kiln.pipeline.kinds.shader.gl.Translator;
import dev.kiln.pipeline.kinds.shader.writer.WriterClasses;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Bakes each stage's variants for each target, then checks the stages that are drawn together. */
public final class ShaderBaker implements BuiltinBaker {
    /** For {@link java.util.ServiceLoader}. */
    public ShaderBaker() {}

    @Override
    public String kind() {
        return Shader.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return ShaderSettings.ALL;
    }

    @Override
    public Claim claim(SourceFile file) {
        return StageFiles.claim(file);
    }

    @Override
    public Optional<String> groupOf(SourceFile source, Settings settings) {
        return Optional.of(StageFiles.stem(source.name()));
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        Stage stage = StageFiles.stageOf(source);
        List<Target> targets = targets(source, stage, settings);
        GlslText text = GlslText.of(source);
        List<String> keywords = Keywords.of(text);

        VariantBaker baker = new VariantBaker(text, stage, targets, settings, context);
        List<VariantBaker.Result> variants =
                context.parallel(1 << keywords.size(), bits -> baker.bake(enabled(keywords, bits)));

        StageDiagnostics diagnostics = new StageDiagnostics();
        List<BakedVariant> forms = new ArrayList<>();
        for (int bits = 0; bits < variants.size(); bits++) {
            String note = bits == 0 ? "" : " (with " + String.join(" and ", enabled(keywords, bits)) + ")";
            diagnostics.addAll(variants.get(bits).diagnostics(), note);
            forms.addAll(variants.get(bits).forms());
        }
        diagnostics.report(context);
        if (diagnostics.failed()) {
            return;
        }

        ByteBuffer payload = ShaderPayload.write(stage, targets, keywords, forms);
        context.emit(source.name(), Shader.KIND, payload.duplicate());
        context.declare(Set.copyOf(settings.get(ShaderSettings.TARGETS)));
        PairChecker.contribute(source, stage, settings, payload, context);
        if (settings.get(JavaNames.PACKAGE).isPresent()) {
            WriterClasses.generate(ShaderPayload.view(source.name(), payload), settings, context);
        }
    }

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        PairChecker.check(parts, context);
    }

    private static List<Target> targets(SourceFile source, Stage stage, Settings settings) {
        List<Target> targets = new ArrayList<>(settings.get(ShaderSettings.TARGETS));
        if (stage == Stage.COMPUTE) {
            targets.removeIf(target -> !Translator.hasCompute(target));
        }
        if (targets.isEmpty()) {
            throw new BakeException(
                    source.at(1, 0),
                    UnsupportedReport.lack(settings.get(ShaderSettings.TARGETS)) + " compute stages",
                    "add vulkan, gl43 or gles32 to shader.targets, or exclude this file");
        }
        return targets;
    }

    private static List<String> enabled(List<String> keywords, int bits) {
        List<String> enabled = new ArrayList<>();
        for (int bit = 0; bit < keywords.size(); bit++) {
            if ((bits & 1 << bit) != 0) {
                enabled.add(keywords.get(bit));
            }
        }
        return enabled;
    }
}
