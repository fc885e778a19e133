/** The {@code font.*} settings. It uses no other part of the font baker. */
@NullMarked
package dev.kiln.pipeline.kinds.font.settings;

import org.jspecify.annotations.NullMarked;
