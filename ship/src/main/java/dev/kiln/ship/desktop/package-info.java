/**
 * Packages a game for Linux, Windows and macOS, each from any of them: as a folder with a launcher and a Java of its
 * own, or as one jar. It runs no tool of the system that it packages for.
 */
@NullMarked
package dev.kiln.ship.desktop;

import org.jspecify.annotations.NullMarked;
