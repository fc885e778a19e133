package dev.kiln.ship.build;

import java.nio.file.Path;

/**
 * Something on a game's classpath that is not the game.
 *
 * @param name its artifact's id
 * @param file a jar, or a folder of classes
 */
public record Library(String name, Path file) {}
