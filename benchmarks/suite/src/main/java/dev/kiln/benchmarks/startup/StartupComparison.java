package dev.kiln.benchmarks.startup;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.canvas.SpriteComparison;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/**
 * From the start of a process until its first frame has been presented: a window of 1280 by 720 with one sprite and one
 * line of text, and no sound. Both sides run from jars, with only the libraries that a game has and the same JVM options.
 */
public final class StartupComparison implements Comparison {
    private static final Pattern KILN_GAME = Pattern.compile("benchmarks/suite/target/classes$"
            + "|(kiln-|runtime/)(pack|core|desktop|lwjgl)\\b|/joml-|/lwjgl-((sdl|vulkan|vma|egl|opus)-)?\\d[^/]*$");
    private static final Pattern GDX_GAME =
            Pattern.compile("/classes$|/gdx-(\\d|platform|backend-lwjgl3|jnigen)[^/]*$|/lwjgl-[^/]*$");

    @Override
    public String name() {
        return "startup";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        SpriteComparison.writeSources(bench.scratch());
        BakeRequest request =
                new BakeRequest(bench.scratch()).set(SpriteComparison.PIVOT).set("builtin=[\"sans.ttf\"]");
        Path pack = Pipeline.bake(request.noCache()).packs().get(0);
        String gdx = String.join(
                "\n", "-cp", jars(bench, bench.gdxClasspath(), GDX_GAME), "dev.kiln.benchmarks.gdx.FirstFrame");
        String kiln = String.join(
                "\n",
                "-cp",
                jars(bench, System.getProperty("java.class.path"), KILN_GAME),
                FirstFrame.class.getName(),
                pack.toString());
        String onGl = "-Dkiln.backend=gl33\n" + kiln;
        List<String> commands = List.of(
                java(gdx),
                java(onGl),
                java("-Dkiln.backend=vulkan\n" + kiln),
                java(kiln),
                archived(bench, "gdx.jsa", gdx),
                archived(bench, "kiln.jsa", onGl));

        double[] seconds = bench.run(Bench.onDisplay(bench.java(Stopwatch.class, commands)))
                .lines()
                .mapToDouble(Double::parseDouble)
                .toArray();
        report(bench, "on gl33", seconds[1], seconds[0]);
        report(bench, "on vulkan", seconds[2], seconds[0]);
        report(bench, "on the backend that Kiln chooses", seconds[3], seconds[0]);
        report(bench, "on gl33, both with a class archive", seconds[5], seconds[4]);
    }

    private static void report(Bench bench, String what, double own, double peer) {
        bench.atMost(what + ": time over libGDX's", own / peer, 1, Bench.time(own) + "; " + Bench.time(peer));
    }

    /** A command for the {@link Stopwatch}. */
    private static String java(String arguments) {
        return Path.of(System.getProperty("java.home"), "bin", "java") + "\n--enable-native-access=ALL-UNNAMED\n"
                + arguments;
    }

    /** Runs a program once to make an archive of its classes, and gives the command that uses it. */
    private static String archived(Bench bench, String archive, String arguments)
            throws IOException, InterruptedException {
        String making = java("-XX:ArchiveClassesAtExit=" + archive + "\n" + arguments);
        bench.run(Bench.onDisplay(bench.command(making.lines().toList())));
        return java("-Xshare:on\n-XX:SharedArchiveFile=" + archive + "\n" + arguments);
    }

    /** The wanted elements of a classpath, with each folder made into a jar. */
    private static String jars(Bench bench, String classpath, Pattern wanted) throws IOException {
        List<String> jars = new ArrayList<>();
        for (String element : classpath.split(File.pathSeparator)) {
            if (wanted.matcher(element).find()) {
                jars.add(Files.isDirectory(Path.of(element)) ? jar(bench, element) : element);
            }
        }
        return String.join(File.pathSeparator, jars);
    }

    private static String jar(Bench bench, String folder) throws IOException {
        String jar = Files.createTempFile(bench.scratch(), "classes", ".jar").toString();
        if (ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, "cf", jar, "-C", folder, ".")
                != 0) {
            throw new IOException("no jar could be made of " + folder);
        }
        return jar;
    }
}
