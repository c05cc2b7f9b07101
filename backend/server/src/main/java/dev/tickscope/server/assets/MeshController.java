package dev.tickscope.server.assets;

import dev.tickscope.recording.Axes;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Other games' levels, as the triangles that the viewer draws. */
@RestController
@RequestMapping("/api/v1/sessions/{id}")
@Tag(name = "Assets")
final class MeshController {
    /** An attached level is one of the session's files, so exports carry it. */
    private static final String ATTACHED = "attached-level/";

    private final FileStore files;
    private final SessionStore sessions;
    private final Simulator simulator;

    /** @param asset the name of its mesh; null when none is attached */
    record AttachedLevel(@Nullable String asset) {}

    MeshController(FileStore files, SessionStore sessions, Simulator simulator) {
        this.files = files;
        this.sessions = sessions;
        this.simulator = simulator;
    }

    @GetMapping(path = "/meshes/{*name}", produces = MediaType.APPLICATION_OCTET_STREAM_VALUE)
    @Operation(summary = "Get a mesh that records name, from the session's files or else the uploads, as PLY")
    ResponseEntity<byte[]> getMesh(@PathVariable String id, @PathVariable String name) {
        Session session = sessions.get(id);
        String key = AssetController.withoutSlash(name);
        byte[] file = files.read(id, FileKind.OUTPUT, key)
                .or(() -> files.readUpload(key))
                .orElseThrow(() -> new NotFoundException("neither the session nor the uploads have '" + key + "'"));
        return AssetController.inert(
                hasEnding(key, ".ply") ? file : toPly(key, file, usualAxes(key, session), session));
    }

    @PutMapping("/level")
    @Operation(summary = "Attach an OBJ or glTF file as the level; name is the file's, and the rest are its axes")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE,
                            schema = @Schema(type = "string", format = "binary")))
    AttachedLevel attachLevel(
            @PathVariable String id,
            @RequestParam String name,
            @RequestParam(required = false) @Nullable String units,
            @RequestParam(required = false) @Nullable String up,
            @RequestParam(required = false) @Nullable String handed,
            HttpServletRequest request) {
        Session session = sessions.get(id);
        if (session.simulated()) {
            throw new InvalidInputException("session '" + id + "' was simulated, so its level is its scenario's");
        }
        Axes usual = usualAxes(name, session);
        var axes = new Axes(
                Objects.requireNonNullElse(units, usual.units()),
                Objects.requireNonNullElse(up, usual.up()),
                Objects.requireNonNullElse(handed, usual.handed()));
        byte[] mesh =
                Bodies.large(request, "the mesh", AssetController.MAX_ASSET, file -> toPly(name, file, axes, session));
        // A new name tells a viewer that it is another mesh.
        String asset = ATTACHED + UUID.randomUUID() + ".ply";
        files.replaceOutputs(id, ATTACHED, Map.of(asset, mesh));
        return new AttachedLevel(asset);
    }

    @GetMapping("/level")
    @Operation(summary = "Get the name of the attached level's mesh")
    AttachedLevel getLevel(@PathVariable String id) {
        return new AttachedLevel(files.attachments(sessions.get(id).id()).stream()
                .map(file -> file.name())
                .filter(name -> name.startsWith(ATTACHED))
                .findFirst()
                .orElse(null));
    }

    @DeleteMapping("/level")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove the attached level")
    void detachLevel(@PathVariable String id) {
        files.replaceOutputs(sessions.get(id).id(), ATTACHED, Map.of());
    }

    private byte[] toPly(String name, byte[] file, Axes axes, Session session) {
        Axes target = axesOf(session);
        return simulator.meshAsPly(name, file, point -> axes.convert(point, target));
    }

    /** OBJ says nothing of its units or axes. */
    private static Axes usualAxes(String name, Session session) {
        return hasEnding(name, ".obj") ? axesOf(session) : Axes.GLTF;
    }

    private static Axes axesOf(Session session) {
        return new Axes(session.units(), session.up(), session.handed());
    }

    private static boolean hasEnding(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
