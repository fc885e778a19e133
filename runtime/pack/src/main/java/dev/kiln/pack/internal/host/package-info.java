/**
 * The user's own folders, and what is unpacked into them once. Shared by the tool and the runtime. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.internal.host;

import org.jspecify.annotations.NullMarked;
