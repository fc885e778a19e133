package dev.kiln.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.pipeline.engine.inspect.Extraction;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A project in a scratch folder, baked by the real pipeline. A bake is made when first asked for after a change. */
public final class Bakery {
    private final Path folder;
    private final List<Consumer<BakeRequest>> options = new ArrayList<>();
    private boolean cached;
    private BakeResult result;

    public Bakery(Path folder) {
        this.folder = folder;
    }

    /** Writes a source; {@code name} is its path below the source folder. */
    public Bakery put(String name, String text) {
        return put(name, text.getBytes(UTF_8));
    }

    public Bakery put(String name, byte[] bytes) {
        return write(source(name), bytes);
    }

    public Bakery remove(String name) {
        assertThat(source(name).toFile().delete()).as("%s is removed", name).isTrue();
        result = null;
        return this;
    }

    /** Writes {@code kiln.toml}. */
    public Bakery toml(String text) {
        return write(folder.resolve("kiln.toml"), text.getBytes(UTF_8));
    }

    /** Adds overrides, as {@code --set} does. */
    public Bakery set(String... assignments) {
        return with(request -> List.of(assignments).forEach(request::set));
    }

    public Bakery with(Consumer<BakeRequest> option) {
        options.add(option);
        result = null;
        return this;
    }

    /** Uses a cache, which is otherwise off. */
    public Bakery cached() {
        cached = true;
        result = null;
        return this;
    }

    public Path folder() {
        return folder;
    }

    public Path source(String name) {
        return folder.resolve("assets-src").resolve(name);
    }

    public Path packFile() {
        return folder.resolve("build-output/game.kpak");
    }

    public BakeRequest request() {
        return requestIn(folder);
    }

    /** The same options for a bake that runs in another folder. */
    public BakeRequest requestIn(Path other) {
        BakeRequest request = new BakeRequest(other);
        options.forEach(option -> option.accept(request));
        return cached ? request : request.noCache();
    }

    /** Bakes again, whether or not anything has changed. A baker that breaks down fails the test. */
    public BakeResult bake() {
        result = Pipeline.bake(request());
        assertThat(messages(Diagnostic::isError)).doesNotContain("baker broke down");
        return result;
    }

    public BakeResult result() {
        return result != null ? result : bake();
    }

    /** The pack of a bake that must succeed. It is read into memory, so that the file can be replaced. */
    public Pack pack() {
        assertThat(result().succeeded())
                .as("the bake succeeds, and it said:%n%s", messages(any -> true))
                .isTrue();
        try {
            return Pack.of(
                    "game.kpak",
                    ByteBuffer.wrap(Files.readAllBytes(result.packs().get(0))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The errors of a bake that must fail, one on each line, with paths from the source folder. */
    public String errors() {
        assertThat(result().succeeded()).as("the bake succeeds").isFalse();
        return messages(Diagnostic::isError);
    }

    public String warnings() {
        result();
        return messages(diagnostic -> !diagnostic.isError());
    }

    /** What {@code inspect} knows of an asset. */
    public Map<String, Object> info(String name) {
        Pack pack = pack();
        return new Exporters().describe(pack.entry(name), pack);
    }

    /** Extracts an asset, and returns its folder. */
    public Path extract(String name) {
        Pack pack = pack();
        try {
            Path root = Files.createTempDirectory(folder, "extracted");
            new Extraction(pack, root).extract(pack.entry(name));
            return root.resolve(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The root of the generated Java; {@code java.package} must be set. */
    public Path generated() {
        pack();
        return result.javaFolder().orElseThrow();
    }

    private String messages(Predicate<Diagnostic> wanted) {
        return result.diagnostics().stream().filter(wanted).map(this::format).collect(Collectors.joining("\n"));
    }

    /** With the same slashes in its path on every system. */
    private String format(Diagnostic diagnostic) {
        Path base = diagnostic.file().startsWith(source("")) ? source("") : folder;
        String place = diagnostic.place(base);
        return place.replace(File.separatorChar, '/') + diagnostic.format(base).substring(place.length());
    }

    private Bakery write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        result = null;
        return this;
    }
}
