/**
 * What a baker is and what it may ask for. This is public API: a game adds a kind of asset by implementing {@link
 * dev.kiln.pipeline.baker.Baker}. Uses only {@code dev.kiln.pack}.
 */
@NullMarked
package dev.kiln.pipeline.baker;

import org.jspecify.annotations.NullMarked;
