package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pipeline.kinds.texture.Raster;
import dev.kiln.pipeline.kinds.texture.Sample;
import java.util.List;

/**
 * The pictures of a file, with straight alpha. Their colours are linear light if the file held floats, and else
 * sRGB-encoded.
 */
record Decoded(List<Raster> pictures, Sample sample) {}
