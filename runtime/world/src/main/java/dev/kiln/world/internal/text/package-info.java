/** Names, numbers and strings as files spell them and as rows hold them. Uses the block, and knows no kinds. */
@NullMarked
package dev.kiln.world.internal.text;

import org.jspecify.annotations.NullMarked;
