package dev.tickscope.app;

import java.nio.file.Path;
import java.util.List;

/** Starts JVMs that have this one's classes. */
public final class Java {
    private Java() {}

    public static ProcessBuilder command(String... arguments) {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.command().addAll(List.of(arguments));
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return command;
    }
}
