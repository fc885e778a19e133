package dev.kiln.ship.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the build tool knows of a game, and has resolved for one platform.
 *
 * @param title the project's name for people
 * @param target the build's output folder, below which everything is written
 * @param classes the game's compiled classes and resources
 * @param libraries with the platform's runtime and natives, and without those of other platforms
 */
public record GameBuild(
        String group,
        String artifact,
        String title,
        String version,
        Path target,
        Path classes,
        List<Library> libraries,
        List<Path> tools,
        Map<String, String> options) {}
