package dev.kiln.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;

/** The block {@code kiln}. Each property is optional, and wins over {@code kiln.toml}. */
public interface KilnExtension {
    /** The settings file. The default is {@code kiln.toml}, if there is one. */
    RegularFileProperty getConfig();

    /** The folders to bake. The defaults are {@code shaders-src} and {@code assets-src}. */
    ConfigurableFileCollection getSources();

    /** The package of the generated classes. The default is the project's group, or without one its name. */
    Property<String> getJavaPackage();

    /** The main pack's name, without {@code .kpak}. The default is {@code game}. */
    Property<String> getPackName();

    /** Overrides for every asset: each key is a setting, and each value is TOML or a bare word. */
    MapProperty<String, Object> getSettings();

    /** Applies the table {@code [profile.NAME]} of the settings file. */
    Property<String> getProfile();

    /** The cache's folder. The default is {@code .kiln/cache}, which {@code clean} leaves alone. */
    DirectoryProperty getCache();

    /** Neither reads nor writes a cache. */
    Property<Boolean> getNoCache();

    /** The number of threads. The default is one for each core. */
    Property<Integer> getJobs();

    /** Fails on warnings. */
    Property<Boolean> getStrict();

    /** Options for the JVM that bakes, such as {@code -Xmx2g}. */
    ListProperty<String> getJvmOptions();
}
