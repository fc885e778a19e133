package dev.kiln.cli;

import dev.kiln.pipeline.BakeRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that {@code bake} and {@code watch} share. */
final class BakeOptions {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Parameters(paramLabel = "SOURCE_DIR", description = "Folders to bake. Default: shaders-src and assets-src.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PACK",
            description = "Default: build-output/game.kpak.")
    @Nullable
    Path output;

    @Option(names = "--config", paramLabel = "FILE", description = "The settings. Default: kiln.toml, if there is one.")
    @Nullable
    Path config;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a setting. VALUE is TOML or a bare word.")
    List<String> overrides = new ArrayList<>();

    @Option(names = "--profile", paramLabel = "NAME", description = "Applies the settings under [profile.NAME].")
    String profile = "";

    @Option(names = "--cache", paramLabel = "DIR", description = "Default: .kiln/cache.")
    @Nullable
    Path cache;

    @Option(names = "--no-cache", description = "Neither reads nor writes a cache.")
    boolean noCache;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Threads. Default: one for each core.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--keep-going", description = "On errors, still writes what did bake.")
    boolean keepGoing;

    @Option(names = "--strict", description = "Fails on warnings.")
    boolean strict;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    ParameterException mistake(String message) {
        return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }

    /** Checks what picocli cannot, and makes the request. */
    BakeRequest request(Path folder) {
        for (String override : overrides) {
            if (override.indexOf('=') <= 0) {
                throw mistake("--set needs KEY=VALUE, not '" + override + "'");
            }
        }
        if (cache != null && noCache) {
            throw mistake("--cache and --no-cache exclude each other");
        } else if (jobs < 1) {
            throw mistake("-j needs at least 1, not " + jobs);
        }
        BakeRequest request = new BakeRequest(folder)
                .profile(profile)
                .jobs(jobs)
                .keepGoing(keepGoing)
                .strict(strict);
        sources.forEach(request::source);
        overrides.forEach(request::set);
        if (output != null) {
            request.output(output);
        }
        if (config != null) {
            request.config(config);
        }
        if (cache != null) {
            request.cache(cache);
        }
        return noCache ? request.noCache() : request;
    }
}
