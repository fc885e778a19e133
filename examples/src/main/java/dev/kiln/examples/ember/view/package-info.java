/** How a run looks and sounds. It reads the rules' world, and never changes it. */
@NullMarked
package dev.kiln.examples.ember.view;

import org.jspecify.annotations.NullMarked;
