package dev.kiln.testing.fuzz;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.settings.Glob;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.ResolvedSettings;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs a baker on sources of one folder, without the disk. Unlike a real bake it lets every exception through, and it
 * can run thousands of times a second.
 */
final class MemoryBake implements ImportContext {
    private final Map<String, SourceFile> files;
    private final Map<String, PackEntry> entries = new TreeMap<>();
    private final Map<String, List<Part>> groups = new TreeMap<>();
    private SourceFile source;
    private Settings settings;

    private MemoryBake(Map<String, SourceFile> files) {
        this.files = files;
    }

    /** @throws BakeException for the first error */
    static Pack bake(Baker baker, List<String> assets, Map<String, SourceFile> files, Project project)
            throws IOException {
        MemoryBake bake = new MemoryBake(files);
        for (String asset : assets) {
            bake.source = files.get(asset);
            bake.settings = new AllSettings(project.settingsOf(asset));
            baker.bake(bake.source, bake.settings, bake);
        }
        bake.groups.forEach((group, parts) -> baker.link(group, parts, bake));
        PackWriter writer = new PackWriter(List.copyOf(bake.entries.values()), 0, "");
        ByteBuffer pack = ByteBuffer.allocate((int) writer.size());
        writer.writeTo(pack::put);
        return Pack.of("memory", pack.flip());
    }

    @Override
    public Optional<SourceFile> find(String name) {
        return Optional.ofNullable(files.get(name));
    }

    @Override
    public Optional<SourceFile> findEvenIfExcluded(String name) {
        return find(name);
    }

    @Override
    public List<SourceFile> findAll(String pattern) {
        Glob glob = new Glob(pattern);
        return files.values().stream().filter(file -> glob.matches(file.name())).toList();
    }

    @Override
    public Optional<SourceFile> findBeside(SourceFile from, String path) {
        return find(from.name().substring(0, from.name().lastIndexOf('/') + 1) + path);
    }

    @Override
    public Optional<SourceFile> findIn(Folder folder, String path) {
        return Optional.empty();
    }

    @Override
    public void emit(String name, Kind<?> kind, ByteBuffer payload) {
        Content content = new Content.Meter().add(payload.duplicate()).finish();
        Blob blob = new Blob(new Kept(copy(name, payload)), 0, content);
        entries.put(name, new PackEntry(name, kind.name(), kind.version(), blob));
    }

    @Override
    public void emitSupport(String name, Kind<?> kind, Object recipe, Supplier<ByteBuffer> payload) {
        emit(name, kind, payload.get());
    }

    @Override
    public void emitSupport(String name, Kind<?> kind, ByteBuffer payload) {
        emit(name, kind, payload);
    }

    @Override
    public void emitSource(Kind<?> kind) {
        emit(source.name(), kind, ByteBuffer.wrap(source.bytes()));
    }

    @Override
    public void contribute(String group, ByteBuffer part) {
        groups.computeIfAbsent(group, first -> new ArrayList<>()).add(new Member(source, settings, copy(group, part)));
    }

    @Override
    public void error(Location where, String problem, String remedy) {
        throw new BakeException(where, problem, remedy);
    }

    @Override
    public <T> List<T> parallel(int count, IntFunction<T> task) {
        return IntStream.range(0, count).mapToObj(task).toList();
    }

    @Override
    public void declare(Set<Target> targets) {}

    @Override
    public void require(Location where, String name, Kind<?>... kinds) {}

    @Override
    public void requireDefault(Location where, String name, Setting<?> setting) {}

    @Override
    public void absorb(SourceFile file) {}

    @Override
    public void generate(String qualifiedName, String javaSource) {}

    @Override
    public void warn(Location where, String problem, String remedy) {}

    private static MemoryFile copy(String name, ByteBuffer bytes) {
        byte[] copy = new byte[bytes.remaining()];
        bytes.duplicate().get(copy);
        return new MemoryFile(name, copy);
    }

    private record AllSettings(ResolvedSettings all) implements Settings {
        @Override
        public <T> T get(Setting<T> setting) {
            return all.get(setting);
        }

        @Override
        public boolean isSet(Setting<?> setting) {
            return all.isSet(setting);
        }
    }

    private record Kept(MemoryFile file) implements BlobStorage {
        @Override
        public Path path() {
            return Path.of("memory");
        }

        @Override
        public int read(long position, ByteBuffer into) {
            return Math.max(0, file.read(position, into));
        }
    }

    private record Member(SourceFile source, Settings settings, MemoryFile part) implements Part {
        @Override
        public int size() {
            return (int) part.size();
        }

        @Override
        public ByteBuffer head(int count) {
            return ByteBuffer.wrap(part.head(count)).order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}
