package dev.kiln.pipeline.kinds.shader.compile;

import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_include_type_relative;

import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** Answers shaderc's requests for includes during one compilation, and owns the memory of the answers. */
final class Includer implements AutoCloseable {
    private final SourceSet sources;
    private final List<ShadercIncludeResult> answers = new ArrayList<>();
    private final List<ByteBuffer> texts = new ArrayList<>();
    private @Nullable Throwable escaped;

    /** Native callbacks are slow to make, so one pair serves every compilation. shaderc calls on the caller's thread. */
    private static final class Callbacks {
        static final ThreadLocal<Includer> CURRENT = new ThreadLocal<>();
        static final ShadercIncludeResolve RESOLVE = ShadercIncludeResolve.create(
                (user, path, type, includer, depth) -> Objects.requireNonNull(CURRENT.get())
                        .answer(memUTF8(path), type == shaderc_include_type_relative, memUTF8(includer), depth));
        static final ShadercIncludeResultRelease RELEASE = ShadercIncludeResultRelease.create((user, answer) -> {});
    }

    Includer(SourceSet sources) {
        this.sources = sources;
    }

    void attachTo(long options) {
        Callbacks.CURRENT.set(this);
        shaderc_compile_options_set_include_callbacks(options, Callbacks.RESOLVE, Callbacks.RELEASE, 0);
    }

    /** Throws what could not be thrown through the compiler's native frames. */
    void rethrow() {
        if (escaped instanceof RuntimeException exception) {
            throw exception;
        } else if (escaped instanceof Error error) {
            throw error;
        }
    }

    private long answer(String path, boolean quoted, String includer, long depth) {
        SourceSet.Labelled file;
        try {
            file = sources.include(path, quoted, includer, depth);
        } catch (BakeException failure) {
            // To shaderc, an answer with no name is a failure and its text is the reason.
            file = new SourceSet.Labelled("", sources.failed(failure));
        } catch (RuntimeException | Error unexpected) {
            escaped = unexpected;
            file = new SourceSet.Labelled("", "failed");
        }
        ShadercIncludeResult answer = ShadercIncludeResult.calloc();
        answers.add(answer);
        return answer.source_name(keep(file.label())).content(keep(file.text())).address();
    }

    private ByteBuffer keep(String text) {
        ByteBuffer terminated = memUTF8(text);
        texts.add(terminated);
        return terminated.duplicate().limit(terminated.limit() - 1);
    }

    @Override
    public void close() {
        if (!answers.isEmpty()) {
            Callbacks.CURRENT.remove();
        }
        answers.forEach(ShadercIncludeResult::free);
        texts.forEach(MemoryUtil::memFree);
    }
}
