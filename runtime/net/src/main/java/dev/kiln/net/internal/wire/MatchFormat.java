package dev.kiln.net.internal.wire;

/**
 * The part of a game's rules that gives its steps and packets their form.
 *
 * @param stepRate the steps in a second
 * @param buttons the bits of an input that are buttons
 */
public record MatchFormat(int players, int stepRate, InputCodec codec, long buttons) {}
