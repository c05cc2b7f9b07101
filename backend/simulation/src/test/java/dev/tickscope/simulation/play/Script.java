package dev.tickscope.simulation.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a short scenario: a floor, what a test adds to it, and pawns that are pinned in combat. */
public final class Script {
    /** Walks at the sandbags, and is in their middle slot by tick 45. */
    public static final String TAKE_COVER =
            "{tick: 0, move: [1, 0]}, {tick: 10, press: action}, {tick: 12, release: action}";

    private final int ticks;
    private final List<String> boxes = new ArrayList<>();
    private final List<String> level = new ArrayList<>();
    private final List<String> top = new ArrayList<>();
    private final List<String> pawns = new ArrayList<>();

    private Script(int ticks) {
        this.ticks = ticks;
    }

    public static Script withNoFloor(int ticks) {
        return new Script(ticks);
    }

    public static Script onAFloor(int ticks) {
        return new Script(ticks).box("name: floor, min: [-9000, -9000, -20], max: [9000, 9000, 0]");
    }

    public static Script atTheSandbags(int ticks) {
        return new Script(ticks).level("include: sandbags.level");
    }

    public Script box(String keys) {
        boxes.add("{" + keys + "}");
        return this;
    }

    public Script level(String keys) {
        level.add(keys);
        return this;
    }

    public Script with(String topLevelKeys) {
        top.add(topLevelKeys);
        return this;
    }

    /** Adds rook at the origin, controlled by the server. */
    public Script rook(String... inputs) {
        return pawn("name: rook", inputs);
    }

    /** Adds rook at the origin, controlled by client1 over such a link. */
    public Script rookOver(String link, String... inputs) {
        return with("clients: {client1: {" + link + "}}").pawn("name: rook, client: client1", inputs);
    }

    public Script pawn(String keys, String... inputs) {
        String pinned = keys.contains("inCombat") ? "" : ", inCombat: true";
        pawns.add("{" + keys + pinned + ", inputs: [" + String.join(", ", inputs) + "]}");
        return this;
    }

    public String yaml() {
        String levelKeys =
                Stream.concat(level.stream(), Stream.of("boxes: " + boxes)).collect(Collectors.joining(", "));
        return "ticks: " + ticks + "\nlevel: {" + levelKeys + "}\npawns: " + pawns + "\n" + String.join("\n", top);
    }

    public Played play(String... overrides) {
        return Played.play(yaml(), overrides);
    }
}
