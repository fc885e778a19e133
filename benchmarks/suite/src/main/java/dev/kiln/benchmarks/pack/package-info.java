/** Opening a pack and looking up its entries, beside a zip file of the same entries. */
@NullMarked
package dev.kiln.benchmarks.pack;

import org.jspecify.annotations.NullMarked;
