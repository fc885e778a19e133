package dev.kiln.core.gpu;

/** What a buffer is bound as. */
public enum BufferUsage {
    VERTEX,
    INDEX,
    UNIFORM,
    /** On a device with {@link Feature#COMPUTE} it can be bound as vertices too. */
    STORAGE
}
