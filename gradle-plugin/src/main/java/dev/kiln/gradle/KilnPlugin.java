package dev.kiln.gradle;

import java.io.File;
import java.util.List;
import org.gradle.api.GradleException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.bundling.Jar;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.language.jvm.tasks.ProcessResources;

/** The plugin {@code dev.kiln}. It adds the tasks {@code bake} and {@code watch}, and what they write, to a project. */
public final class KilnPlugin implements Plugin<Project> {
    private static final String PACKS = "kiln/packs";
    private static final List<String> WITHOUT_MAIN_SOURCE_SET =
            List.of("com.android.base", "org.jetbrains.kotlin.multiplatform");

    @Override
    public void apply(Project project) {
        for (String id : WITHOUT_MAIN_SOURCE_SET) {
            project.getPluginManager().withPlugin(id, applied -> {
                throw new GradleException("Kiln bakes into a plain JVM project, and " + project + " has the plugin "
                        + id + "; apply dev.kiln to a project that this one depends on, such as core");
            });
        }
        project.getPluginManager().apply(JavaPlugin.class);
        KilnExtension options = options(project);
        FileCollection pipeline = Libraries.pipeline(project);
        Libraries.addForGeneratedCode(project);

        TaskContainer tasks = project.getTasks();
        tasks.withType(KilnTask.class).configureEach(task -> configure(task, project, pipeline));
        TaskProvider<BakeTask> bake = tasks.register("bake", BakeTask.class, options);
        tasks.register("watch", WatchTask.class, options);
        addToBuild(project, bake);
    }

    /** The block {@code kiln}, with defaults from properties such as {@code -Pkiln.profile=release}. */
    private static KilnExtension options(Project project) {
        ProviderFactory providers = project.getProviders();
        Directory root = project.getLayout()
                .getProjectDirectory()
                .dir(project.getRootDir().getPath());
        KilnExtension options = project.getExtensions().create("kiln", KilnExtension.class);
        options.getPackName().convention("game");
        options.getProfile().convention(providers.gradleProperty("kiln.profile"));
        options.getCache().convention(providers.gradleProperty("kiln.cache").map(root::dir));
        options.getJobs().convention(providers.gradleProperty("kiln.jobs").map(Integer::valueOf));
        options.getNoCache().convention(flag(providers, "kiln.noCache"));
        options.getStrict().convention(flag(providers, "kiln.strict"));
        return options;
    }

    private static Provider<Boolean> flag(ProviderFactory providers, String name) {
        return providers
                .gradleProperty(name)
                .map(value -> value.isEmpty() || Boolean.parseBoolean(value))
                .orElse(false);
    }

    private static void configure(KilnTask task, Project project, FileCollection pipeline) {
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        task.setGroup("kiln");
        task.getPipeline().from(pipeline);
        task.getHomes().set(List.of(project.getProjectDir(), project.getRootDir()));
        task.getOverride().set(project.getProviders().gradleProperty("kiln.set"));
        task.getDefaultPackage().set(project.provider(() -> {
            String group = project.getGroup().toString();
            return group.isEmpty() ? project.getName() : group;
        }));
        task.getWorkFolder().set(build.dir("kiln"));
        task.getPackFolder().set(build.dir(PACKS));
        task.getJavaFolder().set(build.dir("generated/sources/kiln/java/main"));
    }

    private static void addToBuild(Project project, TaskProvider<BakeTask> bake) {
        TaskContainer tasks = project.getTasks();
        SourceSet main =
                project.getExtensions().getByType(SourceSetContainer.class).getByName("main");
        // Kotlin, Javadoc and the sources' jar all read this set, and with it depend on the bake. The folder is added
        // last, since a script may assign srcDirs, as those that gdx-setup wrote do.
        project.afterEvaluate(evaluated -> main.getJava().srcDir(bake.flatMap(BakeTask::getJavaFolder)));
        tasks.named(main.getCompileJavaTaskName(), JavaCompile.class, compile -> compile.doFirst(new ReleaseCheck()));
        // Not as a folder of resources, which would put the packs in the sources' jar too.
        tasks.named(
                main.getProcessResourcesTaskName(),
                ProcessResources.class,
                resources -> resources.from(bake.flatMap(BakeTask::getPackFolder), packs -> packs.include("*.kpak")));

        // The game is often started by another project, as libGDX's lwjgl3 starts core.
        Provider<Directory> packs = project.getLayout().getBuildDirectory().dir(PACKS);
        Provider<List<File>> copies = project.provider(() -> List.of(
                tasks.named("jar", Jar.class).get().getArchiveFile().get().getAsFile(),
                tasks.named(main.getProcessResourcesTaskName(), ProcessResources.class)
                        .get()
                        .getDestinationDir()));
        project.getRootProject().allprojects(each -> each.getTasks()
                .withType(JavaExec.class)
                .configureEach(run -> run.doFirst(new HotReload(packs, copies))));
    }
}
