package dev.tickscope.recording.tickrec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.Headers;
import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkHeader;
import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks a {@code .tickrec} file from start to end, and keeps only where its chunks and files are. */
public final class TickrecReader {
    public static final int MAX_FILE_BYTES = 256 << 20;
    private static final int MAX_PIECES = 2_000_000;

    private final FileChannel file;
    private final long length;
    private final Map<String, Attachment> files = new LinkedHashMap<>();
    private final List<FiledChunk> chunks = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();
    private final List<MissingTicks> missing = new ArrayList<>();
    private @Nullable ObjectNode header;
    private long position;
    private long wholeBefore = Long.MIN_VALUE;
    private @Nullable String cutOff;

    /**
     * The channel must stay open for as long as the recording is used.
     *
     * @throws InvalidInputException when it is not such a file, or its header is lost
     */
    public TickrecReader(FileChannel file) throws IOException {
        this.file = file;
        this.length = file.size();
        readMagic();
        boolean more = true;
        while (more) {
            more = readFrame();
        }
        if (header == null) {
            throw new InvalidInputException(
                    damage.isEmpty() ? "the file is cut off within its header" : "the file's header is damaged");
        }
        if (cutOff != null || !damage.isEmpty()) {
            Origin.limitTicks(header, wholeBefore);
        }
        MissingTicks.addTo(header, missing);
    }

    /** Every chunk and file that is whole. */
    public Recording recording() {
        return new Recording(Objects.requireNonNull(header), List.copyOf(files.values()), chunks);
    }

    /** Where a file that lacks its end stops. */
    public Optional<String> cutOff() {
        return Optional.ofNullable(cutOff);
    }

    /** What each damaged frame held. */
    public List<String> damage() {
        return damage;
    }

    private void readMagic() {
        int size = Frame.MAGIC.length();
        byte[] start = new Payload(file, 0, (int) Math.min(length, size + 1L)).read();
        if (start.length <= size || !new String(start, 0, size, ISO_8859_1).equals(Frame.MAGIC)) {
            throw new InvalidInputException(
                    length == 0 ? "the file is empty" : "this is not a .tickrec file: it does not begin like one");
        }
        if (start[size] != Frame.VERSION) {
            throw new InvalidInputException("the file is of .tickrec version " + Byte.toUnsignedInt(start[size])
                    + ", and this build reads version " + Frame.VERSION);
        }
        position = start.length;
    }

    /** Returns whether another should follow. */
    private boolean readFrame() {
        if (length - position < Frame.BYTES) {
            return endEarly();
        }
        Frame frame = Frame.read(new Payload(file, position, Frame.BYTES).read());
        if (frame == null) {
            damage.add("everything from byte " + position + " on, " + afterLastChunk());
            return false;
        }
        var payload = new Payload(file, position + Frame.BYTES, frame.size());
        if (length - payload.position() < frame.size()) {
            return endEarly();
        }
        take(frame, payload);
        position = payload.position() + frame.size();
        if (frame.kind() == Frame.END && position < length) {
            damage.add((length - position) + " bytes follow its end");
        }
        return frame.kind() != Frame.END;
    }

    private boolean endEarly() {
        cutOff = "the file is cut off at byte " + length + ", " + afterLastChunk();
        return false;
    }

    private String afterLastChunk() {
        OptionalLong last = chunks.stream().mapToLong(FiledChunk::lastTick).max();
        if (last.isEmpty()) {
            return "before its first whole chunk";
        }
        boolean partly = wholeBefore > Long.MIN_VALUE && wholeBefore <= last.getAsLong();
        return "after the chunks up to tick " + last.getAsLong()
                + (partly ? "; from tick " + wholeBefore + " on, some records may be missing" : "");
    }

    private void take(Frame frame, Payload payload) {
        if (chunks.size() + files.size() + damage.size() >= MAX_PIECES) {
            throw new InvalidInputException("the file has more than the limit of " + MAX_PIECES + " chunks and files");
        }
        byte[] bytes = payload.read();
        if (!frame.holds(bytes)) {
            lose(frame, "");
            return;
        }
        try {
            switch (frame.kind()) {
                case Frame.HEADER -> header = Headers.check(RecordJson.BOUNDED.readTree(bytes));
                case Frame.FILE -> addFile(RecordJson.BOUNDED.readTree(Frame.firstPart(bytes)), payload);
                case Frame.CHUNK -> addChunk(ChunkHeader.read(Frame.secondPart(bytes)), payload);
                case Frame.MARK -> wholeBefore = damage.isEmpty() ? frame.firstTick() : wholeBefore;
                default -> {
                    // The end, or a kind that a later version added.
                }
            }
        } catch (JacksonException e) {
            lose(frame, "");
        } catch (DamagedChunkException e) {
            // The frame is as it was written, so the chunk may only be of another version.
            lose(frame, " (" + e.getMessage() + ")");
        }
    }

    private void lose(Frame frame, String reason) {
        if (frame.kind() == Frame.CHUNK) {
            damage.add("the chunk of ticks " + frame.firstTick() + " to " + frame.lastTick() + reason);
            missing.add(new MissingTicks(frame.firstTick(), frame.lastTick()));
        } else {
            damage.add("the file or header at byte " + position);
        }
    }

    private void addChunk(ChunkHeader chunk, Payload payload) {
        long firstKnown = Math.max(chunk.firstTick(), wholeBefore);
        chunks.add(new FiledChunk(chunk.type(), chunk.firstTick(), chunk.lastTick(), firstKnown, payload));
    }

    private void addFile(JsonNode label, Payload payload) {
        Attachment.Role role = Attachment.Role.parse(label.path("role").stringValue());
        String name = label.path("name").stringValue();
        files.put(role + name, new Attachment(role, name, () -> unpack(name, Frame.secondPart(payload.read()))));
    }

    private static byte[] unpack(String name, byte[] packed) {
        try {
            long size = Zstd.getFrameContentSize(packed);
            if (size < 0 || size > MAX_FILE_BYTES) {
                throw new InvalidInputException(
                        "its file '" + name + "' is damaged, or past the limit of " + (MAX_FILE_BYTES >> 20) + " MiB");
            }
            Heap.require(size);
            return Zstd.decompress(packed, (int) size);
        } catch (ZstdException | IndexOutOfBoundsException e) {
            throw new InvalidInputException("its file '" + name + "' is damaged", e);
        }
    }
}
