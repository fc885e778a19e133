package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.link.MismatchException;
import dev.kiln.pack.internal.link.MismatchException.Mismatch;
import dev.kiln.pack.shader.ProgramLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.shader.compile.GlslText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a fragment stage against a vertex stage that it is drawn with. Each vertex stage's stem names a group. */
final class PairChecker {
    private final Shader vertex;
    private final Shader fragment;
    private final boolean sameOnEveryTarget;
    private final Part fragmentPart;
    private final BakeContext context;

    /** A geometry or tessellation stage of the same stem. A Vulkan renderer can run it between the two, but GL cannot. */
    private final Optional<SourceFile> between;

    private final Set<String> blamed = new HashSet<>();

    /** A variant's code. Two go together if they agree on the {@code shared} keywords, those that both stages have. */
    private record Candidate(List<String> enabled, Set<String> shared, ShaderCode code) {}

    private PairChecker(Part vertexPart, Part fragmentPart, BakeContext context) {
        this.fragmentPart = fragmentPart;
        this.context = context;
        String name = vertexPart.source().name();
        between =
                context.find(StageFiles.sibling(name, "tese")).or(() -> context.find(StageFiles.sibling(name, "geom")));
        ByteBuffer vertexBytes = vertexPart.bytes();
        ByteBuffer fragmentBytes = fragmentPart.bytes();
        vertex = ShaderPayload.view(name, vertexBytes);
        fragment = ShaderPayload.view(fragmentPart.source().name(), fragmentBytes);
        sameOnEveryTarget = ShaderPayload.hasOneInterface(vertex.name(), vertexBytes)
                && ShaderPayload.hasOneInterface(fragment.name(), fragmentBytes);
    }

    static void contribute(SourceFile source, Stage stage, Settings settings, ByteBuffer payload, BakeContext context) {
        if (stage == Stage.FRAGMENT && settings.isSet(ShaderSettings.VERTEX)) {
            for (String vertex : new LinkedHashSet<>(settings.get(ShaderSettings.VERTEX))) {
                if (context.find(vertex)
                        .filter(file -> StageFiles.stageOf(file) != Stage.VERTEX)
                        .isPresent()) {
                    context.error(source.whole(), "'" + vertex + "' is no vertex stage", "correct shader.vertex");
                }
                context.require(source.whole(), vertex, Shader.KIND);
                context.contribute(StageFiles.stem(vertex), payload.duplicate());
            }
        } else if (stage != Stage.COMPUTE) {
            context.contribute(StageFiles.stem(source.name()), payload.duplicate());
        }
    }

    static void check(List<Part> group, BakeContext context) {
        for (Part vertex : group) {
            for (Part fragment : group) {
                if (StageFiles.stageOf(vertex.source()) == Stage.VERTEX
                        && StageFiles.stageOf(fragment.source()) == Stage.FRAGMENT) {
                    new PairChecker(vertex, fragment, context).check();
                }
            }
        }
    }

    private void check() {
        List<Target> targets = new ArrayList<>(fragment.targets());
        targets.retainAll(vertex.targets());
        if (between.isPresent()) {
            targets.remove(Target.VULKAN);
        }
        for (Target target : targets) {
            List<Candidate> vertices = candidates(vertex, fragment, target);
            for (Candidate ours : candidates(fragment, vertex, target)) {
                for (Candidate theirs : vertices) {
                    if (ours.shared.equals(theirs.shared)) {
                        check(theirs, ours, target != targets.get(0) || between.isPresent());
                    }
                }
            }
            if (sameOnEveryTarget) {
                return;
            }
        }
    }

    private void check(Candidate theirs, Candidate ours, boolean nameTarget) {
        for (Mismatch mismatch : mismatches(theirs.code, ours.code)) {
            if (!blamed.add(mismatch.subject())) {
                continue;
            }
            Set<String> keywords = new LinkedHashSet<>(ours.enabled);
            keywords.addAll(theirs.enabled);
            String target = ours.code.target().toString();
            SourceFile file = fragmentPart.source();
            boolean declared = fragmentPart.settings().isSet(ShaderSettings.VERTEX);
            context.error(
                    GlslText.of(file).declarationOf(mismatch.subject()).orElse(file.at(1, 0)),
                    mismatch.problem()
                            + (keywords.isEmpty() ? "" : " (with " + String.join(" and ", keywords) + ")")
                            + (nameTarget ? " (on " + target + ")" : "")
                            + between.map(stage -> ", and only vulkan can run " + stage.name() + " between them")
                                    .orElse(""),
                    mismatch.remedy()
                            + (declared ? "" : " (or, if the two are never drawn together, set shader.vertex)"));
        }
    }

    static List<Mismatch> mismatches(ShaderCode vertex, ShaderCode fragment) {
        try {
            ProgramLayout.of(vertex, fragment);
            return List.of();
        } catch (MismatchException e) {
            return e.mismatches();
        }
    }

    /** The variants to check. Of those with the same interface and shared keywords, one is enough. */
    private static List<Candidate> candidates(Shader shader, Shader other, Target target) {
        List<Candidate> candidates = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Shader variant : shader.variants()) {
            Set<String> shared = new HashSet<>(variant.enabledKeywords());
            shared.retainAll(other.keywords());
            ShaderCode code = variant.code(target);
            if (shader.keywords().isEmpty() || seen.add(List.of(shared, code.reflection()))) {
                candidates.add(new Candidate(variant.enabledKeywords(), shared, code));
            }
        }
        return candidates;
    }
}
