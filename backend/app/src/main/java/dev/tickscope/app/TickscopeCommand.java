package dev.tickscope.app;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.recording.simulator.Simulator;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: which subcommands there are, and how mistakes are reported. */
@Command(
        name = "tickscope",
        description = "A visual debugger and replay service for gameplay programmers. Without a command, it serves.")
final class TickscopeCommand {
    private static final List<String> HELP = List.of("-h", "--help");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private TickscopeCommand() {}

    /** Gives the exit code. */
    static int execute(Simulator simulator, PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new TickscopeCommand())
                .addSubcommand(new ServeCommand(simulator))
                .addSubcommand(new RunCommand(simulator))
                .addSubcommand(new SweepCommand(simulator))
                .addSubcommand(new HuntCommand())
                .addSubcommand(new VerifyCommand(simulator))
                .addSubcommand(new DiffCommand())
                .addSubcommand(new ConvertCommand(simulator))
                .addSubcommand(new BackupCommand())
                .addSubcommand(new RestoreCommand())
                .addSubcommand(new ExamplesCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, all) -> reportUsage(mistake))
                .setExecutionExceptionHandler(TickscopeCommand::reportInput)
                .execute(withDefaultCommand(args));
    }

    private static String[] withDefaultCommand(String[] args) {
        boolean onlyOptions = args.length == 0 || (args[0].startsWith("-") && !HELP.contains(args[0]));
        return onlyOptions ? Stream.concat(Stream.of("serve"), Stream.of(args)).toArray(String[]::new) : args;
    }

    private static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println("tickscope: " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private static int reportInput(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof InvalidInputException
                || failure instanceof DamagedChunkException
                || failure instanceof Heap.FullException) {
            command.getErr().println("tickscope: " + failure.getMessage());
            return ExitCode.USAGE;
        }
        throw failure;
    }
}
