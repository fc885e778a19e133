package dev.kiln.ship.build;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.Restriction;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.pipeline.kinds.shader.ShaderSettings;
import dev.kiln.ship.Folders;
import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The bake for one platform: compact, with the release profile, and with only the shader targets and texture formats that it can use. */
public final class PlatformBake {
    static final String PROFILE = "release";

    /** The library whose assets decode compact effects. A game without it expects their samples in the pack. */
    private static final String CORE = "kiln-core";

    private final Platform platform;
    private final Path compiledJava;

    /** Turns the game's ordinary request into that for a platform, whose results go below {@code target}. */
    public PlatformBake(BakeRequest request, Platform platform, Path target, List<Library> libraries)
            throws ShipException {
        Project ordinary = request.settings(new Diagnostics());
        this.platform = platform;
        this.compiledJava = ordinary.path(BakeKeys.JAVA_OUTPUT);

        Path folder = Shipper.workFolder(target, platform).resolve("bake");
        if (libraries.stream().anyMatch(library -> library.name().equals(CORE))) {
            request.toolOptions().setDefault("sound.format", "compact");
        }
        request.toolOptions()
                .usualProfile(PROFILE)
                .setDefault(BakeKeys.COMPRESSION.key(), "compact")
                .restrict(restrictionOf(platform));
        request.output(folder.resolve(ordinary.packFile("").getFileName()))
                .set(BakeKeys.JAVA_OUTPUT.key() + "=" + quoted(folder.resolve("java")));
        try {
            // The targets are checked once here. The bake would report the same error for every shader.
            request.settings(new Diagnostics()).get(ShaderSettings.TARGETS);
        } catch (BakeException e) {
            throw new ShipException(e.problem() + "; " + e.remedy(), e);
        }
    }

    /** Refuses packs that would fail on a player's machine. */
    public void check(BakeResult result) throws IOException, ShipException {
        checkAgainstClasses(result);
        checkTextures(result);
    }

    /**
     * Refuses packs that the compiled game does not fit. A profile can leave an asset out or lay a block out anew, and
     * the classes would then fail on a player's machine.
     */
    private void checkAgainstClasses(BakeResult result) throws IOException, ShipException {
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

    /** Refuses DDS and KTX files whose own blocks, which no setting narrowed, players may not be able to use. */
    private void checkTextures(BakeResult result) throws ShipException {
        for (Path file : result.packs()) {
            try (Pack pack = Pack.open(file)) {
                for (Entry entry : pack.entries()) {
                    // Only these are looked into, since that unpacks an entry.
                    if (entry.is(Texture.KIND) && entry.name().matches("(?is).*\\.(dds|ktx2?|zktx)")) {
                        checkFormats(entry.name(), entry.as(Texture.KIND).formats());
                    }
                }
            }
        }
    }

    private void checkFormats(String name, List<TextureFormat> formats) throws ShipException {
        TextureFormat own = formats.get(0);
        // No family of blocks is in both the browsers of phones and those of desktops.
        boolean someLack = platform == Platform.WEB && own.isCompressed() && formats.size() == 1;
        if (someLack || !formatsOf(platform).contains(own.toString())) {
            throw new ShipException("'" + name + "' holds " + own + ", which " + (someLack ? "many browsers" : platform)
                    + " cannot use; give it texture.format = [\"" + own + "\", \""
                    + (own == TextureFormat.BC6H ? "rgba16f" : "rgba8") + "\"] in a rule");
        }
    }

    /** Returns the lines of a generated source, without those that say where the packs lie. */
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
        return new Restriction(
                platform.toString(),
                Map.of("shader.targets", List.of(targets.split(" ")), "texture.format", formatsOf(platform)));
    }

    /** All that are not compressed, and the families of blocks that the platform's GPUs have. */
    private static List<String> formatsOf(Platform platform) {
        String families =
                switch (platform) {
                    case WEB -> "bc|astc|etc";
                    case ANDROID -> "astc|etc";
                    case LINUX_X64, WINDOWS_X64, MACOS_X64 -> "bc";
                    case MACOS_ARM64 -> "bc|astc";
                };
        return Stream.of(TextureFormat.values())
                .filter(format -> !format.isCompressed() || format.toString().matches("(" + families + ").*"))
                .map(TextureFormat::toString)
                .toList();
    }

    private static String quoted(Path path) {
        return '"' + path.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
