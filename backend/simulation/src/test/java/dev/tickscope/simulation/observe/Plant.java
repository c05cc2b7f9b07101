package dev.tickscope.simulation.observe;

import dev.tickscope.recording.explain.Cause;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** One known cause of corrections, planted in a seeded run of random play at the sandbags. */
enum Plant {
    DROPPED_PACKET(Cause.LOST),
    LATE_PACKET(Cause.LATE),
    PAWN_IN_THE_WAY(Cause.CHECK),
    SERVER_PUSH(Cause.SERVER_EFFECT),
    WORLD_TIMER(Cause.UNREPLICATED),
    SERVER_FIRES_EARLY(Cause.UNREPLICATED),
    RUN_UNREPLICATED(Cause.UNREPLICATED);

    static final int TICKS = 240;

    private static final int COOLDOWN_TICKS = 90;
    private static final List<Integer> SEND_RATES = List.of(60, 60, 30, 20);

    final Cause cause;

    Plant(Cause cause) {
        this.cause = cause;
    }

    /** A packet on its way to the server that is lost, or takes {@code extraMs} longer. */
    record Fault(int from, int to, int extraMs) {
        @Override
        public String toString() {
            return "{from: " + from + ", to: " + to + (extraMs == 0 ? "" : ", extraMs: " + extraMs) + "}";
        }
    }

    /** What the seed decides for every kind of plant. */
    private record Draw(long seed, int latencyMs, int sendRate, int tick, int size, int angle) {
        static Draw of(long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            return new Draw(
                    seed,
                    random.nextInt(10, 200),
                    SEND_RATES.get(random.nextInt(SEND_RATES.size())),
                    random.nextInt(30, 130),
                    random.nextInt(100),
                    random.nextInt(360));
        }

        int teleportTick() {
            return tick / 3;
        }
    }

    /** @param planted false gives the same run without the cause */
    Played play(long seed, boolean planted, List<Fault> background) {
        Draw draw = Draw.of(seed);
        List<Fault> faults = new ArrayList<>(background);
        if (planted && (this == DROPPED_PACKET || this == LATE_PACKET)) {
            int extraTicks = draw.size() % 2 == 0 ? 0 : draw.size() / 3;
            faults.add(new Fault(draw.tick(), draw.tick() + extraTicks, this == LATE_PACKET ? 40 + draw.angle() : 0));
        }
        Script script = Script.atTheSandbags(TICKS)
                .with("clients: {client1: " + link(draw, faults) + "}")
                .with("tuning: {teleport.cooldown: " + COOLDOWN_TICKS / 60.0 + mistake(planted) + "}")
                .pawn("name: rook, client: client1, orders: [" + orders(draw, planted) + "]", inputs(draw));
        if (planted && this == PAWN_IN_THE_WAY) {
            addWanderer(script, draw);
        }
        return script.play();
    }

    /** A world timer shows only after a replay, which a push forces. That push's own corrections do not count. */
    int firstJudgedMove(long seed) {
        return this == WORLD_TIMER ? Draw.of(seed).teleportTick() + COOLDOWN_TICKS - 10 : 0;
    }

    private static String link(Draw draw, List<Fault> faults) {
        Map<Boolean, List<Fault>> byLoss =
                faults.stream().collect(Collectors.partitioningBy(fault -> fault.extraMs() == 0));
        return "{latencyMs: " + draw.latencyMs() + ", sendRate: " + draw.sendRate() + ", up: {outages: "
                + byLoss.get(true) + ", spikes: " + byLoss.get(false) + "}}";
    }

    private String mistake(boolean planted) {
        return switch (this) {
            case WORLD_TIMER -> ", teleport.worldTimer: " + planted;
            case SERVER_FIRES_EARLY -> ", teleport.serverFiresEarly: " + planted;
            case RUN_UNREPLICATED -> ", roadieRun.unreplicated: " + planted;
            default -> "";
        };
    }

    private String orders(Draw draw, boolean planted) {
        if (this == WORLD_TIMER) {
            return "{tick: " + draw.teleportTick() + ", push: [0, 400, 0]}";
        }
        Vec3 push = Vec3.ofYaw(draw.angle()).times(100 + 6 * draw.size());
        int lift = draw.size() % 3 == 0 ? 200 : 0;
        return planted && this == SERVER_PUSH
                ? "{tick: " + draw.tick() + ", push: [" + (int) push.x() + ", " + (int) push.y() + ", " + lift + "]}"
                : "";
    }

    private String inputs(Draw draw) {
        String random = Masher.inputs(draw.seed(), TICKS - 40, 0);
        return switch (this) {
            case WORLD_TIMER ->
                random.replace("teleport", "fire")
                        + tap("teleport", draw.teleportTick())
                        + tap("teleport", draw.teleportTick() + COOLDOWN_TICKS + draw.size() % 8);
            case SERVER_FIRES_EARLY ->
                random + tap("teleport", draw.tick()) + ", {tick: " + draw.tick() + ", look: " + draw.angle() + "}";
            case RUN_UNREPLICATED -> random + ", {tick: " + draw.tick() + ", press: action, move: [1, 0]}";
            default -> random;
        };
    }

    private static String tap(String button, int tick) {
        return ", {tick: " + tick + ", press: " + button + ", release: " + button + "}";
    }

    /** The server controls it, so the client sees it where it was a while ago. */
    private static void addWanderer(Script script, Draw draw) {
        int side = draw.angle() % 2 == 0 ? 1 : -1;
        script.pawn(
                "name: bishop, feet: [" + (100 + 2 * draw.size()) + ", " + side * draw.tick() + ", 0], yaw: "
                        + -90 * side,
                Masher.inputs(~draw.seed(), TICKS - 40, 180));
    }
}
