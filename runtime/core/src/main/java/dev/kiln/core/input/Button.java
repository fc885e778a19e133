package dev.kiln.core.input;

/** Anything that is either down or up. A game's controls can be a list of these, whatever the device. */
public sealed interface Button permits KeyCode, MouseButton, PadButton {}
