package dev.kiln.desktop.gpu.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.gpu.Mesa;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Built-in functions, operators and statements give Vulkan's results on every target. The cases are those of {@code
 * cases.txt} and seeded {@link Statements}. {@code -Dkiln.seed} tries other arguments, and {@code -Dkiln.soak} many more.
 */
@Slow
class DifferentialTest {
    private static final boolean SOAK = System.getProperty("kiln.soak") != null;
    private static final long SEED = Long.getLong("kiln.seed", 1);
    private static final List<Arguments> ROWS = Arguments.rows(SEED, SOAK ? 2048 : 128);

    /** A tenth of the error of {@code mediump}. It is relative for results above 1. */
    private static final double TOLERANCE = 5e-5;

    @TempDir
    static Path folder;

    private static List<Sheet> sheets;
    private static Bakery bakery;

    @BeforeAll
    static void bakeAndDrawOnVulkan() throws IOException {
        Drivers.need(Target.values());
        sheets = new ArrayList<>(Sheet.written());
        for (int n = 0; n < (SOAK ? 60 : 3); n++) {
            sheets.add(Statements.sheet(1000 * SEED + n));
        }
        bakery = new Bakery(folder)
                .put("frame.glsl", Files.readString(Sheet.SOURCES.resolve("frame.glsl")))
                .put("cover.vert", "#version 450\nlayout(location = 0) in vec4 p; void main() { gl_Position = p; }");
        StringBuilder settings = new StringBuilder(targets(List.of(Target.values())));
        for (Sheet sheet : sheets) {
            bakery.put(sheet.name(), sheet.glsl());
            settings.append("[[rule]]\nmatch = '" + sheet.name() + "'\n" + targets(sheet.targets()));
        }
        bakery.toml(settings.toString()).pack();
        draw(Target.VULKAN);
    }

    @ParameterizedTest
    @EnumSource(names = "VULKAN", mode = EnumSource.Mode.EXCLUDE)
    void everyCaseGivesVulkansResult(Target target) throws IOException {
        draw(target);
        List<String> differences = new ArrayList<>();
        for (Sheet sheet : sheetsFor(target)) {
            Results expected = Results.of(Target.VULKAN, sheet);
            Results found = Results.of(target, sheet);
            for (int number = 0; number < sheet.cases().size(); number++) {
                int each = number;
                found.compare(number, (row, n) -> expected.get(each, row, n), differences);
            }
        }
        assertThat(String.join("\n", differences)).isEmpty();
    }

    @Test
    void whatGlslLeavesOpenHasTheDocumentedResult() throws IOException {
        assertOnVulkan("int i % j", (row, n) -> row.i()[n] % row.j()[n]);
        assertOnVulkan("int i / j", (row, n) -> (int) ((long) row.i()[n] / row.j()[n]));
        assertOnVulkan("int ivec4(R, S, Q, N % -M)", (row, n) -> new int[] {-1, 3, -2, -1}[n]);
        assertOnVulkan(
                "int ivec4(-7 % 3, 7 % -3, -7 / 2, -7 % (3 + i.x - i.x))", (row, n) -> new int[] {-1, 1, -3, -1}[n]);
        assertOnVulkan("float round(a) - a", (row, n) -> Math.rint(row.abc()[n]) - row.abc()[n]);
        assertOnVulkan("float tanh(a)", (row, n) -> Math.tanh(row.abc()[n]));
    }

