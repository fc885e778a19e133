package dev.kiln.ship.build;

import java.nio.file.Path;

/**
 * A library on a game's classpath.
 *
 * @param name its artifact's id
 * @param file a jar, or a folder of classes
 */
public record Library(String name, Path file) {}
