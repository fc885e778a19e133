/**
 * Continuous collision after the solver has run. Contacts are found for the travel that is foreseen, and these sweeps keep
 * the travel that was solved from passing through anything. Uses bodies and contacts.
 */
@NullMarked
package dev.kiln.world.internal.continuous;

import org.jspecify.annotations.NullMarked;
