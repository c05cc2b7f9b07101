package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Begins one peer's records on the current tick, and gives out their ids. */
final class PeerLog {
    private final RecordWriter out;
    private final World world;
    private int idTick = -1;
    private int idsOnTick;
    boolean hasGore;

    PeerLog(RecordWriter out, World world) {
        this.out = out;
        this.world = world;
    }

    World world() {
        return world;
    }

    int tick() {
        return world.tick();
    }

    RecordWriter begin(RecordType type, @Nullable String entity) {
        return out.begin(type, tick(), world.peer(), entity);
    }

    RecordWriter complete(RecordType type, int firstTick, String entity, String id) {
        return out.complete(type, firstTick, tick(), world.peer(), entity, id);
    }

    /** Writes a whole record, and keeps it for explanations if there is somewhere to. */
    void write(RecordType type, String entity, @Nullable RecentRecords recent, RecentRecords.Keys keys) {
        keys.write(begin(type, entity));
        out.end();
        if (recent != null) {
            recent.keep(type, tick(), world.peer(), keys);
        }
    }

    RecordWriter event(String name, String entity) {
        return begin(RecordType.EVENT, entity).put("name", name);
    }

    /** Counted within the tick, so that one more record shifts no later tick's ids. */
    String nextId(char kind) {
        idsOnTick = idTick == tick() ? idsOnTick + 1 : 0;
        idTick = tick();
        return kind + (tick() + "." + idsOnTick);
    }

    static RecordWriter vector(RecordWriter out, String key, Vec3 vector) {
        return out.vector(key, single(vector.x()), single(vector.y()), single(vector.z()));
    }

    static void points(RecordWriter out, String key, List<Vec3> points) {
        out.list(key);
        points.forEach(point -> out.element(single(point.x()), single(point.y()), single(point.z())));
        out.close();
    }

    static void words(RecordWriter out, String key, List<String> words) {
        out.list(key);
        words.forEach(out::element);
        out.close();
    }

    /** Adding zero turns minus zero, which only puzzles a reader, into zero. */
    static float single(double value) {
        return (float) value + 0f;
    }
}
