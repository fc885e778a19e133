package dev.kiln.cli;

import dev.kiln.cli.console.Terminal;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.engine.output.WriteException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top of the command line, and what all subcommands share. */
@Command(
        name = "kiln",
        description = "Bakes a game's shaders, images, fonts, sounds and levels into a pack.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        versionProvider = KilnCommand.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {"  kiln bake", "  kiln list build-output/game.kpak", "  kiln bake --help"})
final class KilnCommand {
    static final int BAD_INPUT = 1;

    final Terminal terminal;

    /** The folder that paths on the command line are relative to. */
    final Path folder;

    private KilnCommand(Terminal terminal, Path folder) {
        this.terminal = terminal;
        this.folder = folder;
    }

    private static Map<String, Class<?>> subcommands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("bake", BakeCommand.class);
        commands.put("watch", WatchCommand.class);
        commands.put("list", ListCommand.class);
        commands.put("inspect", InspectCommand.class);
        commands.put("extract", ExtractCommand.class);
        commands.put("verify", VerifyCommand.class);
        commands.put("preview", PreviewCommand.class);
        commands.put("doctor", DoctorCommand.class);
        commands.put("report", ReportCommand.class);
        commands.put("diff", DiffCommand.class);
        commands.put("init", InitCommand.class);
        commands.put("completion", CompletionCommand.class);
        return commands;
    }

    /** Returns the exit status. */
    static int execute(Terminal terminal, Path folder, String... arguments) {
        KilnCommand kiln = new KilnCommand(terminal, folder);
        CommandLine line = new CommandLine(kiln);
        Map<String, Class<?>> commands = subcommands();
        // Reading a command's annotations takes a while, so where one is named, it alone is read.
        if (arguments.length > 0 && commands.containsKey(arguments[0]) && !arguments[0].equals("completion")) {
            commands.keySet().removeIf(name -> !name.equals(arguments[0]));
        }
        for (Map.Entry<String, Class<?>> command : commands.entrySet()) {
            line.addSubcommand(command.getKey(), command.getValue());
        }
        Faults faults = kiln.new Faults();
        return line.setOut(terminal.out())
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

    /** The version of the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        static String number() {
            return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unreleased");
        }

        @Override
        public String[] getVersion() {
            return new String[] {"kiln " + number()};
        }
    }
}
