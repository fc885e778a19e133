/**
 * The Vulkan 1.1 backend. Synchronisation is kept plain: every pass, transfer and dispatch ends with a barrier against
 * all that follows, and between them each image rests in one layout. What a frame calls reuses its structs, and so
 * allocates nothing.
 */
@NullMarked
package dev.kiln.desktop.internal.vulkan;

import org.jspecify.annotations.NullMarked;
