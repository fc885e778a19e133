package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import java.util.List;

/**
 * An animation whose frames have not been placed yet. Clips of one name from several sources are joined in the order of
 * their numbers, and take their playback settings from the first.
 *
 * @param number decimal digits with no leading zero, or none
 * @param repeat the number of passes, of which a ping-pong has one each way; 0 for no end
 */
public record Clip(String name, String number, List<Cutout> frames, Direction direction, int repeat) {}
