package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.engine.output.WriteException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The top of the command line, and what all subcommands share. It, {@code bake} and {@code watch} are declared through
 * picocli's model and not by annotations, since reading those takes a third of a bake that has nothing to do.
 */
final class KilnCommand {
    private static final List<String> SUBCOMMANDS =
            List.of("bake watch list inspect extract verify preview doctor report diff init completion".split(" "));

    static final int BAD_INPUT = 1;

    static {
        // At each start, picocli would otherwise open every jar in search of Groovy, and load the JDK's date and SQL
        // classes for converters that no option uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    }

    final Terminal terminal;

    /** The folder that paths on the command line are relative to. */
    final Path folder;

    private KilnCommand(Terminal terminal, Path folder) {
        this.terminal = terminal;
        this.folder = folder;
    }

    /** The class or the model of a subcommand. */
    private Object subcommand(String name) {
        return switch (name) {
            case "bake" -> new BakeCommand(this).spec;
            case "watch" -> new WatchCommand(this).spec;
            case "list" -> ListCommand.class;
            case "inspect" -> InspectCommand.class;
            case "extract" -> ExtractCommand.class;
            case "verify" -> VerifyCommand.class;
            case "preview" -> PreviewCommand.class;
            case "doctor" -> DoctorCommand.class;
            case "report" -> ReportCommand.class;
            case "diff" -> DiffCommand.class;
            case "init" -> InitCommand.class;
            case "completion" -> CompletionCommand.class;
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** The parser. Where the first argument names a subcommand, it has only that one, which is quicker to build. */
    private CommandLine parser(String... arguments) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(this)
                .name("kiln")
                .version("kiln " + version())
                .scopeType(ScopeType.INHERIT);
        spec.usageMessage()
                .description("Bakes a game's shaders, images, fonts, sounds and levels into a pack.")
                .synopsisSubcommandLabel("COMMAND")
                .sortOptions(false)
                .width(100)
                .commandListHeading("%nCommands:%n")
                .footerHeading("%nExamples:%n")
                .footer("  kiln bake", "  kiln list build-output/game.kpak", "  kiln bake --help");
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .scopeType(ScopeType.INHERIT)
                .description("Show this help message and exit.")
                .build());
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .scopeType(ScopeType.INHERIT)
                .description("Print version information and exit.")
                .build());
        CommandLine line = new CommandLine(spec);
        boolean named =
                arguments.length > 0 && SUBCOMMANDS.contains(arguments[0]) && !arguments[0].equals("completion");
        for (String name : named ? List.of(arguments[0]) : SUBCOMMANDS) {
            line.addSubcommand(name, subcommand(name));
        }
        return line;
    }

    /** The version of the jar. */
    static String version() {
        return Objects.requireNonNullElse(KilnCommand.class.getPackage().getImplementationVersion(), "unreleased");
    }

    /** Returns the exit status. */
    static int execute(Terminal terminal, Path folder, String... arguments) {
        KilnCommand kiln = new KilnCommand(terminal, folder);
        Faults faults = kiln.new Faults();
        return kiln.parser(arguments)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.coloured() ? Ansi.AUTO : Ansi.OFF))
                .setParameterExceptionHandler(faults)
                .setExecutionExceptionHandler(faults)
                .execute(arguments);
    }

    Pack open(Path pack) {
        return Pack.open(folder.resolve(pack).normalize());
    }

    /** A path as the user would write it. */
    Path shown(Path path) {
        return path.startsWith(folder) && !path.equals(folder) ? folder.relativize(path) : path;
    }

    private int badUsage(ParameterException fault, String[] arguments) {
        CommandLine line = fault.getCommandLine();
        if (arguments.length == 0) {
            line.usage(terminal.err());
        } else {
            String name = line.getCommandSpec().qualifiedName();
            terminal.error(name, String.valueOf(fault.getMessage()));
            UnmatchedArgumentException.printSuggestions(fault, terminal.err());
            terminal.err().println("'" + name + " --help' shows the usage.");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private int badInput(Exception fault, CommandLine line, ParseResult parsed) throws Exception {
        if (fault instanceof PackException pack) {
            terminal.error(pack.pack().replace(folder + folder.getFileSystem().getSeparator(), ""), pack.problem());
        } else if (fault instanceof WriteException write) {
            terminal.report(write.diagnostic(), folder);
        } else if (fault instanceof IOException io) {
            Object place = io instanceof FileSystemException system && system.getFile() != null
                    ? shown(Path.of(system.getFile()))
                    : "kiln";
            terminal.error(
                    place,
                    "cannot be written: " + FileFaults.cause(io) + "; choose a place that is writable and has room");
        } else {
            throw fault;
        }
        return BAD_INPUT;
    }

    /** A class, since lambdas of picocli's interfaces would keep picocli out of the launcher's class archive. */
    private final class Faults implements IParameterExceptionHandler, IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException fault, String[] arguments) {
            return badUsage(fault, arguments);
        }

        @Override
        public int handleExecutionException(Exception fault, CommandLine line, ParseResult parsed) throws Exception {
            return badInput(fault, line, parsed);
        }
    }
}
