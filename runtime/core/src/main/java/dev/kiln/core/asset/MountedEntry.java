package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;

/** An entry with the pack that it lies in. If a name still leads to the same pack, its bytes need no comparing. */
record MountedEntry(Pack pack, Entry entry) {}