    @Test
    void theEsCodeLinksOnWebGl() throws IOException {
        StringJoiner programs = new StringJoiner(",\n");
        for (Target target : List.of(Target.GLES30, Target.GLES20)) {
            for (Sheet sheet : sheetsFor(target)) {
                programs.add("['%s', '%s', '%s', '%s']"
                        .formatted(
                                target == Target.GLES30 ? "webgl2" : "webgl",
                                sheet.name(),
                                base64("cover.vert", target),
                                base64(sheet.name(), target)));
            }
        }
        Path page = Files.writeString(
                folder.resolve("link.html"),
                Files.readString(Sheet.SOURCES.resolve("link.html")).replace("PROGRAMS", programs.toString()));
        String dom = Command.of(
                        Needs.program("chromium"),
                        "--headless",
                        "--no-sandbox",
                        "--disable-background-networking",
                        "--enable-unsafe-swiftshader",
                        "--user-data-dir=" + folder.resolve("chromium"),
                        "--dump-dom",
                        page.toUri())
                .run()
                .ok()
                .out();
        assertThat(dom.substring(dom.indexOf("<pre>"), dom.indexOf("</pre>"))).isEqualTo("<pre>done");
    }

    private static String base64(String name, Target target) {
        ByteBuffer code = bakery.pack().get(Shader.KIND.key(name)).code(target).bytes();
        return StandardCharsets.US_ASCII
                .decode(Base64.getEncoder().encode(code))
                .toString();
    }

    private static void assertOnVulkan(String text, ToDoubleBiFunction<Arguments, Integer> expected)
            throws IOException {
        Sheet sheet = sheets.stream()
                .filter(each -> each.cases().contains(text))
                .findFirst()
                .orElseThrow();
        List<String> differences = new ArrayList<>();
        Results.of(Target.VULKAN, sheet)
                .compare(
                        sheet.cases().indexOf(text), (row, n) -> expected.applyAsDouble(ROWS.get(row), n), differences);
        assertThat(differences).isEmpty();
    }

    private static String targets(List<Target> targets) {
        return "shader.targets = "
                + targets.stream().map(each -> "'" + each + "'").toList() + "\n";
    }

    private static List<Sheet> sheetsFor(Target target) {
        return sheets.stream().filter(sheet -> sheet.targets().contains(target)).toList();
    }

    private static void draw(Target target) {
        List<String> names = sheetsFor(target).stream().map(Sheet::name).toList();
        Command.java(
                        Painter.class.getName(),
                        bakery.packFile(),
                        folder.resolve(target.name()),
                        SEED,
                        ROWS.size(),
                        names)
                .env(Mesa.restricted(target))
                .env("KILN_BACKEND", target)
                .run()
                .ok();
    }

    /** A sheet's pixels, read as {@code frame.glsl} wrote them. */
    private record Results(Sheet sheet, ByteBuffer pixels) {
        static Results of(Target target, Sheet sheet) throws IOException {
            byte[] pixels = Files.readAllBytes(folder.resolve(target.name()).resolve(sheet.name()));
            return new Results(sheet, ByteBuffer.wrap(pixels).order(ByteOrder.LITTLE_ENDIAN));
        }

        double get(int number, int row, int component) {
            int word = pixels.getInt(4 * (row * Painter.WIDTH + 4 * number + component));
            int whole = word < 0 ? ~(word & Integer.MAX_VALUE) : word;
            if (!sheet.isFloat(number)) {
                return whole;
            }
            return whole == 255 ? Double.NaN : Math.scalb((double) (whole >> 8), (whole & 255) - 128 - 21);
        }

        /** Notes a case's first difference. A result that is not finite is always one. */
        void compare(int number, ToDoubleBiFunction<Integer, Integer> expected, List<String> differences) {
            for (int at = 0; at < 4 * ROWS.size(); at++) {
                double wanted = expected.applyAsDouble(at / 4, at % 4);
                double found = get(number, at / 4, at % 4);
                double allowed = sheet.isFloat(number) ? TOLERANCE * Math.max(1, Math.abs(wanted)) : 0;
                if (Double.isNaN(wanted - found) || Math.abs(wanted - found) > allowed) {
                    differences.add("%s: %s\n    [%d] is %s, not %s, at %s"
                            .formatted(
                                    sheet.name(), sheet.cases().get(number), at % 4, found, wanted, ROWS.get(at / 4)));
                    return;
                }
            }
        }
    }
}
