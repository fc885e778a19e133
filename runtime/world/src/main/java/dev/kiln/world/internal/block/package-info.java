/** The block of memory that holds a world's state, and the tables and entity ids inside it. Uses only the JDK. */
@NullMarked
package dev.kiln.world.internal.block;

import org.jspecify.annotations.NullMarked;
