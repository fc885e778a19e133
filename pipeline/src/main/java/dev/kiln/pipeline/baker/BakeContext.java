package dev.kiln.pipeline.baker;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Gives a step its inputs and takes its outputs. Each look-up is recorded, whether or not it finds a file, and the step
 * runs again when the answer changes. Any of the step's threads may call these methods.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface BakeContext {
    /** The file in the source folders that is called {@code name}. */
    Optional<SourceFile> find(String name);

    /**
     * As {@link #find}, but also finds excluded files. Use it for a file that a setting names, which the user may have
     * excluded so that it does not become an asset itself.
     */
    Optional<SourceFile> findEvenIfExcluded(String name);

    /** The files in the source folders whose names match a pattern such as {@code text/**}, sorted by name. */
    List<SourceFile> findAll(String pattern);

    /**
     * The file that {@code from} refers to by a path relative to its own folder. Backslashes count as slashes, and in
     * the source folders letter case does not matter.
     *
     * @throws BakeException with no location, if the path leads out of the source folders and the {@link Folder}s in
     *     this step's settings
     */
    Optional<SourceFile> findBeside(SourceFile from, String path);

    /** As {@link #findBeside}, for a path relative to a folder in this step's settings. */
    Optional<SourceFile> findIn(Folder folder, String path);

    /** Adds an asset. The buffer's remaining bytes are written out at once, so it may be reused or freed. */
    void emit(String name, Kind<?> kind, ByteBuffer payload);

    /** As {@link #emit}, for an entry that only other entries name, such as an atlas page. It gets no constant. */
    void emitSupport(String name, Kind<?> kind, ByteBuffer payload);

    /**
     * Emits a support entry whose payload is slow to make and often unchanged. The recipe describes everything that
     * goes into the payload. While {@code kiln watch} runs, the payload is made again only if the recipe differs from
     * the last one for this name. If the recipe is a {@link ByteBuffer}, the payload is also cached for later bakes.
     *
     * @param recipe an immutable value, such as a record, that holds all that the payload depends on
     * @param payload may throw, and use {@link #parallel}, but must use nothing else of this context
     */
    void emitSupport(String name, Kind<?> kind, Object recipe, Supplier<ByteBuffer> payload);

    /** Adds the step's source as an asset, byte for byte, without holding it in memory. */
    void emitSource(Kind<?> kind);

    /** Notes in the pack's header that this step's entries hold shaders for {@code targets}. */
    void declare(Set<Target> targets);

    /** Hands the buffer's remaining bytes to this baker's {@link Baker#link} step for {@code group}. */
    void contribute(String group, ByteBuffer part);

    /** Makes the bake fail at {@code where} unless it ends with an asset called {@code name}, of one of these kinds. */
    void require(Location where, String name, Kind<?>... kinds);

    /** Makes the bake fail at {@code where} unless the asset {@code name} is baked with this setting's default. */
    void requireDefault(Location where, String name, Setting<?> setting);

    /** Adds a Java source file. Steps that generate a class of one name must agree on its text. */
    void generate(String qualifiedName, String javaSource);

    /** Reports something that the user should look at. Name files in it by {@link SourceFile#name}. */
    void warn(Location where, String problem, String remedy);

    /** Reports an error. The step fails but keeps running, so that it can report all its errors. */
    void error(Location where, String problem, String remedy);

    /** Runs {@code task} for 0 to {@code count - 1} on the bake's idle threads, and returns the results in order. */
    <T> List<T> parallel(int count, IntFunction<T> task);
}
