package dev.kiln.gradle;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.jspecify.annotations.Nullable;

/** What the tasks share: they turn the block {@code kiln} into a request, and run a fork on it. */
@UntrackedTask(because = "only Kiln knows which files a bake reads")
public abstract class KilnTask extends DefaultTask {
    private static final List<String> OWN_FILES = List.of("kiln.toml", "shaders-src", "assets-src");

    private final KilnExtension options;

    KilnTask(KilnExtension options) {
        this.options = options;
    }

    @Classpath
    public abstract ConfigurableFileCollection getPipeline();

    /** Declared so that a task which makes one of the folders runs first. */
    @InputFiles
    public FileCollection getSources() {
        return options.getSources();
    }

    /** The folders in which {@code kiln.toml} and the sources are looked for: the project's, then the build's. */
    @Internal
    public abstract ListProperty<File> getHomes();

    @Internal
    public abstract Property<String> getDefaultPackage();

    /** One more setting, as {@code KEY=VALUE}. */
    @Internal
    public abstract Property<String> getOverride();

    /** Where a crash leaves its log. */
    @Internal
    public abstract DirectoryProperty getWorkFolder();

    @Internal
    public abstract DirectoryProperty getPackFolder();

    @Internal
    public abstract DirectoryProperty getJavaFolder();

    @Inject
    protected abstract FileSystemOperations getFileSystem();

    /** Has a fork carry out {@code order}, and tells {@code summary} how that went. */
    final void run(Type order, Consumer<String> summary) {
        File pack = getPackFolder()
                .file(options.getPackName().get() + ".kpak")
                .get()
                .getAsFile();
        List<Message> request = request(pack);
        request.add(new Message(order, ""));
        if (!pack.exists()) {
            // Whatever is there belongs to a pack of another name.
            empty(getPackFolder());
            empty(getJavaFolder());
        }
        Fork fork = new Fork(
                List.copyOf(getPipeline().getFiles()),
                options.getJvmOptions().get(),
                getWorkFolder().get().getAsFile().toPath(),
                message -> {
                    switch (message.type()) {
                        case WARNING -> getLogger().warn(message.text());
                        case ERROR -> getLogger().error(message.text());
                        case SUCCEEDED -> summary.accept(message.text());
                        default -> getLogger().lifecycle(message.text());
                    }
                });
        try {
            fork.run(request);
        } catch (ForkException e) {
            throw new GradleException(e.getMessage());
        }
        if (fork.javaFolder().isEmpty()) {
            empty(getJavaFolder());
        }
    }

    private void empty(DirectoryProperty folder) {
        getFileSystem().delete(files -> files.delete(folder.getAsFileTree()));
    }

    private List<Message> request(File pack) {
        List<Message> request = new ArrayList<>();
        add(request, Type.FOLDER, home());
        add(request, Type.DEFAULT_PACKAGE, getDefaultPackage().get());
        add(request, Type.CONFIG, options.getConfig().getAsFile().getOrNull());
        options.getSources().forEach(source -> add(request, Type.SOURCE, source));
        add(
                request,
                Type.OVERRIDE,
                options.getJavaPackage().map(name -> "java.package=" + name).getOrNull());
        options.getSettings().get().forEach((key, value) -> request.add(Message.pair(Type.OVERRIDE, key, value)));
        add(request, Type.OVERRIDE, getOverride().getOrNull());
        // Gradle must know where the outputs are before any settings are read, so these two are not the file's to move.
        add(request, Type.OUTPUT, pack);
        add(request, Type.OVERRIDE, "java.output=" + getJavaFolder().get().getAsFile());
        add(request, Type.PROFILE, options.getProfile().getOrNull());
        add(request, Type.CACHE, options.getCache().getAsFile().getOrNull());
        add(
                request,
                Type.JOBS,
                options.getJobs().getOrElse(0) > 0 ? options.getJobs().get() : null);
        add(request, Type.NO_CACHE, options.getNoCache().get() ? "" : null);
        add(request, Type.STRICT, options.getStrict().get() ? "" : null);
        return request;
    }

    /** The folder that the bake runs in. */
    private File home() {
        List<File> homes = getHomes().get();
        for (File home : homes) {
            if (OWN_FILES.stream().anyMatch(name -> new File(home, name).exists())) {
                return home;
            }
        }
        if (options.getConfig().isPresent() || !options.getSources().isEmpty()) {
            return homes.get(0);
        }
        // A libGDX build ships its assets as they are. Baking them unasked would put each in the game twice.
        String wayOut = homes.stream()
                .filter(home -> new File(home, "assets").isDirectory())
                .map(home ->
                        "to bake the folder assets, write sources = [\"assets\"] in " + new File(home, "kiln.toml"))
                .findFirst()
                .orElse("make one of them");
        throw new GradleException("There is nothing to bake: no kiln.toml, shaders-src or assets-src is in "
                + String.join(
                        " or ", homes.stream().distinct().map(File::getPath).toList()) + "; " + wayOut);
    }

    private static void add(List<Message> request, Type type, @Nullable Object value) {
        if (value != null) {
            request.add(new Message(type, value.toString()));
        }
    }
}
