package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.browser.probe.JavaFacts;
import dev.kiln.browser.probe.OrderFacts;
import dev.kiln.browser.probe.SceneReport;
import dev.kiln.browser.probe.SeededWorld;
import dev.kiln.browser.probe.TextFacts;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Samples;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import dev.kiln.testing.Jdk;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A browser gives the numbers and the pixels that the desktop gives. */
@Slow
class SameResultsTest extends ProbeFixture {
    private static final String PICTURE = "picture ";

    /** The scenes whose last picture has corners between pixels, and the alpha of what is drawn there. */
    private static final Map<String, Double> SNAPPED = Map.of(
            "canvas.aTrimmedRotatedSpriteDrawsAsItsSource", 1.0,
            "canvas.distanceFieldTextHasItsEdgesOutlineAndShadowWhereTheFontSays", 1.0,
            "canvas.textFadesAsOnePicture", 0.4,
            "canvas.joinedLettersFadeEvenly", 0.4,
            "canvas.fadedTextKeepsItsTransformClipAndLayer", 0.4,
            "canvas.textFadesAtAnyZoomAndAfterTheDeviceIsLost", 0.4,
            "canvas.textFadesInAnImageAndOnTheScreenAtOnce", 0.4);

    @Test
    void operatorsAndThePatchedLibraryAreAsOnAJvm() {
        play();
        assertSameLines(browser.ask("java"), JavaFacts.report());
    }

    @Test
    void hashMapsAndSetsIterateAsOnAJvm() {
        play();
        assertSameLines(browser.ask("order"), OrderFacts.report());
    }

    @Test
    void numbersAreFormattedAndParsedAsOnAJvm() {
        play();
        assertSameLines(browser.ask("text"), TextFacts.report());
    }

    /** The last three tags are not among a JVM's, and fall back. */
    @Test
    void numbersAndDatesAreAsOnAJvmInEachOfItsLocales() {
        String tags = Stream.of(Locale.getAvailableLocales())
                .filter(locale -> !locale.hasExtensions())
                .map(Locale::toLanguageTag)
                .collect(Collectors.joining(",", "", ",de-JP,sr-Latn-DE,tlh"));
        play();
        assertSameLines(browser.ask("text", tags), TextFacts.report(tags));
    }

    @Test
    void whatWouldDifferAndCannotBeSeenByTheBuildThrowsWithItsCause() {
        play();
        assertThat(browser.ask("try", "regex", "a\\h")).contains("no \\h in a browser", "another way");
        assertThat(browser.ask("try", "regex", "a\\Q\\h\\E|\\\\h|a")).isEqualTo("true");
        assertThat(browser.ask("try", "format", "%tY")).contains("no %t in a browser", "DateTimeFormatter");
        assertThat(browser.ask("try", "number", "\u00a40")).contains("no currency formats", "write the sign");
        assertThat(browser.ask("try", "date", "HH:mm z")).contains("no names for time zones", "VV");
        assertThat(browser.ask("try", "date", "HH:mm VV XXX")).isEqualTo("16:08 Asia/Tokyo +09:00");
        assertThat(browser.ask("try", "print", "date")).contains("no names for time zones", "Instant");
    }

    private static void assertSameLines(String web, String jvm) {
        List<String> seen = web.lines().toList();
        List<String> wanted = jvm.lines().toList();
        assertThat(seen.size()).as(seen.get(0)).isEqualTo(wanted.size());
        assertThat(IntStream.range(0, seen.size())
                        .filter(at -> !seen.get(at).equals(wanted.get(at)))
                        .mapToObj(at -> "\nbrowser " + seen.get(at) + "\nJVM     " + wanted.get(at)))
                .isEmpty();
    }

    @Test
    void aSeededWorldHasOneHashInChromiumAndOnTwoJdks() throws IOException {
        String here = SeededWorld.report();
        String[] hashes = here.split(" ");
        assertThat(hashes[1]).as("after a save and a load").isEqualTo(hashes[0]).isNotEqualTo(hashes[2]);
        play();
        assertThat(browser.ask("world")).isEqualTo(here);
        assertThat(Command.javaOf(Jdk.other(), SeededWorld.class.getName())
                        .run()
                        .ok()
                        .out())
                .isEqualTo(here);
    }

    /** Each scene checks itself against arithmetic, and is then compared with what the desktop's driver drew. */
    @ParameterizedTest
    @EnumSource(names = {"GLES30", "GLES20"})
    void theScenesGiveTheDesktopsPixels(Target backend) {
        Map<String, String> desktop = byName(onDesktop(backend));
        play();
        assertThat(fetch("scenes")).isEqualTo("ready");
        assertThat(fetch("samples")).isEqualTo("ready");
        Map<String, String> web = byName(browser.ask("scenes", backend.name()));
        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(web.keySet()).hasSizeGreaterThan(50).isEqualTo(desktop.keySet());
            web.forEach((name, result) -> {
                String wanted = desktop.getOrDefault(name, "");
                if (result.startsWith(PICTURE) && wanted.startsWith(PICTURE)) {
                    softly.assertThat(distance(result, wanted))
                            .as(name)
                            .isLessThanOrEqualTo(
                                    2 + (int) Math.ceil(SNAPPED.getOrDefault(name, 0.0) * Easel.COARSE_SNAPPING));
                } else {
                    softly.assertThat(result.replaceAll(PICTURE + ".*", ""))
                            .as(name)
                            .doesNotStartWith("failed")
                            .isEqualTo(wanted.replaceAll(PICTURE + ".*", ""));
                }
            });
        });
    }

    private static String onDesktop(Target backend) {
        try {
            return SceneReport.of(
                    options -> DesktopDevices.headless(1, 1, options),
                    backend,
                    Pack.open(probe.scenes()),
                    Samples.pack());
        } catch (GpuException e) {
            return Needs.missing("a driver for " + backend + " (" + e.getMessage() + ")");
        }
    }

    private static Map<String, String> byName(String report) {
        Map<String, String> results = new LinkedHashMap<>();
        report.lines().map(line -> line.split(" ", 2)).forEach(parts -> results.put(parts[0], parts[1]));
        return results;
    }

    private static int distance(String picture, String other) {
        byte[] these = Base64.getDecoder().decode(picture.substring(PICTURE.length()));
        byte[] those = Base64.getDecoder().decode(other.substring(PICTURE.length()));
        assertThat(these.length).isEqualTo(those.length);
        return IntStream.range(0, these.length)
                .map(at -> Math.abs((these[at] & 0xFF) - (those[at] & 0xFF)))
                .max()
                .orElseThrow();
    }
}
