/** A game in Chromium beside the same code on this JVM, and the size of what a player downloads. */
@NullMarked
package dev.kiln.benchmarks.web;

import org.jspecify.annotations.NullMarked;
