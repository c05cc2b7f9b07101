package dev.tickscope.simulation.probe;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.Records;
import dev.tickscope.simulation.animation.PoseRecords;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.collision.Bodies;
import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.CheckRecords;
import dev.tickscope.simulation.collision.Collider;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Hostage;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.PawnColliders;
import dev.tickscope.simulation.world.PropSpec;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Answers checks of a world as it was: the scenario's level, and actors where their recorded states put them. */
public final class RecordedWorld {
    private static final String PURPOSE = "probe";

    private final Scenario scenario;
    private final Map<String, PropSpec> props;
    private final Map<String, Rig> rigs;

    public RecordedWorld(Scenario scenario) {
        this.scenario = scenario;
        this.props = scenario.stage().props().stream().collect(Collectors.toMap(PropSpec::name, Function.identity()));
        this.rigs = scenario.pawns().stream()
                .collect(Collectors.toMap(
                        pawn -> pawn.setup().name(), pawn -> pawn.rig().rig()));
    }

    public void ask(JsonNode json, long tick, List<ObjectNode> states, RecordWriter out) {
        CheckRequest request = CheckRequest.parse(json, scenario.peers());
        CollisionWorld world = new CollisionWorld(scenario.stage().level());
        if ((request.flags() & CheckFlags.ACTORS) != 0) {
            states.stream()
                    .filter(state -> Records.peer(state).equals(request.peer()))
                    .forEach(state -> place(world, state));
        }
        Tracer tracer = world.tracer(request.asker(), "", (check, result) -> {
            out.begin(RecordType.CHECK, tick, request.peer(), request.asker().isEmpty() ? null : request.asker());
            CheckRecords.writeExact(out, check, result);
            out.end();
        });
        if (request.overlap()) {
            tracer.overlaps(PURPOSE, request.shape(), request.start(), request.flags());
        } else {
            tracer.multi(PURPOSE, request.shape(), request.start(), request.end(), request.flags());
        }
    }

    private void place(CollisionWorld world, ObjectNode state) {
        String name = state.path("entity").asString();
        PropSpec prop = props.get(name);
        Rig rig = rigs.get(name);
        if (prop != null) {
            world.place(name, prop.collidersAt(CheckRequest.vector(state, "position")));
        } else if (rig != null && state.has("pose") && !state.path("fields").has("diedDuring")) {
            world.place(name, pawnColliders(state, rig));
        }
    }

    private static List<Collider> pawnColliders(ObjectNode state, Rig rig) {
        Vec3 centre = CheckRequest.vector(state, "position");
        Vec3 extent = CheckRequest.vector(state, "extent");
        Bodies bodies = () -> rig.bodies(
                PoseRecords.read(state.path("pose")),
                CheckRequest.vector(state, state.has("displayPosition") ? "displayPosition" : "position")
                        .raised(-extent.z()),
                state.path("yaw").asDouble());
        List<Figure> reserved = state.path("reserved")
                .valueStream()
                .map(RecordedWorld::cylinder)
                .toList();
        boolean blocks = !state.path("fields").path("specialMove").asString("").equals(Hostage.NAME);
        boolean reachable = state.path("fields").path("reachable").asBoolean(true);
        return PawnColliders.of(centre, extent.x(), extent.z(), blocks, reachable ? bodies : null, reserved);
    }

    private static Figure cylinder(JsonNode json) {
        Vec3 extent = CheckRequest.vector(json, "extent");
        return new Figure.Cylinder(
                json.path("name").asString(), CheckRequest.vector(json, "position"), extent.x(), extent.z());
    }
}
