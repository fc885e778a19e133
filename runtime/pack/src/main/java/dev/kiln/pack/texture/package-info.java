/**
 * Views of pictures: textures, and the sprites, animations and atlases that lie on them. Everywhere x runs right and y
 * runs down from the top left corner, which is also where UV coordinates start.
 */
@NullMarked
package dev.kiln.pack.texture;

import org.jspecify.annotations.NullMarked;
