/** Follows {@code kiln watch}, for every renderer. {@code FileEdits} is for a JVM, and a browser build never reaches it. */
@NullMarked
package dev.kiln.pack.internal.live;

import org.jspecify.annotations.NullMarked;
