package dev.tickscope.app;

import dev.tickscope.simulation.CoverShooter;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Joins the game to the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli's writers know the console's encoding, which on Windows is not the default one.
        var console = new CommandLine(CommandSpec.create());
        System.exit(TickscopeCommand.execute(new CoverShooter(), console.getOut(), console.getErr(), args));
    }
}
