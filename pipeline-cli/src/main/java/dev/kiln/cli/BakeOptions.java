package dev.kiln.cli;

import dev.kiln.pipeline.BakeRequest;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/** The arguments that {@code bake} and {@code watch} share. */
final class BakeOptions {
    private final CommandSpec command;
    private final PositionalParamSpec sources;

    /** Adds the arguments to {@code command}. */
    BakeOptions(CommandSpec command) {
        this.command = command;
        sources = PositionalParamSpec.builder()
                .type(Path[].class)
                .index("*")
                .arity("0..1")
                .initialValue(new Path[0])
                .paramLabel("SOURCE_DIR")
                .description("Folders to bake. Default: shaders-src and assets-src.")
                .build();
        command.addPositional(sources);
        option("-o --output", Path.class, "PACK", "Default: build-output/game.kpak.");
        option("--config", Path.class, "FILE", "The settings. Default: kiln.toml, if there is one.");
        option("--set", String[].class, "KEY=VALUE", "Overrides a setting. VALUE is TOML or a bare word.");
        option("--profile", String.class, "NAME", "Applies the settings under [profile.NAME].");
        option("--cache", Path.class, "DIR", "Default: .kiln/cache.");
        flag("--no-cache", "Neither reads nor writes a cache.");
        option("-j --jobs", int.class, "N", "Threads. Default: one for each core.");
        flag("--keep-going", "On errors, still writes what did bake.");
        flag("--strict", "Fails on warnings.");
        flag("--json", "Prints the result as JSON.");
    }

    void flag(String name, String description) {
        option(name, boolean.class, "", description);
    }

    void option(String names, Class<?> type, String label, String description) {
        command.addOption(OptionSpec.builder(names.split(" "))
                .type(type)
                .paramLabel(label)
                .description(description)
                .build());
    }

    boolean has(String flag) {
        return this.<Boolean>value(flag).orElse(false);
    }

    /** An option's value, if it was given. */
    <T> Optional<T> value(String option) {
        return Optional.ofNullable(command.findOption(option).getValue());
    }

    ParameterException mistake(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    /** Checks what picocli cannot, and makes the request. */
    BakeRequest request(Path folder) {
        int jobs = this.<Integer>value("--jobs").orElse(Runtime.getRuntime().availableProcessors());
        Optional<Path> cache = value("--cache");
        if (cache.isPresent() && has("--no-cache")) {
            throw mistake("--cache and --no-cache exclude each other");
        } else if (jobs < 1) {
            throw mistake("-j needs at least 1, not " + jobs);
        }
        BakeRequest request = new BakeRequest(folder)
                .profile(this.<String>value("--profile").orElse(""))
                .jobs(jobs)
                .keepGoing(has("--keep-going"))
                .strict(has("--strict"));
        for (Path source : sources.<Path[]>getValue()) {
            request.source(source);
        }
        for (String override : this.<String[]>value("--set").orElse(new String[0])) {
            if (override.indexOf('=') <= 0) {
                throw mistake("--set needs KEY=VALUE, not '" + override + "'");
            }
            request.set(override);
        }
        this.<Path>value("--output").ifPresent(request::output);
        this.<Path>value("--config").ifPresent(request::config);
        cache.ifPresent(request::cache);
        return has("--no-cache") ? request.noCache() : request;
    }
}
