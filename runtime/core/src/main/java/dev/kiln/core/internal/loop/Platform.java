package dev.kiln.core.internal.loop;

import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.mixer.Mixer;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * What a platform brings to a game. The device stays the platform's to close.
 *
 * @param mixer opens the mixer, which is put off until the game wants sound
 */
public record Platform(Device device, Window window, Supplier<Mixer> mixer, Path saveFolder, Path cacheFolder) {}
