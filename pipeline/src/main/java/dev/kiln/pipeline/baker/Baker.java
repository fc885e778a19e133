package dev.kiln.pipeline.baker;

import java.util.List;

/**
 * Turns source files of one kind into entries. Bakers are found through {@link java.util.ServiceLoader}.
 *
 * <p>A baker is a pure function of the files and settings that it is handed, because its results are cached under
 * them. One instance serves all threads. It is made at every bake, so making it must be cheap and load no native code.
 *
 * <p>Each source is one step, {@link #bake}. Where a result depends on several sources, as an atlas does, each of them
 * {@linkplain BakeContext#contribute contributes} a part to a named group, and each group is a further step,
 * {@link #link}.
 */
public interface Baker {
    /** The value of the {@code kind} setting that sends a file to this baker whatever its name. */
    String kind();

    /** Every setting that this baker reads. They become legal in {@code kiln.toml} and part of the cache key. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /**
     * Decides whether this baker takes a file, from its name or at most its {@linkplain SourceFile#head first bytes}.
     */
    Claim claim(SourceFile file);

    /**
     * Bakes one source.
     *
     * @throws BakeException for bad input
     */
    void bake(SourceFile source, Settings settings, BakeContext context);

    /**
     * Bakes one group.
     *
     * @param parts what this baker's steps contributed to the group, in the order of their sources' names
     * @throws BakeException for bad input
     */
    default void link(String group, List<Part> parts, BakeContext context) {
        throw new UnsupportedOperationException(
                getClass().getName() + " contributes to a group and must override link");
    }
}
