package dev.tickscope.server.store;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.StoredChunk;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;

/** Finds and reads the chunks of sessions. All lists are in the order of storing, and lack what is known to be damaged. */
@Component
public final class ChunkStore {
    private static final String SELECT =
            "select chunk_id, record_type, first_tick, last_tick, needed_until, echo, first_known, last_known"
                    + " from session_chunks" + " where session_id = ?";
    // One statement, so that it sees one state of a live session.
    private static final String SELECT_NEEDED = String.join(
            " union all ",
            Collections.nCopies(
                    LengthClass.COUNT,
                    SELECT + " and length_class = ? and first_tick between ? and ? and needed_until >= ?"));

    private final JdbcClient jdbc;
    private final Writes writes;

    private final SnapshotStore snapshots;
    private final Ownership ownership;
    private final Usage usage;
    private final Damage damage;

    ChunkStore(
            JdbcClient jdbc, Writes writes, SnapshotStore snapshots, Ownership ownership, Usage usage, Damage damage) {
        this.damage = damage;
        this.ownership = ownership;
        this.usage = usage;
        this.snapshots = snapshots;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** A session has one of these, from its first chunk on. */
    public ChunkAppender appender(String sessionId) {
        return new ChunkAppender(sessionId, jdbc, writes, snapshots, ownership, this);
    }

    /** Echoes included. */
    public List<Listed> all(String sessionId) {
        return list(sessionId, EnumSet.allOf(RecordType.class), SELECT, List.of(sessionId))
                .toList();
    }

    /** The chunks that show everything in force in these ticks. Their summaries and bytes are read on demand. */
    public List<Listed> needed(String sessionId, Set<RecordType> types, long from, long to) {
        List<Object> values = new ArrayList<>();
        for (int length = 0; length < LengthClass.COUNT; length++) {
            values.addAll(List.of(sessionId, length, LengthClass.earliestReaching(from, length), to, from));
        }
        return list(sessionId, types, SELECT_NEEDED, values).toList();
    }

    public List<Long> neededIds(String sessionId, Set<RecordType> types, long from, long to) {
        return needed(sessionId, types, from, to).stream()
                .map(chunk -> chunk.id)
                .toList();
    }

    public List<Long> idsAfter(String sessionId, Set<RecordType> types, long id) {
        return after(sessionId, id).stream()
                .filter(chunk -> types.contains(chunk.type))
                .map(chunk -> chunk.id)
                .toList();
    }

    /** The session's chunks that have a higher id. */
    public List<Listed> after(String sessionId, long id) {
        return list(sessionId, EnumSet.allOf(RecordType.class), SELECT + " and chunk_id > ?", List.of(sessionId, id))
                .toList();
    }

    /** Every chunk that is stored after this call has a higher id. */
    public long newestId() {
        return jdbc.sql("select max(id) from chunks")
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    /** Empty when the chunk is damaged. For a reader that passes it on undecoded. */
    public Optional<byte[]> soundBytes(String sessionId, long id) {
        return Optional.of(bytes(id)).filter(bytes -> damage.isSound(sessionId, id, bytes));
    }

    /** Reads the whole session, so that no later reader meets a damaged chunk of it. */
    public void findDamage(String sessionId) {
        for (Listed chunk : all(sessionId)) {
            if (damage.isSound(sessionId, chunk.id, chunk.bytes())) {
                damage.checkSummary(chunk.id, chunk.summary());
            }
        }
    }

    public byte[] bytes(long id) {
        return read("select bytes from chunks where id = ?", id);
    }

    /** Call it within a commit that also lists the chunk. Gives its id. */
    public long insert(byte[] bytes) {
        var key = new GeneratedKeyHolder();
        jdbc.sql("insert into chunks (bytes) values (?)").param(bytes).update(key, "id");
        usage.add(bytes.length);
        return Objects.requireNonNull(key.getKey()).longValue();
    }

    /** One that no session lists is about to be deleted. */
    public boolean isListed(long id) {
        return jdbc.sql("select count(*) > 0 from session_chunks where chunk_id = ?")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    private byte[] read(String select, Object... values) {
        return jdbc.sql(select)
                .params(values)
                .query((row, n) -> row.getBytes(1))
                .optional()
                .orElseThrow(() -> new NotFoundException("the session has been deleted"));
    }

    private Stream<Listed> list(String sessionId, Set<RecordType> types, String select, List<Object> values) {
        return jdbc.sql(select).params(values).query((row, n) -> new Listed(sessionId, row)).list().stream()
                .filter(chunk -> types.contains(chunk.type) && !damage.isLost(chunk.id))
                .sorted(Comparator.comparingLong(chunk -> chunk.id));
    }

    /** A chunk as one session lists it. */
    public final class Listed implements StoredChunk {
        private final String sessionId;
        private final long id;
        private final RecordType type;
        private final long firstTick;
        private final long lastTick;
        private final long neededUntil;
        private final boolean echo;
        private final long firstKnown;
        private final long lastKnown;

        private Listed(String sessionId, ResultSet row) throws SQLException {
            this.sessionId = sessionId;
            id = row.getLong("chunk_id");
            type = RecordType.valueOf(row.getString("record_type"));
            firstTick = row.getLong("first_tick");
            lastTick = row.getLong("last_tick");
            neededUntil = row.getLong("needed_until");
            echo = row.getBoolean("echo");
            firstKnown = Math.max(firstTick, row.getLong("first_known"));
            lastKnown = row.getLong("last_known");
        }

        @Override
        public long firstKnown() {
            return firstKnown;
        }

        @Override
        public long lastKnown() {
            return lastKnown;
        }

        @Override
        public boolean sameAs(StoredChunk other) {
            return (other instanceof Listed listed && listed.id == id) || StoredChunk.super.sameAs(other);
        }

        public long id() {
            return id;
        }

        /** Whether it only repeats completions and removals that other chunks have. */
        public boolean isEcho() {
            return echo;
        }

        @Override
        public RecordType type() {
            return type;
        }

        @Override
        public long firstTick() {
            return firstTick;
        }

        @Override
        public long lastTick() {
            return lastTick;
        }

        @Override
        public long reach() {
            return neededUntil;
        }

        @Override
        public ChunkSummary summary() {
            if (damage.lacksSummary(id)) {
                return ChunkSummary.OF_ANYTHING;
            }
            return ChunkSummary.fromBytes(
                    read("select summary from session_chunks where session_id = ? and chunk_id = ?", sessionId, id));
        }

        @Override
        public byte[] bytes() {
            return ChunkStore.this.bytes(id);
        }
    }
}
