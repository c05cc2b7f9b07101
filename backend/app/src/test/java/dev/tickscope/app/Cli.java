package dev.tickscope.app;

import dev.tickscope.simulation.CoverShooter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One use of the command line, with the real game. */
record Cli(int exit, String out, String err) {
    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = TickscopeCommand.execute(
                new CoverShooter(),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Cli(exit, out.toString(), err.toString());
    }
}
