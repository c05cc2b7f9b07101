package dev.tickscope.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Save all sessions and uploads of a running service in one file.")
final class BackupCommand implements Callable<Integer> {
    private static final int BUFFER_BYTES = 1 << 16;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The ZIP file to write. An older one stays until this one is whole.")
    Path file = Path.of("");

    @Mixin
    RunningService service = new RunningService();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var output = new OutputFile(file);
                InputStream backup = service.send("GET", "/backup", HttpRequest.BodyPublishers.noBody())) {
            output.write(out -> copy(backup, out));
        }
        spec.commandLine().getOut().println("Wrote " + file + " (" + Files.size(file) + " bytes)");
        return ExitCode.OK;
    }

    /** Unlike {@code transferTo}, it tells a broken connection from a file that cannot be written. */
    private void copy(InputStream backup, OutputStream out) throws IOException {
        for (byte[] part = next(backup); part.length > 0; part = next(backup)) {
            out.write(part);
        }
    }

    private byte[] next(InputStream backup) {
        try {
            return backup.readNBytes(BUFFER_BYTES);
        } catch (IOException e) {
            throw service.broken(e);
        }
    }
}
