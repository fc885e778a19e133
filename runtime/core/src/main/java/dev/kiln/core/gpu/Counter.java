package dev.kiln.core.gpu;

/** Something that a device counts; see {@link Device#count}. */
public enum Counter {
    /** Draws since the last frame began. */
    DRAWS,
    /** Dispatches since the last frame began. */
    DISPATCHES,
    /** Passes since the last frame began. */
    PASSES,
    /** Bytes written to stream buffers since the last frame began. */
    STREAMED_BYTES,
    /** Live handles of all types, the screen's aside. */
    HANDLES,
    /** Live objects in the driver, among them those that wait for the GPU before they are released. */
    DRIVER_OBJECTS,
    /** Times that the device was lost and has been rebuilt, with zeros in all its buffers and images. */
    RESTORES
}
