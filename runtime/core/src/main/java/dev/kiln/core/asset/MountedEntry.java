package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;

/** An entry and its pack. A name that still leads to the same pack has not changed, and needs no comparing. */
record MountedEntry(Pack pack, Entry entry) {}
