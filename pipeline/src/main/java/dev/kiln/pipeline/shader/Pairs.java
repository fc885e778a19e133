package dev.kiln.pipeline.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.shader.compile.Findings;
import dev.kiln.pipeline.shader.compile.GlslText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks fragment stages against the vertex stages that they are drawn with. Each vertex stage's stem is a group. */
final class Pairs {
    private Pairs() {}

    static void contribute(SourceFile source, Stage stage, Settings settings, ByteBuffer payload, BakeContext context) {
        if (stage == Stage.FRAGMENT && settings.isSet(ShaderSettings.VERTEX)) {
            for (String vertex : new LinkedHashSet<>(settings.get(ShaderSettings.VERTEX))) {
                context.require(source.whole(), vertex, Shader.KIND);
                if (context.find(vertex)
                        .filter(file -> StageFiles.stageOf(file) != Stage.VERTEX)
                        .isPresent()) {
                    context.error(source.whole(), "'" + vertex + "' is no vertex stage", "correct shader.vertex");
                }
                context.contribute(StageFiles.stem(vertex), payload.duplicate());
            }
        } else if (stage != Stage.COMPUTE) {
            context.contribute(StageFiles.stem(source.name()), payload.duplicate());
        }
    }

    static void check(List<Part> parts, BakeContext context) {
        for (Part vertex : parts) {
            for (Part fragment : StageFiles.stageOf(vertex.source()) == Stage.VERTEX ? parts : List.<Part>of()) {
                if (StageFiles.stageOf(fragment.source()) == Stage.FRAGMENT) {
                    check(view(vertex), view(fragment), fragment.source()).report(context);
                }
            }
        }
    }

    /** Variants go together if they agree on the keywords that both stages have. */
    private static Findings check(Shader vertex, Shader fragment, SourceFile file) {
        Findings findings = new Findings();
        List<Target> targets = new ArrayList<>(fragment.targets());
        targets.retainAll(vertex.targets());
        Set<String> blamed = new HashSet<>();
        for (Shader ours : fragment.variants()) {
            for (Shader theirs : vertex.variants()) {
                for (Target target : agree(ours, theirs) ? targets : List.<Target>of()) {
                    for (ProgramLayout.Mismatch mismatch :
                            ProgramLayout.mismatches(theirs.code(target), ours.code(target))) {
                        if (blamed.add(mismatch.subject())) {
                            Location where = GlslText.of(file)
                                    .declarationOf(mismatch.subject())
                                    .orElse(file.at(1, 0));
                            findings.error(
                                    where,
                                    mismatch.problem()
                                            + note(ours, theirs, target == targets.get(0) ? "" : target.toString()),
                                    mismatch.remedy() + " (if they are never drawn together, set shader.vertex)");
                        }
                    }
                }
            }
        }
        return findings;
    }

    private static boolean agree(Shader one, Shader other) {
        for (String keyword : one.keywords()) {
            if (other.keywords().contains(keyword)
                    && one.enabledKeywords().contains(keyword)
                            != other.enabledKeywords().contains(keyword)) {
                return false;
            }
        }
        return true;
    }

    private static String note(Shader one, Shader other, String target) {
        Set<String> conditions = new LinkedHashSet<>(one.enabledKeywords());
        conditions.addAll(other.enabledKeywords());
        conditions.add(target);
        conditions.remove("");
        return conditions.isEmpty() ? "" : " (with " + String.join(" and ", conditions) + ")";
    }

    private static Shader view(Part part) {
        return ShaderPayload.view(part.source().name(), part.bytes());
    }
}
