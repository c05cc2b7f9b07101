package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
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
import tools.jackson.databind.JsonNode;

@Command(name = "restore", description = "Add what a backup has, and a running service lacks, to that service.")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "A file that 'tickscope backup' wrote.")
    Path file = Path.of("");

    @Mixin
    RunningService service = new RunningService();

    @Override
    public Integer call() throws InterruptedException {
        try (InputStream answer = service.send("POST", "/restore", body())) {
            report(
                    RecordJson.MAPPER.readTree(answer.readAllBytes()),
                    spec.commandLine().getOut());
        } catch (IOException e) {
            throw service.broken(e);
        }
        return ExitCode.OK;
    }

    private HttpRequest.BodyPublisher body() {
        if (Files.isDirectory(file)) {
            throw new InvalidInputException("cannot read " + file + ": it is a folder");
        }
        try {
            return HttpRequest.BodyPublishers.ofFile(file);
        } catch (FileNotFoundException e) {
            throw new InvalidInputException("cannot read " + file + ": there is no such file", e);
        }
    }

    private static void report(JsonNode done, PrintWriter out) {
        out.println("Sessions added: " + done.path("sessions").size());
        out.println(
                "Sessions that were there already: " + done.path("alreadyThere").size());
        out.println("Uploads added: " + done.path("uploads").size());
        done.path("renamed")
                .forEachEntry((old, id) ->
                        out.println("Another session has the id " + old + ", so the backup's is now " + id.asString()));
    }
}
