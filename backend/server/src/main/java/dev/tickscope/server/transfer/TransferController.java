package dev.tickscope.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.server.http.DamagedReads;
import dev.tickscope.server.http.Upload;
import dev.tickscope.server.notes.NoteStore;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class TransferController {
    private static final String BYTES = "application/octet-stream";

    /** Of four bytes each, these and an extension fit the 255 bytes of a file's name. */
    private static final int MAX_NAME = 60;

    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final NoteStore notes;
    private final Imports imports;

    TransferController(SessionStore sessions, ChunkStore chunks, NoteStore notes, Imports imports) {
        this.chunks = chunks;
        this.sessions = sessions;
        this.notes = notes;
        this.imports = imports;
    }

    @GetMapping("/api/v1/sessions/{id}/export")
    @Operation(summary = "Download a session; format is tickrec, jsonl, csv, perfetto or mcap")
    @ApiResponse(
            responseCode = "200",
            description = "The file",
            content = @Content(mediaType = BYTES, schema = @Schema(type = "string", format = "binary")))
    void exportSession(
            @PathVariable String id,
            @RequestParam(defaultValue = "tickrec") String format,
            HttpServletResponse response)
            throws IOException {
        RecordingFormat kind = RecordingFormat.toWrite(format);
        // The file says at its start what it lacks, and a download cannot begin again.
        chunks.findDamage(id);
        Recording recording = sessions.recording(id);
        DamagedReads.name(MissingTicks.in(recording.header()), response);
        notes.putInHeader(id, recording.header());
        String name = fileName(recording.header().path("name").asString()) + "." + kind.extension();
        response.setContentType(kind.mediaType);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(name, UTF_8).build().toString());
        try {
            kind.write(recording, response.getOutputStream());
        } catch (InvalidInputException refused) {
            // Or a browser would save the problem as the file.
            if (!response.isCommitted()) {
                response.reset();
            }
            throw refused;
        }
    }

    /** Without what would make it a path or a hidden file, or what some file system refuses. */
    private static String fileName(String sessionName) {
        String safe = sessionName.strip().replaceAll("^\\.|[\\p{C}/\\\\:*?\"<>|]", "_");
        String cut = safe.substring(
                0, safe.offsetByCodePoints(0, Math.min(MAX_NAME, safe.codePointCount(0, safe.length()))));
        return cut.replaceFirst("(?i)^(?=(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)|$)", "_");
    }

    @PostMapping("/api/v1/imports")
    @Operation(
            summary =
                    "Store a recording file as a session; format is tickrec, jsonl or csv, and the file may be gzipped")
    @RequestBody(
            required = true,
            content = @Content(mediaType = BYTES, schema = @Schema(type = "string", format = "binary")))
    @ApiResponse(
            responseCode = "201",
            description =
                    "The session. If the file was cut off or damaged, its status is interrupted and its failure says where; else it is complete")
    ResponseEntity<Session> importSession(
            @RequestParam String format,
            @Parameter(description = "The session's name, in place of the file's own")
                    @RequestParam(required = false)
                    @Nullable
                    String name,
            @ParameterObject CsvParameters csv,
            HttpServletRequest request) {
        String id = imports.take(
                RecordingFormat.toRead(format),
                new Upload(request, "the file"),
                CsvParameters.given(name),
                csv.options());
        return ResponseEntity.created(URI.create("/api/v1/sessions/" + id)).body(sessions.get(id));
    }
}
