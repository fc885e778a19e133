/**
 * What a backend implements. Every call has been validated by the time it arrives here, and every buffer is direct.
 * Uses {@code dev.kiln.core.gpu} and the pack's views.
 */
@NullMarked
package dev.kiln.core.internal.backend;

import org.jspecify.annotations.NullMarked;
