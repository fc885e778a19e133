package dev.kiln.ship.android;

import dev.kiln.ship.ShipException;
import dev.kiln.ship.Tool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The tools that make an APK, from the SDK in {@code ANDROID_HOME} or else from the path.
 *
 * @param framework Android's own resources, to which a manifest refers
 */
record Sdk(Tool aapt2, Tool zipalign, Tool apksigner, Tool d8, Path framework) {
    private static final String D8 = "com.android.tools.r8.D8";
    private static final Path DEBIAN_FRAMEWORK = Path.of("/usr/share/android-framework-res/framework-res.apk");

    /** The first build tools whose D8 takes records and sealed classes. */
    private static final int OLDEST_D8 = 34;

    /** The first platform that knows every attribute of the manifest. */
    private static final int OLDEST_PLATFORM = 28;

    /** @param jars the packager's libraries, among which is R8 if the project's repositories have it */
    static Sdk find(Map<String, String> environment, List<Path> jars) throws IOException, ShipException {
        String home = environment.getOrDefault("ANDROID_HOME", "").strip();
        List<Path> path = path(environment);
        Optional<Path> root = home.isEmpty() ? rootAbove(path) : Optional.of(Path.of(home));
        List<Path> buildTools = newestFirst(root, "build-tools");
        List<Path> folders = Stream.concat(buildTools.stream(), path.stream()).toList();

        Optional<Tool> aapt2 = program("aapt2", folders);
        Optional<Tool> zipalign = program("zipalign", folders);
        // The jar is preferred, because the SDK's scripts for Windows pass their arguments through cmd, which spoils
        // some paths.
        Optional<Tool> apksigner = file(buildTools, 0, "lib/apksigner.jar")
                .map(jar -> Tool.ofJar("apksigner", jar, "com.android.apksigner.ApkSignerTool"))
                .or(() -> program("apksigner", folders));
        Optional<Tool> d8 = file(buildTools, OLDEST_D8, "lib/d8.jar")
                .or(() -> jars.stream()
                        .filter(jar -> jar.getFileName().toString().matches("r8(-[\\d.]+)?\\.jar"))
                        .findFirst())
                .map(jar -> Tool.ofJar("d8", jar, D8))
                .or(() -> program("d8", path));
        Optional<Path> framework = file(newestFirst(root, "platforms"), OLDEST_PLATFORM, "android.jar")
                .or(() -> Optional.of(DEBIAN_FRAMEWORK).filter(Files::isRegularFile));

        List<String> missing = new ArrayList<>();
        Map.of("aapt2", aapt2, "zipalign", zipalign, "apksigner", apksigner, "d8", d8, "android.jar", framework)
                .forEach((name, found) -> {
                    if (found.isEmpty()) {
                        missing.add(name);
                    }
                });
        if (!missing.isEmpty()) {
            throw lacking(missing.stream().sorted().toList(), home);
        }
        return new Sdk(aapt2.get(), zipalign.get(), apksigner.get(), d8.get(), framework.get());
    }

    private static ShipException lacking(List<String> missing, String home) {
        String where = home.isEmpty() ? "ANDROID_HOME is not set" : "ANDROID_HOME is " + home;
        return new ShipException("""
                an APK needs %s, found neither in an Android SDK (%s) nor on the path. Either:
                  install the SDK, run sdkmanager "build-tools;36.0.0" "platforms;android-36", and set ANDROID_HOME; or
                  run apt-get install aapt zipalign apksigner android-framework-res, and for d8 add Google's Maven \
                repository to the project's repositories""".formatted(String.join(", ", missing), where));
    }

    /** Returns the folders on the path. The variable's case is ignored, because Windows calls it {@code Path}. */
    private static List<Path> path(Map<String, String> environment) {
        return environment.entrySet().stream()
                .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
                .flatMap(variable -> Stream.of(variable.getValue().split(Pattern.quote(File.pathSeparator))))
                .map(File::new)
                .filter(File::isDirectory)
                .map(folder -> folder.toPath().toAbsolutePath())
                .toList();
    }

    /** The SDK whose build tools are on the path. */
    private static Optional<Path> rootAbove(List<Path> path) {
        return path.stream()
                .map(Path::getParent)
                .filter(folder -> folder != null && folder.endsWith("build-tools"))
                .map(Path::getParent)
                .findFirst();
    }

    private static List<Path> newestFirst(Optional<Path> root, String part) throws IOException {
        if (root.isEmpty() || !Files.isDirectory(root.get().resolve(part))) {
            return List.of();
        }
        try (Stream<Path> versions = Files.list(root.get().resolve(part))) {
            return versions.sorted(Comparator.comparing(Sdk::version, Arrays::compare)
                            .thenComparing(Comparator.naturalOrder())
                            .reversed())
                    .toList();
        }
    }

    /** The numbers in a name such as {@code 35.0.1} or {@code android-36}, or a single 0. */
    private static int[] version(Path folder) {
        int[] numbers = Pattern.compile("\\d{1,9}")
                .matcher(folder.getFileName().toString())
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        return numbers.length == 0 ? new int[1] : numbers;
    }

    private static Optional<Path> file(List<Path> versions, int oldest, String name) {
        return versions.stream()
                .filter(folder -> version(folder)[0] >= oldest)
                .map(folder -> folder.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Optional<Tool> program(String name, List<Path> folders) {
        List<String> endings = File.separatorChar == '\\' ? List.of(".exe", ".bat") : List.of("");
        return folders.stream()
                .flatMap(folder -> endings.stream().map(ending -> folder.resolve(name + ending)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Tool(name, List.of(file)));
    }
}
