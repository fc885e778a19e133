package dev.kiln.pipeline.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.diagnostic.Diagnostic.Severity;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.result.StepResult.Finding;
import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Place;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.result.StepResult.Requirement;
import dev.kiln.pipeline.engine.scan.Locator;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.internal.baker.ImportContext;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The context of one running step. It records the step's look-ups and outputs. */
final class StepContext implements ImportContext {
    private static final int MAX_NAME_BYTES = 4096;

    private final BakeStep step;
    private final Lookups lookups;
    private final StepServices services;
    private final Runnable progressed;

    private final List<Output> outputs = new ArrayList<>();
    private final List<Contribution> contributions = new ArrayList<>();
    private final List<Generated> generated = new ArrayList<>();
    private final List<Requirement> requirements = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> absorbed = new TreeSet<>();
    private final Set<ScannedFile> read = new HashSet<>();
    private final Set<Query> queries = new TreeSet<>(Comparator.comparing(Query::isPattern)
            .thenComparing(query -> query.locator().anchor())
            .thenComparing(query -> query.locator().path()));
    private int targets;

    /** @param progressed hears of each parallel task that finishes */
    StepContext(BakeStep step, Lookups lookups, StepServices services, Runnable progressed) {
        this.step = step;
        this.lookups = lookups;
        this.services = services;
        this.progressed = progressed;
    }

    @Override
    public Optional<SourceFile> find(String name) {
        return findOne(Locator.of(name.replace('\\', '/')));
    }

    @Override
    public Optional<SourceFile> findEvenIfExcluded(String name) {
        return find(name).or(() -> findOne(Locator.inSourceFolder(name)));
    }

    @Override
    public List<SourceFile> findAll(String pattern) {
        return lookUp(new Query(true, Locator.of(pattern)));
    }

    @Override
    public Optional<SourceFile> findBeside(SourceFile from, String path) {
        return findOne(((ScannedFile) from).locator().beside(path));
    }

    @Override
    public Optional<SourceFile> findIn(Folder folder, String path) {
        return findOne(new Locator("", folder.path().isEmpty() ? "" : folder.path() + "/").beside(path));
    }

    @Override
    public void emit(String name, Kind<?> kind, ByteBuffer payload) {
        addOutput(name, kind, viewOf(kind), keep(payload));
    }

    @Override
    public void emitSupport(String name, Kind<?> kind, ByteBuffer payload) {
        addOutput(name, kind, "", keep(payload));
    }

    @Override
    public void emitSupport(String name, Kind<?> kind, Object recipe, Supplier<ByteBuffer> payload) {
        addOutput(
                name,
                kind,
                "",
                services.recipes().payload(step, name, recipe, services.cache(), () -> keep(payload.get())));
    }

    @Override
    public void emitSource(Kind<?> kind) {
        ScannedFile source = step.source();
        source.checkFitsOnePayload();
        addOutput(source.name(), kind, viewOf(kind), new Blob(source.file(), 0, source.content()));
    }

    @Override
    public synchronized void declare(Set<Target> declared) {
        declared.forEach(target -> targets |= 1 << target.ordinal());
    }

    @Override
    public void contribute(String group, ByteBuffer part) {
        byte[] head = new byte[Math.min(part.remaining(), Contribution.HEAD_SIZE)];
        part.duplicate().get(head);
        add(contributions, new Contribution(group, head, keep(part)));
    }

    @Override
    public void require(Location where, String name, Kind<?>... kinds) {
        addRequirement(where, name, Arrays.stream(kinds).map(Kind::name).toList(), List.of());
    }

    @Override
    public void requireDefault(Location where, String name, Setting<?> setting) {
        addRequirement(where, name, List.of(), List.of(setting.key()));
    }

    @Override
    public void absorb(SourceFile file) {
        add(absorbed, file.name());
    }

    @Override
    public void generate(String qualifiedName, String javaSource) {
        add(generated, new Generated(qualifiedName, keep(UTF_8.encode(javaSource))));
    }

    @Override
    public void warn(Location where, String problem, String remedy) {
        add(findings, new Finding(Severity.WARNING, place(where), problem, remedy));
    }

    @Override
    public void error(Location where, String problem, String remedy) {
        add(findings, new Finding(Severity.ERROR, place(where), problem, remedy));
    }

    @Override
    public <T> List<T> parallel(int count, IntFunction<T> task) {
        return services.workers().map(count, index -> {
            T result = task.apply(index);
            progressed.run();
            return result;
        });
    }

    synchronized StepResult result() {
        return new StepResult(
                List.copyOf(outputs),
                List.copyOf(contributions),
                List.copyOf(generated),
                List.copyOf(requirements),
                List.copyOf(findings),
                targets,
                List.copyOf(absorbed),
                List.copyOf(queries));
    }

    /** The files that the step's look-ups found. */
    synchronized List<ScannedFile> found() {
        return List.copyOf(read);
    }

    private Optional<SourceFile> findOne(Locator locator) {
        return lookUp(new Query(false, locator)).stream().findFirst();
    }

    private List<SourceFile> lookUp(Query query) {
        add(queries, query);
        List<ScannedFile> found = lookups.answer(query);
        for (ScannedFile source : found) {
            if (add(read, source) && services.tracksInputs()) {
                source.content();
            }
            source.checkIsNoLfsPointer();
        }
        return List.copyOf(found);
    }

    private void addRequirement(Location where, String name, List<String> kinds, List<String> defaults) {
        add(
                requirements,
                new Requirement(place(where), Normalizer.normalize(name, Normalizer.Form.NFC), kinds, defaults));
    }

    private void addOutput(String name, Kind<?> kind, String view, Blob payload) {
        if (name.isEmpty() || name.indexOf(0) >= 0 || name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            throw new BakeException(
                    "'" + name + "' cannot name an asset", "use 1 to " + MAX_NAME_BYTES + " bytes of text");
        }
        // A round trip through UTF-8 makes an unpaired surrogate sort as it will be stored.
        String stored = Normalizer.normalize(new String(name.getBytes(UTF_8), UTF_8), Normalizer.Form.NFC);
        add(outputs, new Output(stored.equals(name) ? name : stored, kind.name(), kind.version(), view, payload));
    }

    private Blob keep(ByteBuffer bytes) {
        if (bytes.remaining() > PackLayout.MAX_PAYLOAD_SIZE) {
            throw new BakeException("one asset must bake to under 1792 MiB", "make it smaller, or split it");
        }
        return services.spool().keep(bytes);
    }

    private synchronized <T> boolean add(Collection<T> collection, T element) {
        return collection.add(element);
    }

    /** Generated code cannot name a local class, so its entries get no constant. */
    private static String viewOf(Kind<?> kind) {
        return Objects.requireNonNullElse(kind.type().getCanonicalName(), "");
    }

    private static Place place(Location location) {
        return new Place(((ScannedFile) location.file()).locator(), location.line(), location.column());
    }
}
