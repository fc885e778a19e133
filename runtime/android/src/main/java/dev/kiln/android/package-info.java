/** Runs a game on Android. {@link dev.kiln.android.GameActivity} is all that an app needs; the rest is its loop and window. */
@NullMarked
package dev.kiln.android;

import org.jspecify.annotations.NullMarked;
