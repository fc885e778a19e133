package dev.kiln.world;

/** What a kind of joint does when it breaks. */
@FunctionalInterface
public interface BreakHook {
    /** The joint is still there, with {@link Joint#BROKEN} set. */
    void handle(World world, long joint);
}
