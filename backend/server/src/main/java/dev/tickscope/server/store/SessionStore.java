package dev.tickscope.server.store;

import static dev.tickscope.server.store.SessionRows.json;
import static dev.tickscope.server.store.SessionRows.micros;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The list of sessions, and each one's life from creation to deletion. */
@Component
public final class SessionStore {
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})_(.+)");
    private static final Pattern WORD = Pattern.compile("\\S+");
    /** Looks in the JSON list of tags, with commas in place of its brackets. */
    private static final String TAG_POSITION = "position(? in ',' || substring(tags, 2, length(tags) - 2) || ',')";

    private final JdbcClient jdbc;
    private final Writes writes;
    private final FileStore files;
    private final ChunkStore chunks;
    private final Dropped dropped;
    private final Ownership ownership;
    private final Damage damage;
    private final Map<String, Ending> unstoredEndings = new ConcurrentHashMap<>();

    SessionStore(
            JdbcClient jdbc,
            Writes writes,
            FileStore files,
            ChunkStore chunks,
            Dropped dropped,
            Ownership ownership,
            Damage damage) {
        this.damage = damage;
        this.dropped = dropped;
        this.ownership = ownership;
        this.jdbc = jdbc;
        this.writes = writes;
        this.files = files;
        this.chunks = chunks;
    }

    /** Adds a live session together with its files, or nothing. */
    public void create(NewSession session) {
        var labels = new Labels(
                session.header().path("name").asString("untitled"),
                session.header().path("description").asString(""),
                session.tags());
        List<String> overrides =
                Origin.in(session.header()).map(Origin::overrides).orElse(List.of());
        writes.commit(session.id(), () -> {
            jdbc.sql("insert into sessions (name, description, tags, search_text, id, created_at, header, overrides,"
                            + " source, owner, status) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'LIVE')")
                    .params(columns(labels))
                    .params(session.id(), micros(session.createdAt()))
                    .params(
                            json(session.header()),
                            json(overrides),
                            session.source().name(),
                            ownership.instance())
                    .update();
            for (Attachment file : session.files()) {
                files.attach(
                        session.id(),
                        FileKind.of(file.role()),
                        Map.of(file.name(), file.content().get()));
            }
        });
    }

    public boolean exists(String id) {
        return jdbc.sql("select id from sessions where id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .isPresent();
    }

    /** @throws NotFoundException when there is none */
    public Session get(String id) {
        return find(id).orElseThrow(() -> NotFoundException.session(id));
    }

    public Optional<Session> find(String id) {
        return jdbc.sql("select * from sessions where id = ?")
                .param(id)
                .query(rowReader())
                .optional();
    }

    public List<Session> createdAt(Instant moment) {
        return jdbc.sql("select * from sessions where created_at = ?")
                .param(micros(moment))
                .query(rowReader())
                .list();
    }

    /** Asks for the damage beforehand: readers that each held one connection and awaited another would empty the pool. */
    private RowMapper<Session> rowReader() {
        Map<String, List<MissingTicks>> missing = damage.missingTicks();
        return (row, n) -> SessionRows.read(row, unstoredEndings, missing);
    }

    /** The session as a recording, with today's labels in its header. A live one ends at what is stored now. */
    public Recording recording(String id) {
        Session session = get(id);
        ObjectNode header = header(id);
        header.put("name", session.name());
        if (header.has("description") || !session.description().isEmpty()) {
            header.put("description", session.description());
        }
        if (!session.tags().isEmpty()) {
            session.tags().forEach(header.putArray("tags")::add);
        }
        MissingTicks.addTo(header, session.missingTicks());
        long last = Objects.requireNonNullElse(session.lastTick(), -1L);
        Origin.limitTicks(header, Math.min(last, Integer.MAX_VALUE) + 1);
        List<ChunkStore.Listed> all = chunks.all(id);
        List<Attachment> attachments = files.attachments(id);
        // Deleted meanwhile, it would seem to have no records or files.
        if (!exists(id)) {
            throw NotFoundException.session(id);
        }
        return new Recording(
                header,
                attachments,
                all.stream().filter(chunk -> !chunk.isEcho()).toList(),
                all.stream().filter(chunk -> chunk.reach() >= last).toList());
    }

    /** As it was given, without later changes to its labels. */
    public ObjectNode header(String id) {
        return (ObjectNode) RecordJson.MAPPER.readTree(jdbc.sql("select header from sessions where id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .orElseThrow(() -> NotFoundException.session(id)));
    }

    public void editHeader(String id, Consumer<ObjectNode> edit) {
        writes.commit(id, () -> {
            ObjectNode header = header(id);
            edit.accept(header);
            replaceHeader(id, header);
        });
    }

    /** For a session whose peers are only known from its records. */
    public void replaceHeader(String id, ObjectNode header) {
        writes.commit(
                id,
                () -> jdbc.sql("update sessions set header = ? where id = ?")
                        .params(json(header), id)
                        .update());
    }

    /** Newest first. */
    public SessionPage list(SessionFilter filter, @Nullable String cursor, int limit) {
        var sql = new StringBuilder("select * from sessions where true");
        List<Object> values = new ArrayList<>();
        for (MatchResult word :
                WORD.matcher(filter.words().toLowerCase(Locale.ROOT)).results().toList()) {
            sql.append(" and position(? in search_text) > 0");
            values.add(word.group());
        }
        filter.withTags().forEach(tag -> sql.append(" and " + TAG_POSITION + " > 0"));
        filter.withoutTags().forEach(tag -> sql.append(" and " + TAG_POSITION + " = 0"));
        Stream.concat(filter.withTags().stream(), filter.withoutTags().stream())
                .forEach(tag -> values.add("," + json(tag) + ","));
        if (cursor != null) {
            Matcher parts = CURSOR.matcher(cursor);
            if (!parts.matches()) {
                throw new InvalidInputException("cursor '" + cursor + "' is not the 'next' of a page of sessions");
            }
            sql.append(" and (created_at, id) < (?, ?)");
            values.addAll(List.of(Long.parseLong(parts.group(1)), parts.group(2)));
        }
        List<Session> found = jdbc.sql(sql + " order by created_at desc, id desc fetch first ? rows only")
                .params(values)
                .param(limit + 1)
                .query(rowReader())
                .list();
        if (found.size() <= limit) {
            return new SessionPage(found, null);
        }
        Session last = found.get(limit - 1);
        return new SessionPage(found.subList(0, limit), micros(last.createdAt()) + "_" + last.id());
    }

    public void relabel(String id, UnaryOperator<Labels> change) {
        writes.commit(id, () -> {
            Session old = get(id);
            jdbc.sql("update sessions set name = ?, description = ?, tags = ?, search_text = ? where id = ?")
                    .params(columns(change.apply(new Labels(old.name(), old.description(), old.tags()))))
                    .param(id)
                    .update();
        });
    }

    public void pin(String id, boolean pinned) {
        writes.commit(
                id,
                () -> jdbc.sql("update sessions set pinned = ? where id = ?")
                        .params(pinned, id)
                        .update());
    }

    /** For a session of this instance's, as a step that may fail. {@link Endings} has the one that may not. */
    public void end(String id, Session.Status status, @Nullable String failure) {
        writes.commit(id, () -> {
            ownership.require(id);
            jdbc.sql("update sessions set status = ?, failure = ?, ended_at = ? where id = ?")
                    .param(status.name())
                    .param(failure)
                    .params(micros(Instant.now()), id)
                    .update();
        });
    }

    Map<String, Ending> unstoredEndings() {
        return unstoredEndings;
    }

    /** Deletes the session if it exists, with the chunks and files that nothing else uses. */
    public void delete(String id) {
        deleteIf(id, () -> true);
    }

    /** Tests the condition in the same transaction, and says whether it held. */
    public boolean deleteIf(String id, BooleanSupplier condition) {
        var met = new AtomicBoolean();
        writes.commitFromReserve(() -> {
            if (condition.getAsBoolean()) {
                unlist(id);
                met.set(true);
            }
        });
        dropped.deleteAll();
        return met.get();
    }

    /** Call it within a commit. The chunks' bytes go later. */
    void unlist(String id) {
        files.detachAll(id);
        dropped.detachAll(id);
        jdbc.sql("delete from sessions where id = ?").param(id).update();
        writes.noteChange(id);
    }

    private static List<String> columns(Labels labels) {
        return List.of(labels.name(), labels.description(), json(labels.tags()), labels.searchText());
    }
}
