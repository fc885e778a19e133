/** Generates the Java classes through which a game fills a shader's blocks. They need only the JDK and JOML. */
@NullMarked
package dev.kiln.pipeline.kinds.shader.writer;

import org.jspecify.annotations.NullMarked;
