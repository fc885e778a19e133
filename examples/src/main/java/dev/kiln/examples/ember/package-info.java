/**
 * Ember, an endless scroller. This package has its loop, controls and menus; start at
 * {@link dev.kiln.examples.ember.Ember}.
 */
@NullMarked
package dev.kiln.examples.ember;

import org.jspecify.annotations.NullMarked;
