package dev.kiln.benchmarks;

/** One subject, measured in Kiln and in a peer in the same run. */
public interface Comparison {
    /** The word that selects it on the command line. */
    String name();

    /** Measures, and reports each result to the bench. */
    void run(Bench bench) throws Exception;
}
