package dev.tickscope.server.examples;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.runs.Pace;
import dev.tickscope.server.runs.RunRequest;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.ExampleStore;
import dev.tickscope.server.store.ExampleStore.Owed;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Records the examples once for each store: the first before the start returns, and the rest behind it. */
@Component
final class ExampleRecorder implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(ExampleRecorder.class);

    private final Examples examples;
    private final ExampleStore progress;

    private final FileStore files;
    private final Runs runs;
    private CompletableFuture<Void> rest = CompletableFuture.completedFuture(null);

    ExampleRecorder(Examples examples, ExampleStore progress, FileStore files, Runs runs) {
        this.examples = examples;
        this.progress = progress;

        this.files = files;
        this.runs = runs;
    }

    @EventListener(ApplicationStartedEvent.class)
    void recordOwed() {
        List<Owed> owed = progress.owed(examples.names());
        if (!owed.isEmpty()) {
            record(owed.get(0));
            rest = CompletableFuture.runAsync(
                    () -> owed.subList(1, owed.size()).forEach(this::record),
                    task -> new Thread(task, "examples").start());
        }
    }

    private void record(Owed example) {
        String name = example.name();
        try {
            if (!progress.claim(name)) {
                return;
            }
            byte[] scenario = examples.files()
                    .find(name + ".yaml")
                    .orElseThrow(() -> new InvalidInputException("this version does not have it"));

            var request = new RunRequest(name, example.createdAt(), ExampleStore.TAGS, List.of(), Pace.FAST);
            Session.Status status =
                    runs.start(request, scenario, this::findAndUpload).join();
            if (status != Session.Status.INTERRUPTED || !runs.isClosed()) {
                progress.markRecorded(name);
            }
        } catch (InvalidInputException e) {
            LOG.warn("The example {} was not recorded: {}", name, e.getMessage());
            progress.markRecorded(name);
        } catch (ResponseStatusException | StoreUnavailableException e) {
            LOG.debug("The service is full or stopping, so the example {} waits for the next start", name, e);
        } catch (RuntimeException e) {
            LOG.error("The example {} was not recorded", name, e);
        }
    }

    /** With its files among the uploads, an example can be edited and sent again. */
    private Optional<byte[]> findAndUpload(String name) {
        Optional<byte[]> file = examples.files().find(name);
        if (file.isPresent() && !files.hasUpload(name)) {
            files.upload(name, file.get());
        }
        return file;
    }

    /** The runs have been stopped by now, so this is quick. */
    @Override
    public void destroy() {
        rest.join();
    }
}
