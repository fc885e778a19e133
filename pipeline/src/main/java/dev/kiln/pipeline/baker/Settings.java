package dev.kiln.pipeline.baker;

/** The settings that apply to one source. Only those in {@link Baker#settings} may be read. */
public interface Settings {
    /** The value that the user gave, or else the default. */
    <T> T get(Setting<T> setting);

    /** Whether the user gave a value. */
    boolean isSet(Setting<?> setting);
}
