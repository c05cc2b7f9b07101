package dev.tickscope.server.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickscope.recording.MissingTicks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A recording as the API describes it. The ticks are null until some are stored.
 *
 * @param missingTicks where damage has taken some records, as far as it has been found
 * @param peerOffsets the ticks that a viewer adds to those of each peer; records keep their own
 * @param pinned whether retention spares it
 * @param simulated whether Tickscope simulated it, here or elsewhere, so that it can be forked and probed
 * @param parent the id of the session that it is a fork of, which may have been deleted
 * @param forks the changes that lead to it, in the order in which they were made; the last is its own
 */
public record Session(
        String id,
        String name,
        String description,
        Status status,
        @Nullable String failure,
        Instant createdAt,
        Number tickRate,
        @Nullable Long firstTick,
        @Nullable Long lastTick,
        long recordCount,
        List<MissingTicks> missingTicks,
        String units,
        String up,
        String handed,
        List<String> peers,
        Map<String, Long> peerOffsets,
        List<String> tags,
        boolean pinned,
        List<String> overrides,
        Source source,
        boolean simulated,
        @Nullable String parent,
        List<ForkChanges> forks) {

    public enum Status {
        @JsonProperty("live")
        LIVE,
        @JsonProperty("complete")
        COMPLETE,
        @JsonProperty("interrupted")
        INTERRUPTED,
        @JsonProperty("failed")
        FAILED
    }

    /** How it came into this service. */
    public enum Source {
        @JsonProperty("run")
        RUN,
        @JsonProperty("import")
        IMPORT,
        @JsonProperty("ingest")
        INGEST,
        /** Only while it is being copied from a backup, after which it has its own again. */
        @JsonProperty("restore")
        RESTORE
    }

    /** @throws NotFoundException when the tick is outside this session */
    public void requireTick(long tick) {
        if (firstTick == null || lastTick == null) {
            throw new NotFoundException("session '" + id + "' has no ticks stored");
        }
        if (tick < firstTick || tick > lastTick) {
            throw new NotFoundException(
                    "there is no tick " + tick + "; session '" + id + "' has ticks " + firstTick + " to " + lastTick);
        }
    }
}
