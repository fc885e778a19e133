/**
 * What the readers of all audio formats share: checked reads of the file, tags, and the {@code SourceAudio} that each
 * reader returns. It uses {@code signal}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source.file;

import org.jspecify.annotations.NullMarked;
