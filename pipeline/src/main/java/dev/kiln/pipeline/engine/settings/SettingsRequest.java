package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a bake's settings come from: the file, and the defaults and overrides of the command or plugin.
 *
 * @param required whether the user named the file, which must then exist
 * @param usualProfile applies if the file has it and {@code profile} is empty
 */
public record SettingsRequest(
        Path file,
        boolean required,
        SortedMap<String, String> defaults,
        String profile,
        String usualProfile,
        List<String> overrides,
        List<Path> sources,
        @Nullable Path output,
        Restriction restriction) {

    /** Reads the settings, and adds their errors to {@code diagnostics}. */
    public Project load(List<Baker> bakers, Diagnostics diagnostics) {
        ProjectLoader loader = new ProjectLoader(file, bakers, diagnostics);
        defaults.forEach(loader::addDefault);
        if (required || Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            loader.readFile();
        }
        if (!profile.isEmpty()) {
            loader.chooseProfile(profile);
        } else if (!usualProfile.isEmpty() && loader.hasProfile(usualProfile)) {
            loader.chooseProfile(usualProfile);
        }
        overrides.forEach(loader::override);
        if (!sources.isEmpty()) {
            loader.overrideSources(sources);
        }
        if (output != null) {
            loader.overrideOutput(output);
        }
        loader.restrict(restriction);
        return loader.project();
    }

    /** Returns a string that tells apart requests with different outputs, between which a user may alternate. */
    public String target() {
        return join(List.of(sources, List.of(file, String.valueOf(output), profile, restriction.platform())));
    }

    /** Returns a string that differs between any two requests that may give different settings. */
    public String identity() {
        return target()
                + join(List.of(
                        overrides,
                        defaults.entrySet(),
                        restriction.usable().entrySet(),
                        List.of(required, usualProfile)));
    }

    private static String join(List<Iterable<?>> lists) {
        StringBuilder text = new StringBuilder();
        for (Iterable<?> list : lists) {
            for (Object element : list) {
                text.append(element).append('\0');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
