package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.scenario.document.Words;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Changes a scenario's document so that a person can take over one of its pawns. */
final class Seating {
    private static final String NEW_CLIENT = "client";

    private Seating() {}

    static PawnSpec pawn(Scenario scenario, Seat seat) {
        List<String> names =
                scenario.pawns().stream().map(pawn -> pawn.setup().name()).toList();
        if (names.isEmpty()) {
            throw new InvalidInputException("the scenario has no pawn to play");
        }
        String name = Objects.requireNonNullElse(seat.pawn(), names.get(0));
        if (!names.contains(name)) {
            throw new InvalidInputException(Words.unknown("pawn", name, names));
        }
        return scenario.pawns().get(names.indexOf(name));
    }

    /** The expectations go too, since they were about other inputs. */
    static Value seated(Value document, Scenario scenario, PawnSpec pawn, Seat seat) {
        String name = pawn.setup().name();
        Value seated = document.without(List.of("expect"))
                .without(List.of("pawns", name, "bot"))
                .without(List.of("pawns", name, "inputs"));
        if (pawn.respawns()) {
            // A bot does so without the key.
            seated = seated.with(List.of("pawns", name, "respawns"), "true");
        }
        Map<String, Double> link = link(seat);
        if (link.isEmpty()) {
            return seated;
        }
        String client = pawn.controller();
        if (client.equals(World.SERVER)) {
            client = unusedClient(scenario);
            seated = seated.with(List.of("clients", client), "{}").with(List.of("pawns", name, "client"), client);
        }
        for (Map.Entry<String, Double> figure : link.entrySet()) {
            seated = seated.with(
                    List.of("clients", client, figure.getKey()),
                    figure.getValue().toString().replaceFirst("\\.0$", ""));
            for (String way : List.of("up", "down")) {
                seated = seated.without(List.of("clients", client, way, figure.getKey()))
                        .without(List.of("clients", client, way, "preset"));
            }
        }
        // Before the document is written out, while an error can still name the figure and not a line.
        ClientReader.read(seated.section(ScenarioReader.KEYS), scenario.tuning());
        return seated;
    }

    private static Map<String, Double> link(Seat seat) {
        Map<String, Double> link = new LinkedHashMap<>();
        link.put("latencyMs", seat.latencyMs());
        link.put("jitterMs", seat.jitterMs());
        link.put("loss", seat.loss());
        link.values().removeIf(Objects::isNull);
        return link;
    }

    private static String unusedClient(Scenario scenario) {
        return IntStream.rangeClosed(1, scenario.peers().size())
                .mapToObj(number -> NEW_CLIENT + number)
                .filter(name -> scenario.peers().stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }
}
