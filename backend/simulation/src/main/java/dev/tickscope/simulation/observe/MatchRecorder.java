package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CheckRecords;
import dev.tickscope.simulation.gore.GoreObserver;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.net.Client;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import dev.tickscope.simulation.world.Stage;
import dev.tickscope.simulation.world.World;
import dev.tickscope.simulation.world.WorldObserver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns all that happens in a match into records. */
public final class MatchRecorder implements MatchObserver {
    private final RecordWriter out;
    private final EarlierRecords earlier;
    private final StageShapes stageShapes;
    private final Map<String, PeerLog> logs = new HashMap<>();
    private final Map<String, NetObserver> movesByPawn = new HashMap<>();
    private final Map<String, RecentRecords> recentByPawn = new HashMap<>();
    private final List<Runnable> stateWriters = new ArrayList<>();

    public MatchRecorder(RecordWriter out) {
        this(out, new EarlierRecords(RecordSource.NONE, 0));
    }

    public MatchRecorder(RecordWriter out, EarlierRecords earlier) {
        this.out = out;
        this.earlier = earlier;
        this.stageShapes = new StageShapes(out);
    }

    @Override
    public WorldObserver watch(World world) {
        PeerLog log = new PeerLog(out, world);
        logs.put(world.peer(), log);
        if (world.isServer()) {
            stateWriters.add(() -> stageShapes.showFirst(world.stage()));
            writeStatesOf(log, null);
        }
        return new WorldObserver() {
            @Override
            public PawnObserver watch(Pawn pawn) {
                if (world.isServer()) {
                    RigRecords.write(log, pawn);
                }
                return new PawnRecorder(log, pawn, isEndOfLink(pawn) ? recent(pawn) : null);
            }

            @Override
            public CheckObserver watchProp(String name) {
                return (check, result) -> {
                    CheckRecords.write(log.begin(RecordType.CHECK, name), check, result);
                    out.end();
                };
            }
        };
    }

    @Override
    public NetObserver watchMoves(Pawn pawn) {
        return movesByPawn.computeIfAbsent(
                pawn.name(),
                name -> new MoveRecorder(
                        log(pawn.spec().controller()),
                        log(World.SERVER),
                        name,
                        recent(pawn),
                        pawn.world().pawns().indexOf(pawn)));
    }

    @Override
    public GoreObserver watchGore(World world) {
        PeerLog log = log(world.peer());
        log.hasGore = true;
        return new GoreRecorder(log);
    }

    @Override
    public void connected(Client client) {
        writeStatesOf(log(client.world().peer()), client);
    }

    private void writeStatesOf(PeerLog log, @Nullable Client client) {
        stateWriters.add(new PawnStates(log, client)::write);
        stateWriters.add(new ObjectStates(log)::write);
    }

    @Override
    public void ticked() {
        stateWriters.forEach(Runnable::run);
    }

    @Override
    public void restaged(Stage before, int tick) {
        stageShapes.change(before, log(World.SERVER).world().stage(), tick);
    }

    /** Whether a client predicts the pawn, and this is that client's copy or the server's. */
    private static boolean isEndOfLink(Pawn pawn) {
        return pawn.world().isServer() != pawn.isControlledHere();
    }

    private RecentRecords recent(Pawn pawn) {
        return recentByPawn.computeIfAbsent(pawn.name(), name -> new RecentRecords(name, earlier));
    }

    private PeerLog log(String peer) {
        return Objects.requireNonNull(logs.get(peer));
    }
}
