package dev.kiln.maven;

import dev.kiln.ship.fork.Fork;
import dev.kiln.ship.fork.ForkException;
import dev.kiln.ship.fork.Message;
import dev.kiln.ship.fork.Message.Type;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The parameters that all goals share. Each overrides the same setting in <code>kiln.toml</code>. */
abstract class KilnMojo extends AbstractMojo {
    /** Skips the goal. */
    @Parameter(property = "kiln.skip", defaultValue = "false")
    private boolean skip;

    /** The settings file. The default is <code>kiln.toml</code> beside the pom, if there is one. */
    @Parameter(property = "kiln.config")
    private @Nullable File config;

    /** The folders to bake. The defaults are <code>shaders-src</code> and <code>assets-src</code>. */
    @Parameter(property = "kiln.sources")
    private List<File> sources = new ArrayList<>();

    /** The main pack. The default is <code>target/classes/game.kpak</code>, which puts it in the jar. */
    @Parameter(property = "kiln.output")
    private @Nullable File output;

    /** The package of the generated classes. The default is the project's group. */
    @Parameter(property = "kiln.javaPackage")
    private @Nullable String javaPackage;

    /** Overrides for every asset: each element is named by a setting, and holds TOML or a bare word. */
    @Parameter
    private Map<String, @Nullable String> settings = new TreeMap<>();

    /** One more override, as <code>KEY=VALUE</code>, for the command line. */
    @Parameter(property = "kiln.set")
    private @Nullable String set;

    /** Applies the table <code>[profile.NAME]</code> of the settings file. */
    @Parameter(property = "kiln.profile")
    private @Nullable String profile;

    /** The cache's folder. The default is <code>.kiln/cache</code>, which <code>mvn clean</code> leaves alone. */
    @Parameter(property = "kiln.cache")
    private @Nullable File cache;

    /** Neither reads nor writes a cache. */
    @Parameter(property = "kiln.noCache", defaultValue = "false")
    private boolean noCache;

    /** The number of threads. The default is one for each core. */
    @Parameter(property = "kiln.jobs")
    private int jobs;

    /** On errors, still writes what did bake. The build fails all the same. */
    @Parameter(property = "kiln.keepGoing", defaultValue = "false")
    private boolean keepGoing;

    /** Fails on warnings. */
    @Parameter(property = "kiln.strict", defaultValue = "false")
    private boolean strict;

    /** Options for the JVM that bakes, such as <code>-Xmx2g</code>. */
    @Parameter(property = "kiln.jvmOptions")
    private List<String> jvmOptions = new ArrayList<>();

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private @Nullable MavenProject project;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
    private List<Artifact> pluginArtifacts = new ArrayList<>();

    /** Does the goal's work. {@code request} is complete but for its last message, which says what to do. */
    abstract void run(MavenProject project, Fork fork, List<Message> request)
            throws ForkException, MojoExecutionException, MojoFailureException;

    /** Does what must be done even when the goal is skipped. */
    void skipped(MavenProject project) {}

    /** Whether a project with no sources is skipped. Otherwise it is an error to have none. */
    boolean mayHaveNoAssets(MavenProject project) {
        return project.getPackaging().equals("pom");
    }

    final MavenProject project() {
        return Objects.requireNonNull(project);
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        MavenProject current = project();
        if (skip) {
            getLog().info("Kiln is skipped.");
            skipped(current);
        } else if (mayHaveNoAssets(current) && sources.isEmpty() && config == null && !hasOwnFiles(current)) {
            getLog().info("This project has nothing to bake.");
        } else {
            List<File> classpath =
                    pluginArtifacts.stream().map(Artifact::getFile).toList();
            try {
                run(current, new Fork(classpath, jvmOptions, workFolder(current), this::log), request(current));
            } catch (ForkException e) {
                throw new MojoFailureException(e.getMessage());
            }
        }
    }

    private void log(Message message) {
        switch (message.type()) {
            case WARNING -> getLog().warn(message.text());
            case ERROR -> getLog().error(message.text());
            default -> getLog().info(message.text());
        }
    }

    static Path workFolder(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "kiln");
    }

    static Path defaultJavaFolder(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "generated-sources", "kiln");
    }

    private static boolean hasOwnFiles(MavenProject project) {
        return List.of("kiln.toml", "shaders-src", "assets-src").stream()
                .anyMatch(name -> new File(project.getBasedir(), name).exists());
    }

    private List<Message> request(MavenProject project) {
        List<Message> request = new ArrayList<>();
        add(request, Type.FOLDER, project.getBasedir());
        add(request, Type.DEFAULT, "output=" + Path.of(project.getBuild().getOutputDirectory(), "game.kpak"));
        add(request, Type.DEFAULT, "java.output=" + defaultJavaFolder(project));
        add(request, Type.DEFAULT_PACKAGE, project.getGroupId());
        add(request, Type.MAVEN_DIAGNOSTICS, "");
        sources.forEach(source -> add(request, Type.SOURCE, source));
        add(request, Type.CONFIG, config);
        add(request, Type.OUTPUT, output);
        add(request, Type.OVERRIDE, javaPackage == null ? null : "java.package=" + javaPackage);
        settings.forEach(
                (key, value) -> add(request, Type.OVERRIDE, key + "=" + Objects.requireNonNullElse(value, "")));
        add(request, Type.OVERRIDE, set);
        add(request, Type.PROFILE, profile);
        add(request, Type.CACHE, cache);
        add(request, Type.JOBS, jobs > 0 ? jobs : null);
        add(request, Type.NO_CACHE, noCache ? "" : null);
        add(request, Type.KEEP_GOING, keepGoing ? "" : null);
        add(request, Type.STRICT, strict ? "" : null);
        return request;
    }

    private static void add(List<Message> request, Type type, @Nullable Object value) {
        if (value != null) {
            request.add(new Message(type, value.toString()));
        }
    }
}
