package dev.tickscope.server.assets;

import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.Asset;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Assets")
final class AssetController {
    static final DataSize MAX_ASSET = DataSize.ofMegabytes(128);

    private final FileStore files;
    private final SessionStore sessions;

    record AssetList(List<Asset> items) {}

    AssetController(FileStore files, SessionStore sessions) {
        this.files = files;
        this.sessions = sessions;
    }

    @PutMapping("/assets/{*name}")
    @Operation(summary = "Upload a file for scenarios to name")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
                            schema = @Schema(type = "string", format = "binary")))
    @ApiResponse(responseCode = "200", description = "It replaced an upload")
    @ApiResponse(responseCode = "201", description = "The name is new")
    ResponseEntity<Asset> putAsset(@PathVariable String name, HttpServletRequest request) {
        String key = withoutSlash(name);
        HttpStatus status = files.hasUpload(key) ? HttpStatus.OK : HttpStatus.CREATED;
        return ResponseEntity.status(status)
                .body(Bodies.large(request, "the asset", MAX_ASSET, bytes -> files.upload(key, bytes)));
    }

    @DeleteMapping("/assets/{*name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete an upload; sessions that used it keep their copy")
    void deleteAsset(@PathVariable String name) {
        files.deleteUpload(withoutSlash(name));
    }

    @GetMapping(path = "/assets/{*name}", produces = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    @Operation(summary = "Get an upload")
    ResponseEntity<byte[]> getAsset(@PathVariable String name) {
        String key = withoutSlash(name);
        return inert(
                files.readUpload(key).orElseThrow(() -> new NotFoundException("there is no upload '" + key + "'")));
    }

    @GetMapping("/assets")
    @Operation(summary = "List the uploads")
    AssetList listAssets() {
        return new AssetList(files.uploads());
    }

    @GetMapping(path = "/sessions/{id}/assets/{*name}", produces = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    @Operation(summary = "Get a file that a session's records refer to, or that its scenario used")
    ResponseEntity<byte[]> getSessionAsset(@PathVariable String id, @PathVariable String name) {
        String key = withoutSlash(name);
        return inert(files.read(sessions.get(id).id(), FileKind.OUTPUT, key)
                .or(() -> files.read(id, FileKind.INPUT, key))
                // A game's mesh may be uploaded after its records.
                .or(() -> sessions.get(id).simulated() ? Optional.empty() : files.readUpload(key))
                .orElseThrow(() -> new NotFoundException("session '" + id + "' has no asset '" + key + "'")));
    }

    @GetMapping(path = "/sessions/{id}/scenario", produces = "text/plain;charset=UTF-8")
    @Operation(summary = "Get a session's scenario, as it was sent")
    ResponseEntity<byte[]> getSessionScenario(@PathVariable String id) {
        return inert(files.scenario(sessions.get(id).id()));
    }

    /** A browser must not take a user's file for a page or a script. */
    static ResponseEntity<byte[]> inert(byte[] file) {
        return ResponseEntity.ok().header("X-Content-Type-Options", "nosniff").body(file);
    }

    /** The rest of a path is captured with the slash before it. */
    static String withoutSlash(String name) {
        return StringUtils.trimLeadingCharacter(name, '/');
    }
}
