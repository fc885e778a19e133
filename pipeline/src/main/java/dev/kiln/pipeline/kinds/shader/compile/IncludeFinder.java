package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the files that one stage includes, and reads each once for all of its variants and compilations. */
public final class IncludeFinder {
    private final List<Folder> folders;
    private final BakeContext context;
    private final Map<SourceFile, GlslText> texts = new ConcurrentHashMap<>();

    /** @param folders where to look for includes that are not beside their includer */
    public IncludeFinder(List<Folder> folders, BakeContext context) {
        this.folders = folders;
        this.context = context;
    }

    /** @param quoted whether the path is written in quotes, and not in angle brackets */
    SourceFile find(String path, boolean quoted, SourceFile includer) {
        Optional<SourceFile> found = quoted ? context.findBeside(includer, path) : Optional.empty();
        for (int i = 0; found.isEmpty() && i < folders.size(); i++) {
            found = context.findIn(folders.get(i), path);
        }
        return found.or(() -> context.find(path))
                .or(() -> quoted ? Optional.empty() : context.findBeside(includer, path))
                .orElseThrow(() -> new BakeException(
                        "cannot find the include '" + path + "'",
                        "give its path from this file's folder, or add its folder to shader.include"));
    }

    GlslText read(SourceFile file) {
        return texts.computeIfAbsent(file, GlslText::of);
    }
}
