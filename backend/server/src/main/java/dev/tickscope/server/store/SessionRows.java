package dev.tickscope.server.store;

import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.PeerOffsets;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.recording.simulator.Origin;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** How a session's values are kept in its row. */
final class SessionRows {
    private static final int DEFAULT_TICK_RATE = 60;

    private SessionRows() {}

    /** @param unstored the ends of sessions whose rows still say that they are live */
    static Session read(ResultSet row, Map<String, Ending> unstored, Map<String, List<MissingTicks>> damage)
            throws SQLException {
        var stored = new Ending(Session.Status.valueOf(row.getString("status")), row.getString("failure"));
        Ending ending =
                stored.status() == Session.Status.LIVE ? unstored.getOrDefault(row.getString("id"), stored) : stored;
        JsonNode header = RecordJson.MAPPER.readTree(row.getString("header"));
        Optional<Origin> origin = Origin.in(header);
        List<Fork> forks = origin.map(Origin::forks).orElse(List.of());
        return new Session(
                row.getString("id"),
                row.getString("name"),
                row.getString("description"),
                ending.status(),
                ending.failure(),
                instant(row.getLong("created_at")),
                header.has("tickRate") ? header.path("tickRate").numberValue() : DEFAULT_TICK_RATE,
                row.getObject("first_tick", Long.class),
                row.getObject("last_tick", Long.class),
                row.getLong("record_count"),
                MissingTicks.joined(MissingTicks.in(header), damage.getOrDefault(row.getString("id"), List.of())),
                header.path("units").asString("cm"),
                header.path("up").asString("z"),
                header.path("handed").asString("left"),
                strings(header.path("peers")),
                PeerOffsets.in(header),
                strings(RecordJson.MAPPER.readTree(row.getString("tags"))),
                row.getBoolean("pinned"),
                strings(RecordJson.MAPPER.readTree(row.getString("overrides"))),
                Session.Source.valueOf(row.getString("source")),
                origin.isPresent(),
                forks.isEmpty() ? null : forks.get(forks.size() - 1).parent(),
                forks.stream().map(ForkChanges::of).toList());
    }

    static String json(Object value) {
        return RecordJson.MAPPER.writeValueAsString(value);
    }

    static long micros(Instant time) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, time);
    }

    static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    private static List<String> strings(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }
}
