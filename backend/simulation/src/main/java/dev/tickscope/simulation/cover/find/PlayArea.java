package dev.tickscope.simulation.cover.find;

import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;

import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells the air that pawns start in from air that is sealed off from it. Triangles alone cannot: the inside of a
 * mesh's pillar looks just like a room. The air is flooded along a grid, lazily, and each node is visited once.
 */
final class PlayArea {
    /** Fine enough to get through wherever a pawn does, even down a diagonal corridor. */
    private static final Vec3 CELL = new Vec3(48, 48, 72);
    /** A node is a little off its cell's centre, so that no line between two lies in a wall at a round coordinate. */
    private static final Vec3 NODE = new Vec3(24.137, 23.771, 36.313);
    /** The last is tried first: out of doors, the way up ends a flood at once. */
    private static final List<Cell> STEPS = List.of(
            new Cell(0, 0, -1),
            new Cell(1, 0, 0),
            new Cell(-1, 0, 0),
            new Cell(0, 1, 0),
            new Cell(0, -1, 0),
            new Cell(0, 0, 1));

    private static final int MAX_NODES_OF_A_POCKET = 200_000;
    private static final int MAX_NODES = 600_000;
    /** The air round the level, and any that is too large to tell. Other pockets count from 1. */
    private static final int OPEN = 0;

    private final Tracer tracer;
    private final Bounds level;
    private final Map<Cell, Integer> pocketOfNode = new HashMap<>();
    private final Set<Integer> played = new HashSet<>();
    private int pockets;

    /** @param starts the centres of pawns; with none that is in the air, all air counts */
    PlayArea(Tracer tracer, Bounds level, List<Vec3> starts) {
        this.tracer = tracer;
        this.level = level;
        for (Vec3 start : starts) {
            if (isClear(start, node(Cell.of(start, CELL)))) {
                played.add(pocketAt(Cell.of(start, CELL)));
            }
        }
    }

    boolean contains(Vec3 point) {
        Cell cell = Cell.of(point, CELL);
        return played.isEmpty() || !isClear(point, node(cell)) || played.contains(pocketAt(cell));
    }

    private int pocketAt(Cell start) {
        Integer known = pocketOfNode.get(start);
        if (known != null) {
            return known;
        }
        Set<Cell> reached = new HashSet<>(Set.of(start));
        int pocket = isSealed(start, reached) ? ++pockets : OPEN;
        reached.forEach(cell -> pocketOfNode.put(cell, pocket));
        return pocket;
    }

    private boolean isSealed(Cell start, Set<Cell> reached) {
        int most = Math.min(MAX_NODES_OF_A_POCKET, MAX_NODES - pocketOfNode.size());
        Deque<Cell> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.pop();
            Vec3 node = node(cell);
            // A sealed pocket was flooded whole, so a known node that can be reached is an open one.
            if (reached.size() > most
                    || pocketOfNode.containsKey(cell)
                    || level.nearest(node).distance(node) > 0) {
                return false;
            }
            for (Cell step : STEPS) {
                Cell next = cell.plus(step);
                if (!reached.contains(next) && isClear(node, node(next))) {
                    reached.add(next);
                    frontier.push(next);
                }
            }
        }
        return true;
    }

    private static Vec3 node(Cell cell) {
        return new Vec3(cell.x() * CELL.x(), cell.y() * CELL.y(), cell.z() * CELL.z()).plus(NODE);
    }

    private boolean isClear(Vec3 from, Vec3 to) {
        return tracer.single("cover.flood", Shape.LINE, from, to, LEVEL) == null;
    }
}
