/** Where the physics keeps bodies, shapes, joints, movers and contacts in the block. Uses block and geometry. */
@NullMarked
package dev.kiln.world.internal.layout;

import org.jspecify.annotations.NullMarked;
