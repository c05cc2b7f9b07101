package dev.tickscope.recording.explain;

import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A record, with what it takes to point at it.
 *
 * @param index its place among the records of its type, tick, peer and entity
 */
record Fact(ObjectNode record, int index) {
    /** @param records of one type, peer and entity, in tick order */
    static List<Fact> numbered(List<ObjectNode> records) {
        List<Fact> facts = new ArrayList<>(records.size());
        int index = 0;
        for (int i = 0; i < records.size(); i++) {
            index = i > 0 && Records.tick(records.get(i - 1)) == Records.tick(records.get(i)) ? index + 1 : 0;
            facts.add(new Fact(records.get(i), index));
        }
        return facts;
    }

    /** Orders records. The numbers of moves cannot, as a game's may wrap around. */
    record Place(long tick, int index) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return tick == other.tick ? Integer.compare(index, other.index) : Long.compare(tick, other.tick);
        }
    }

    Place place() {
        return new Place(tick(), index);
    }

    JsonNode key(String key) {
        return record.path(key);
    }

    JsonNode field(String key) {
        return record.path("fields").path(key);
    }

    long tick() {
        return Records.tick(record);
    }

    @Nullable
    String id() {
        return Records.id(record);
    }

    String name() {
        return Values.text(key("name"));
    }

    /** The move that it is, or belongs to. */
    @Nullable
    Long seq() {
        JsonNode seq = record.has("seq") ? key("seq") : field("seq");
        return seq.canConvertToLong() ? seq.longValue() : null;
    }

    Explanation.EvidenceLink shows(String text) {
        return new Explanation.EvidenceLink(
                text,
                new Explanation.RecordReference(
                        Records.type(record).jsonName(),
                        tick(),
                        Records.peer(record),
                        Records.entity(record),
                        id(),
                        name().isEmpty() ? null : name(),
                        seq(),
                        index));
    }
}
