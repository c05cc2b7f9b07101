package dev.tickscope.recording.explain;

import tools.jackson.databind.JsonNode;

/** Says how much earlier or later than the client the server started or ended a special move. */
final class Timing {
    private static final int MAX_MOVES = 60;
    private static final String IDLE = "None";

    private Timing() {}

    /** The end of a sentence about the server; empty when this move began no such difference. */
    static String of(Comparison at) {
        Comparison before = at.previous();
        if (before == null || !at.newlyDiffering().contains(Comparison.SPECIAL_MOVE)) {
            return "";
        }
        String was = running(before.server.result());
        boolean serverFirst = !running(at.server.result()).equals(was);
        if (serverFirst && !running(at.client.result()).equals(was)) {
            return "";
        }
        String next = running((serverFirst ? at.server : at.client).result());
        String otherSide = serverFirst ? "client" : "server";
        boolean ends = next.equals(IDLE);
        String did = ends ? " and ended " + was : " and started " + next;
        return at.history()
                .from(at.move)
                .skip(1)
                .limit(MAX_MOVES)
                .filter(move -> !running(move, otherSide).equals(was))
                .findFirst()
                .filter(move -> running(move, otherSide).equals(next))
                .map(move -> did + " " + Values.count(move.seq() - at.move.seq(), "tick")
                        + (serverFirst ? " early" : " late"))
                .orElse(serverFirst ? did : ends ? " and did not end " + was : " and did not start " + next);
    }

    private static String running(Move move, String side) {
        return running(move.fact().field(side));
    }

    private static String running(JsonNode result) {
        return Values.text(result.path(Comparison.SPECIAL_MOVE));
    }
}
