package dev.tickscope.simulation.level;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.json.JsonMapper;

/** A glTF 2 document, as JSON or in the GLB container, and the buffers that are embedded in it. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final JsonMapper JSON = RecordJson.withMaxTokens(4_000_000);
    /** An embedded buffer is read as UTF-16, joined, and copied to a string. */
    private static final int ROOM_FOR_A_BYTE = 4;

    private static final String BASE64 = ";base64,";
    private static final List<String> COMPRESSIONS = List.of(
            "KHR_draco_mesh_compression",
            "EXT_meshopt_compression",
            "KHR_meshopt_compression",
            "KHR_mesh_quantization");

    final GltfValue root;
    private final Map<String, ByteBuffer> decodedBuffers = new HashMap<>();
    private @Nullable ByteBuffer binaryChunk;

    GltfFile(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        boolean isGlb = bytes.length >= Integer.BYTES && file.getInt(0) == GLB_MAGIC;
        root = parse(isGlb ? unpack(file) : file);
        if (!root.get("asset").get("version").text().startsWith("2.")) {
            throw new InvalidInputException("not a glTF 2 file; it has no asset.version of 2.x");
        }
        for (GltfValue extension : root.get("extensionsRequired").elements()) {
            if (COMPRESSIONS.contains(extension.text())) {
                throw new InvalidInputException(
                        "its meshes are compressed with " + extension.text() + "; export it without compression");
            }
        }
    }

    /** Keeps the binary chunk, and gives the JSON one. */
    private ByteBuffer unpack(ByteBuffer file) {
        ByteBuffer json = chunk(file, GLB_HEADER_BYTES);
        if (file.getInt(Integer.BYTES) != 2) {
            throw new InvalidInputException("not a glTF 2 file; it is GLB version " + file.getInt(Integer.BYTES));
        }
        int second = GLB_HEADER_BYTES + CHUNK_HEADER_BYTES + json.limit();
        if (second <= file.limit() - CHUNK_HEADER_BYTES && file.getInt(second + Integer.BYTES) == BINARY_CHUNK) {
            binaryChunk = chunk(file, second);
        }
        return json;
    }

    private static ByteBuffer chunk(ByteBuffer file, int at) {
        int start = at + CHUNK_HEADER_BYTES;
        if (start > file.limit() || Integer.toUnsignedLong(file.getInt(at)) > file.limit() - start) {
            throw new InvalidInputException("it is cut off after " + file.limit() + " bytes, inside a chunk");
        }
        return file.slice(start, file.getInt(at));
    }

    private static GltfValue parse(ByteBuffer json) {
        try {
            return new GltfValue(
                    "",
                    Heap.taking(
                            (long) ROOM_FOR_A_BYTE * json.limit(),
                            () -> JSON.readTree(json.array(), json.arrayOffset(), json.limit())));
        } catch (JacksonException wrong) {
            TokenStreamLocation place = wrong.getLocation();
            String line = place == null || place.getLineNr() < 1 ? "" : "line " + place.getLineNr() + ": ";
            throw new InvalidInputException(line + "not glTF's JSON: " + RecordJson.reason(wrong), wrong);
        }
    }

    /** The element of a top-level list that a value refers to. */
    GltfValue find(String list, GltfValue reference) {
        return root.get(list).at(reference);
    }

    /** The bytes of a buffer view. */
    ByteBuffer bytesOf(GltfValue view) {
        ByteBuffer buffer = buffer(view.get("buffer"));
        int offset = view.get("byteOffset").countOr(0);
        int length = view.get("byteLength").count();
        if ((long) offset + length > buffer.limit()) {
            throw view.wrong("it reaches past the end of its buffer of " + buffer.limit() + " bytes");
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(GltfValue reference) {
        GltfValue buffer = find("buffers", reference);
        if (buffer.has("uri")) {
            return decodedBuffers.computeIfAbsent(buffer.path(), unused -> decode(buffer.get("uri")));
        }
        if (binaryChunk == null || reference.count() != 0) {
            throw buffer.wrong("it has no data");
        }
        return binaryChunk;
    }

    private static ByteBuffer decode(GltfValue uri) {
        String text = uri.text();
        int marker = text.indexOf(BASE64);
        if (!text.startsWith("data:") || marker < 0) {
            throw uri.wrong(Excerpt.of(text) + " is outside the file; export as .glb, or with buffers embedded");
        }
        try {
            return ByteBuffer.wrap(Base64.getDecoder().decode(text.substring(marker + BASE64.length())));
        } catch (IllegalArgumentException wrong) {
            throw uri.wrong("its data is not base64: " + wrong.getMessage());
        }
    }
}
