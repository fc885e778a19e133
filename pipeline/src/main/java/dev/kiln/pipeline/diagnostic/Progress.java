package dev.kiln.pipeline.diagnostic;

/** Receives the progress of a bake's steps, on the threads that run them. */
public interface Progress {
    /** Ignores all progress. */
    Progress NONE = new Progress() {};

    /** This many more steps are coming. */
    default void planned(int steps) {}

    /** A baker is about to be called. */
    default void started(String step) {}

    /** A step is over, whether it was started or found in the cache. */
    default void finished(String step) {}
}
