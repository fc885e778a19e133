package dev.kiln.pipeline.kinds.shader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.gl.Translator;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The promise: each shader of {@code corpus.txt} is valid and links on a target, or is refused at its line. */
class CorpusTest {
    @TempDir
    Path folder;

    private record Sample(String name, List<String> refusers, String text) {
        static Sample of(String entry) {
            List<String> heading =
                    List.of(entry.substring(0, entry.indexOf('\n')).split(" "));
            String text = "#version 450" + entry.substring(entry.indexOf('\n'));
            if (text.contains("result")) {
                text = text.replace("void main()", "layout(location = 0) out vec4 result; void main()");
            }
            return new Sample(heading.get(0), heading, text);
        }

        boolean isRefusedBy(Target target) {
            return refusers.contains(target.toString()) || refusers.contains("gl") && target != Target.VULKAN;
        }

        long refusedLine() {
            return text.substring(0, text.indexOf("// refused")).lines().count();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader.debug=false", "shader.debug=true", "shader.optimize=performance"})
    void spirvIsValidForVulkan11(String setting) throws IOException {
        String validator = Needs.program("spirv-val");
        List<Sample> samples = samples(Target.VULKAN, false);
        Bakery bakery = bakery(Target.VULKAN, samples).set(setting);
        for (Sample sample : samples) {
            Command.of(
                            validator,
                            "--target-env",
                            "vulkan1.1",
                            bakery.extract(sample.name).resolve("vulkan.spv"))
                    .run()
                    .ok();
        }
    }

    @ParameterizedTest
    @EnumSource(names = "VULKAN", mode = EnumSource.Mode.EXCLUDE)
    void glslIsValidWithoutExtensionsAndLinksOnMesa(Target target) throws IOException {
        List<Sample> samples = samples(target, false);
        Bakery bakery = bakery(target, samples);
        List<Path> files = new ArrayList<>();
        for (Sample sample : samples) {
            try (Stream<Path> extracted = Files.list(bakery.extract(sample.name))) {
                for (Path glsl : extracted
                        .filter(file -> file.toString().endsWith(".glsl"))
                        .toList()) {
                    assertThat(glsl).content().doesNotContain("#extension");
                    String form = glsl.toString().endsWith("lowered.glsl") ? "lowered-" : "";
                    files.add(Files.copy(glsl, folder.resolve(form + sample.name)));
                }
            }
        }
        Command.of(Needs.program("glslangValidator"), files).run().ok();

        List<Path> pairs = new ArrayList<>();
        for (Path file : files) {
            if (file.toString().endsWith(".vert")) {
                pairs.addAll(List.of(file, partner(file, ".frag")));
            } else if (file.toString().endsWith(".frag")) {
                pairs.addAll(List.of(partner(file, ".vert"), file));
            }
        }
        assertThat(Mesa.linkFaults(target, pairs)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = "VULKAN", mode = EnumSource.Mode.EXCLUDE)
    void aRefusalNamesTheLineTheTargetAndAWayOut(Target target) throws IOException {
        List<Sample> samples = samples(target, true);
        String errors = bakery(target, samples).errors();
        for (Sample sample : samples) {
            assertThat(errors)
                    .containsPattern("(?m)^" + sample.name + ":" + sample.refusedLine() + ": error: " + target
                            + " has no .*#if !KILN_" + target.name() + " or drop " + target + " from shader.targets$");
        }
    }

    /** The other stage of the same stem, or else the least one that fits. */
    private Path partner(Path file, String extension) throws IOException {
        Path named =
                folder.resolve(StageFiles.stem(file.getFileName().toString().replace("lowered-", "")) + extension);
        if (Files.exists(named)) {
            return named;
        }
        List<String> lines = Files.readAllLines(file);
        String outputs = lines.stream()
                .filter(line -> extension.equals(".vert") && line.matches(".*\\b(in|varying) .*kiln_v\\w+;"))
                .map(line -> line.replaceAll("\\bin ", "out "))
                .collect(Collectors.joining("\n"));
        String body = extension.equals(".vert") ? "gl_Position = vec4(0.0);" : "";
        return Files.writeString(
                Files.createTempFile(folder, "least", extension),
                lines.get(0) + "\n" + outputs + "\nvoid main() {" + body + "}\n");
    }

    private Bakery bakery(Target target, List<Sample> samples) {
        Bakery bakery = new Bakery(folder).set("shader.targets=" + target);
        samples.forEach(sample -> bakery.put(sample.name, sample.text));
        return bakery;
    }

    private static List<Sample> samples(Target target, boolean refused) throws IOException {
        try (InputStream corpus = CorpusTest.class.getResourceAsStream("corpus.txt")) {
            List<Sample> samples = Arrays.stream(new String(corpus.readAllBytes(), UTF_8).split("(?m)^=== "))
                    .skip(1)
                    .map(Sample::of)
                    .filter(sample -> sample.isRefusedBy(target) == refused)
                    .filter(sample -> !sample.name.endsWith(".comp") || Translator.hasCompute(target))
                    .toList();
            assertThat(samples).hasSizeGreaterThan(5);
            return samples;
        }
    }
}
