package dev.kiln.world.internal.contacts;

/** Hears, once a step is over, which entities met and parted in it. It may destroy and spawn entities. */
public interface ContactListener {
    /** The normal points from {@code first} to {@code second}. */
    void touched(long first, long second, float x, float y, float normalX, float normalY, float speed);

    void parted(long first, long second);

    /** One of the two is a trigger, and the other is now inside it. */
    void entered(long first, long second);

    void left(long first, long second);

    void broke(long joint);
}
