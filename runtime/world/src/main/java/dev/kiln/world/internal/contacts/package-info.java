/**
 * What happens between the two bodies of a pair: the narrow phase, triggers, and the events for hooks. Uses bodies.
 */
@NullMarked
package dev.kiln.world.internal.contacts;

import org.jspecify.annotations.NullMarked;
