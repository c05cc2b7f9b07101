package dev.tickscope.simulation.net;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.net.link.Link;
import dev.tickscope.simulation.net.link.ReliableSender;
import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.world.Gunfire;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A client's tick: hear the server, move its own pawns, and send those moves. */
public final class Client {
    static final Setting PUSH_REPEAT =
            SECONDS.setting("pushObject.repeat", 0.2, "How often a client says that it is still pushing.");

    private final World world;
    private final int sendRate;
    private final Link<byte[]> up;
    private final Link<Update> down;
    private final ReliableSender reliable = new ReliableSender();
    private final List<Prediction> predictions = new ArrayList<>();
    private final List<Proxy> proxies = new ArrayList<>();
    private @Nullable Snapshot newest;
    private int bytesSent;
    private int bytesReceived;

    Client(World world, int sendRate, Link<byte[]> up, Link<Update> down, Function<Pawn, NetObserver> observers) {
        this.world = world;
        this.sendRate = sendRate;
        this.up = up;
        this.down = down;
        for (int index = 0; index < world.pawns().size(); index++) {
            Pawn pawn = world.pawns().get(index);
            if (pawn.isControlledHere()) {
                predictions.add(new Prediction(pawn, observers.apply(pawn)));
            } else {
                proxies.add(new Proxy(pawn, index));
            }
        }
    }

    public World world() {
        return world;
    }

    public List<Prediction> predictions() {
        return predictions;
    }

    /** On this tick, as is {@link #bytesReceived}. */
    public int bytesSent() {
        return bytesSent;
    }

    public int bytesReceived() {
        return bytesReceived;
    }

    void tick() {
        bytesSent = 0;
        bytesReceived = 0;
        for (Link.Packet<Update> packet = down.receive(world.tick());
                packet != null;
                packet = down.receive(world.tick())) {
            bytesReceived += packet.content.bytes();
            hear(packet.content);
        }
        proxies.forEach(Proxy::smooth);
        for (int index = 0; index < predictions.size(); index++) {
            move(index);
        }
        if (isSendTick()) {
            send();
        }
        predictions.forEach(prediction -> prediction.observer().clientTicked());
    }

    private void hear(Update update) {
        PacketReader in = new PacketReader(update.replies());
        reliable.acknowledge(in.getInt());
        Snapshot snapshot = update.snapshot();
        // The world goes first, so that a replay runs in the newest one known.
        if (newest == null || snapshot.tick() > newest.tick()) {
            snapshot.applyTo(world, newest);
            newest = snapshot;
            for (Proxy proxy : proxies) {
                proxy.take(snapshot);
            }
        }
        for (Prediction prediction : predictions) {
            Reply reply = Reply.read(in);
            if (!prediction.pawn().vitals().destroyed()) {
                prediction.take(reply);
            }
        }
    }

    private void move(int index) {
        Pawn pawn = predictions.get(index).pawn();
        if (pawn.vitals().destroyed()) {
            return;
        }
        for (Effect effect : predictions.get(index).move()) {
            if (effect instanceof Effect.Push push) {
                int repeat = Math.max(1, world.tuning().steps(PUSH_REPEAT));
                if ((pawn.state().moveSteps - 1) % repeat == 0) {
                    // If the backlog is full, it already says the same many times over.
                    reliable.offer(new PushMessage(index, push.prop()).encode());
                }
            } else if (effect instanceof Effect.Fire) {
                Gunfire.fire(pawn);
            } else if (effect instanceof Effect.Teleported || effect instanceof Effect.Targeted) {
                pawn.observer().applied(effect);
            }
        }
    }

    private boolean isSendTick() {
        int tickRate = world.tuning().tickRate();
        long tick = world.tick();
        return (tick + 1) * sendRate / tickRate > tick * sendRate / tickRate;
    }

    private void send() {
        PacketWriter out = new PacketWriter();
        reliable.write(out);
        predictions.forEach(prediction -> prediction.outbox().write(out));
        bytesSent = out.size();
        boolean willArrive = up.send(world.tick(), out.toBytes());
        predictions.forEach(prediction -> prediction.outbox().reportSent(willArrive));
    }
}
