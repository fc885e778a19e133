package dev.kiln.testing.fuzz;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.ProjectLoader;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One kind of asset from both ends. A changed source must give a {@link BakeException}, or entries that can be read. A
 * changed payload must give a {@link PackException}, or a view that can be used, described and extracted.
 */
public abstract class BakerSubject implements Subject {
    private static final String PAYLOAD = "payload of ";

    /** A small payload may rightly hold hours of silence. */
    private static final int ENOUGH_BYTES = 30_000;

    private final Baker baker;
    private final Exporters exporters = new Exporters();
    private final Map<String, Kind<?>> kinds = new HashMap<>();
    private Map<String, SourceFile> files;
    private Project project;
    private Pack baked;

    protected BakerSubject(Baker baker) {
        this.baker = baker;
    }

    /** Fills a project that bakes. */
    protected abstract void put(Bakery bakery) throws IOException;

    /** The assets to bake when a source has changed. With none, that source is left alone. */
    protected List<String> assetsOf(String source) {
        return List.of(source);
    }

    /** Whether to change an entry's payload. */
    protected abstract boolean changes(Entry entry);

    protected byte[] mendSource(String name, byte[] bytes) {
        return bytes;
    }

    protected byte[] mendPayload(byte[] bytes) {
        return bytes;
    }

    /** Whether a source or a view is so large, and rightly, that it would only take time. */
    protected boolean isLarge(Object sourceOrView) {
        return false;
    }

    /** Does what a game does with a view, and an exporter does not. */
    protected void use(Object view, Pack pack) {}

    @Override
    public final Map<String, byte[]> samples(Path folder) throws IOException {
        Bakery bakery = new Bakery(folder).toml("");
        put(bakery);
        Map<String, byte[]> samples = new HashMap<>();
        for (SourceFile file : sourcesOf(bakery).values()) {
            if (!assetsOf(file.name()).isEmpty()) {
                samples.put(file.name(), file.bytes());
            }
        }
        for (Entry entry : bakery.pack().entries()) {
            if (changes(entry)) {
                samples.put(PAYLOAD + entry.name(), entry.stream().readAllBytes());
            }
        }
        return samples;
    }

    @Override
    public final void start(Path folder) throws IOException {
        Natives.prepare();
        Bakery bakery = new Bakery(folder);
        files = sourcesOf(bakery);
        baked = Pack.open(bakery.packFile());
        ProjectLoader loader = new ProjectLoader(
                folder.resolve("kiln.toml"), Bakers.of(getClass().getClassLoader()), new Diagnostics());
        loader.readFile();
        project = loader.project();
        for (Exporter<?> exporter : ServiceLoader.load(Exporter.class)) {
            kinds.put(exporter.kind().name(), exporter.kind());
        }
    }

    @Override
    public final byte[] mend(String name, byte[] bytes) {
        return name.startsWith(PAYLOAD) ? mendPayload(bytes) : mendSource(name, bytes);
    }

    @Override
    public final boolean accepts(String name, byte[] bytes) throws IOException {
        return name.startsWith(PAYLOAD)
                ? acceptsPayload(baked.entry(name.substring(PAYLOAD.length())), bytes)
                : acceptsSource(new MemoryFile(name, bytes));
    }

    private boolean acceptsSource(SourceFile file) throws IOException {
        Map<String, SourceFile> changed = new TreeMap<>(files);
        changed.put(file.name(), file);
        Pack pack;
        try {
            baker.claim(file);
            if (isLarge(file)) {
                return true;
            }
            pack = MemoryBake.bake(baker, assetsOf(file.name()), changed, project);
        } catch (BakeException refusal) {
            return false;
        }
        for (Entry entry : pack.entries()) {
            read(entry, pack);
        }
        return true;
    }

    private boolean acceptsPayload(Entry good, byte[] bytes) throws IOException {
        try {
            Entry entry = Entry.of(good.name(), kinds.get(good.kind()), ByteBuffer.wrap(bytes));
            if (!isLarge(read(entry, baked))) {
                exporters.extract(entry, baked, name -> new Sink());
            }
            return true;
        } catch (Enough e) {
            return true;
        } catch (PackException refusal) {
            return false;
        }
    }

    private Object read(Entry entry, Pack pack) {
        Object view = entry.as(kinds.get(entry.kind()));
        use(view, pack);
        Json.text(exporters.describe(entry, pack));
        return view;
    }

    private static Map<String, SourceFile> sourcesOf(Bakery bakery) throws IOException {
        Map<String, SourceFile> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(bakery.source(""))) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                String name = bakery.source("").relativize(path).toString().replace('\\', '/');
                files.put(name, new MemoryFile(name, Files.readAllBytes(path)));
            }
        }
        return files;
    }

    private static final class Enough extends IOException {}

    private static final class Sink extends OutputStream {
        private long size;

        @Override
        public void write(int value) throws Enough {
            write(null, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws Enough {
            size += length;
            if (size > ENOUGH_BYTES) {
                throw new Enough();
            }
        }
    }
}
