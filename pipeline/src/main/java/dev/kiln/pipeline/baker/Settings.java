package dev.kiln.pipeline.baker;

/**
 * The settings that apply to one source. Only those in {@link Baker#settings} may be read.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Settings {
    /** The value that the user gave, or else the default. */
    <T> T get(Setting<T> setting);

    /** Whether the user gave a value. */
    boolean isSet(Setting<?> setting);
}
