package dev.kiln.ship.build;

import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.Restriction;
import dev.kiln.pipeline.kinds.shader.ShaderSettings;
import dev.kiln.ship.Folders;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The bake for one platform: compact, with the release profile, and with only the shader targets and texture formats that it can use. */
public final class PlatformBake {
    static final String PROFILE = "release";

    /** The library whose assets decode compact effects. A game without it expects their samples in the pack. */
    private static final String CORE = "kiln-core";

    private final Path compiledJava;

    /** Turns the game's ordinary request into that for a platform, whose results go below {@code target}. */
    public PlatformBake(BakeRequest request, Platform platform, Path target, List<Library> libraries)
            throws ShipException {
        Project ordinary = request.settings(new Diagnostics());
        this.compiledJava = ordinary.path(Keys.JAVA_OUTPUT);

        Path folder = Shipper.workFolder(target, platform).resolve("bake");
        if (libraries.stream().anyMatch(library -> library.name().equals(CORE))) {
            request.setDefault("sound.format", "compact");
        }
        request.usualProfile(PROFILE)
                .setDefault(Keys.COMPRESSION.key(), "compact")
                .restrict(restrictionOf(platform))
                .output(folder.resolve(ordinary.packFile("").getFileName()))
                .set(Keys.JAVA_OUTPUT.key() + "=" + quoted(folder.resolve("java")));
        try {
            // Said once here, where the bake would say it of every shader and texture.
            request.settings(new Diagnostics()).get(ShaderSettings.TARGETS);
        } catch (BakeException e) {
            throw new ShipException(e.problem() + "; " + e.remedy(), e);
        }
    }

    /**
     * Refuses packs that the compiled game does not fit. A profile can leave an asset out or lay a block out anew, and
     * the classes would then fail on a player's machine.
     */
    public void checkAgainstClasses(BakeResult result) throws IOException, ShipException {
        if (result.javaFolder().isEmpty()) {
            return;
        }
        Path generated = result.javaFolder().get();
        for (Path file : Folders.files(generated)) {
            Path compiled = compiledJava.resolve(generated.relativize(file));
            if (Files.exists(compiled) && !code(file).equals(code(compiled))) {
                throw new ShipException(compiled + ": the game was compiled with this, and the packs for shipping need "
                        + "another; compile with the same settings: mvn package kiln:ship -Dkiln.profile=" + PROFILE);
            }
        }
    }

    /** Without the lines that say where the packs lie. */
    private static List<String> code(Path source) throws IOException {
        return Files.readAllLines(source).stream()
                .filter(line -> !line.contains(".kpak"))
                .toList();
    }

    private static Restriction restrictionOf(Platform platform) {
        String targets =
                switch (platform) {
                    case WEB -> "gles30 gles20";
                    case ANDROID -> "gles32 gles30 gles20";
                    case LINUX_X64, WINDOWS_X64 -> "vulkan gl43 gl33";
                    case MACOS_ARM64, MACOS_X64 -> "vulkan gl33";
                };
        String formats =
                switch (platform) {
                    case WEB -> "rgba8 bc7 bc3 bc1 astc etc2 etc1";
                    case ANDROID -> "rgba8 astc etc2 etc1";
                    case LINUX_X64, WINDOWS_X64, MACOS_X64 -> "rgba8 bc7 bc3 bc1";
                    case MACOS_ARM64 -> "rgba8 bc7 bc3 bc1 astc";
                };
        return new Restriction(
                platform.toString(),
                Map.of("shader.targets", List.of(targets.split(" ")), "texture.format", List.of(formats.split(" "))));
    }

    private static String quoted(Path path) {
        return '"' + path.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
