/** What a session or a match tells the game: messages, desyncs, and why a session ended. */
@NullMarked
package dev.kiln.net.event;

import org.jspecify.annotations.NullMarked;
