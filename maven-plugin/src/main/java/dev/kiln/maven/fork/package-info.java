/**
 * What runs in the forked JVM, and the lines that it sends back. Uses nothing of Maven.
 */
@NullMarked
package dev.kiln.maven.fork;

import org.jspecify.annotations.NullMarked;
