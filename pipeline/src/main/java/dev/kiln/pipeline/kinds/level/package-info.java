/**
 * Bakes and exports levels and archetypes. Each format has a package below this one, which reads its files into the
 * model in {@code draft}, and {@code write} turns that into payloads.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level;

import org.jspecify.annotations.NullMarked;
