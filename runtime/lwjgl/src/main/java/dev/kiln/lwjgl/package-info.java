/** Readies LWJGL for the pipeline and for desktop games, and unpacks its native libraries. No part of the API. */
@NullMarked
package dev.kiln.lwjgl;

import org.jspecify.annotations.NullMarked;
