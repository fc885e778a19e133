package dev.kiln.integration;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

/** Dependencies point one way, and the runtime stays lean. */
class ModuleRulesTest {
    private static final List<String> RUNTIME = List.of(
            "runtime/pack",
            "runtime/lwjgl",
            "runtime/core",
            "runtime/desktop",
            "runtime/world",
            "runtime/net",
            "runtime/editor",
            "runtime/gdx");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(Stream.concat(
                            RUNTIME.stream(),
                            Stream.of("pipeline", "pipeline-cli", "ship", "maven-plugin", "gradle-plugin"))
                    .map(Api::classesOf)
                    .toList());

    @ParameterizedTest
    @CsvSource({
        "runtime/pack, ''",
        "runtime/core, kiln-pack|joml",
        "runtime/world, kiln-(pack|core)",
        "runtime/net, kiln-world|bctls-jdk18on|Java-WebSocket",
        "runtime/editor, kiln-(core|world)",
        "runtime/gdx, kiln-pack",
        "runtime/opus, kiln-pack|concentus",
        "runtime/web, kiln-(core|opus)|teavm-jso-apis",
        "runtime/android, kiln-(core|opus)",
        "runtime/lwjgl, kiln-pack|lwjgl",
        "runtime/desktop, kiln-(core|lwjgl)|lwjgl(-(sdl|vulkan|vma|egl|opus))?",
        "pipeline, kiln-(pack|lwjgl)|(?!kiln-|picocli|lwjgl-(sdl|vulkan|opengl|egl)).*",
        "ship, kiln-pipeline",
        "maven-plugin, kiln-(pipeline|ship)|plexus-.*",
        "gradle-plugin, kiln-(pack|ship)",
        "pipeline-cli, kiln-(pipeline|desktop)|picocli"
    })
    void aModuleBringsOnlyTheLibrariesThatItMay(String module, String allowed) throws Exception {
        String shipped = "/project//dependencies[not(parent::plugin)]/dependency"
                + "[not(scope='test' or scope='provided' or type='test-jar')]/artifactId";
        NodeList libraries = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        shipped,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(Path.of("..", module, "pom.xml").toFile()),
                        XPathConstants.NODESET);
        assertThat(libraries.getLength() == 0).as("having no dependencies").isEqualTo(allowed.isEmpty());
        for (int i = 0; i < libraries.getLength(); i++) {
            assertThat(libraries.item(i).getTextContent()).matches(allowed);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pack, core desktop world pipeline cli maven",
        "core, desktop world pipeline cli maven",
        "world, net desktop pipeline cli maven",
        "net, core desktop pipeline cli maven",
        "desktop, world pipeline cli maven",
        "gdx, core desktop world pipeline cli maven",
        "editor, desktop pipeline cli maven",
        "pipeline, core desktop world cli maven",
        "ship, core desktop world cli maven gradle",
        "maven, core desktop world cli gradle",
        "gradle, core desktop world pipeline cli maven"
    })
    void dependenciesPointOneWay(String module, String above) {
        noClasses()
                .that()
                .resideInAPackage("dev.kiln." + module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Stream.of(above.split(" "))
                        .map(name -> "dev.kiln." + name + "..")
                        .toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void thePipelineHasNoConsole() {
        noClasses()
                .that()
                .resideInAPackage("dev.kiln.pipeline..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }

    @Test
    void kindsKnowTheEngineOnlyThroughTheApi() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.kiln.pipeline.kinds..", "dev.kiln.pipeline.baker", "dev.kiln.pipeline.export")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kiln.pipeline.engine..")
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.kiln.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
