/** The parts of a platform that are made of files and threads. The desktop and Android share them, and a browser build never reaches them. */
@NullMarked
package dev.kiln.core.internal.jvm;

import org.jspecify.annotations.NullMarked;
