package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import tools.jackson.databind.JsonNode;

/** Sessions that have ended, with all that could be read of each then. No later kill may change any of it. */
final class EndedSessions {
    private final Map<String, List<Object>> bySession = new LinkedHashMap<>();

    void add(Api api, String session) {
        bySession.put(session, read(api, session));
    }

    void forget(String session) {
        bySession.remove(session);
    }

    void assertWhole(Api api) {
        bySession.forEach(
                (session, before) -> assertThat(read(api, session)).as(session).isEqualTo(before));
    }

    /** An export has every chunk, and a tick needs the index. */
    private static List<Object> read(Api api, String session) {
        JsonNode description = api.get(session);
        var export = new CRC32();
        export.update(api.bytes(session + "/export"));
        return List.of(description, export.getValue(), api.get(session + "/ticks/" + description.get("lastTick")));
    }
}
