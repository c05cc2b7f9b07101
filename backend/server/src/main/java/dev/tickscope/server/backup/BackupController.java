package dev.tickscope.server.backup;

import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.http.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Backups")
final class BackupController {
    private static final String ZIP = "application/zip";
    private static final DateTimeFormatter FILE_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Stores stores;
    private final TransactionTemplate snapshot;
    private final Semaphore backups = new Semaphore(2);
    private final Semaphore restores = new Semaphore(1);

    BackupController(Stores stores, PlatformTransactionManager transactions) {
        this.stores = stores;
        snapshot = new TransactionTemplate(transactions);
        // At a lower level, H2 would take each table as it is when first read.
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_SERIALIZABLE);
        snapshot.setReadOnly(true);
    }

    @GetMapping("/backup")
    @Operation(summary = "Download all sessions and uploads, as they are at this moment")
    @ApiResponse(
            responseCode = "200",
            description = "The backup",
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    void backUp(HttpServletResponse response) throws IOException {
        enter(backups, "two backups are being made");
        try {
            snapshot.executeWithoutResult(status -> write(response));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (RuntimeException e) {
            if (response.isCommitted()) {
                // This breaks the connection, where a problem would be added to the file and end it as if it were
                // whole.
                throw new IOException("the backup failed: " + e.getMessage());
            }
            response.reset();
            throw e;
        } finally {
            backups.release();
        }
    }

    private void write(HttpServletResponse response) {
        String name = "tickscope-" + FILE_TIME.format(Instant.now()) + ".zip";
        response.setContentType(ZIP);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(name).build().toString());
        try {
            new BackupWriter(stores, response.getOutputStream()).write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @PostMapping("/restore")
    @Operation(summary = "Add the sessions and uploads of a backup that the store lacks; a damaged one adds nothing")
    @RequestBody(
            required = true,
            content = @Content(mediaType = ZIP, schema = @Schema(type = "string", format = "binary")))
    Restored restore(HttpServletRequest request) throws IOException {
        enter(restores, "another backup is being restored");
        try {
            return restore(new Upload(request, "the backup"));
        } finally {
            restores.release();
        }
    }

    private Restored restore(InputStream body) throws IOException {
        Path copy = Files.createTempFile("tickscope-restore", ".zip");
        try {
            receive(body, copy);
            try (var backup = new BackupFile(copy)) {
                return new Restore(backup, stores).run();
            }
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static void receive(InputStream body, Path copy) {
        try (OutputStream out = Files.newOutputStream(copy)) {
            body.transferTo(out);
        } catch (IOException e) {
            throw Bodies.noRoom("the backup", e);
        }
    }

    private static void enter(Semaphore places, String busy) {
        if (!places.tryAcquire()) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS, busy + ", which is the limit; try again later");
        }
    }
}
