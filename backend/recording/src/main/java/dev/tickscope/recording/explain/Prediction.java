package dev.tickscope.recording.explain;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * The client's results that led up to one corrected move. They start from the last correction that it had taken
 * when it sent that move. For the moves that it then reran, they are the replay's, and not those first recorded.
 */
final class Prediction {
    private final History history;
    private final @Nullable Fact restart;
    private @Nullable Move restartMove;

    Prediction(History history, Move corrected) {
        this.history = history;
        this.restart = history.correctionBefore(corrected);
    }

    History history() {
        return history;
    }

    /** The correction that it starts from. */
    @Nullable
    Fact restart() {
        return restart;
    }

    /** Whether that correction had already replaced this move's result. */
    boolean supersedes(Move move) {
        if (restart == null || move.tick() > restart.tick()) {
            return false;
        }
        // Looked up only now, as the last correction may be a thousand moves back.
        restartMove = restartMove == null ? history.correctedBy(restart) : restartMove;
        return restartMove != null && !restartMove.isBefore(move);
    }

    /** Null when a side's result of the move was not recorded. */
    @Nullable
    Comparison compare(Move move) {
        JsonNode truth = move.fact().field("server");
        Side server = new Side(history, history.server(), Side.SERVER, move.ranTick(), move.seq(), null, truth);
        Side client = clientSide(move, truth);
        return supersedes(move) || (truth.isObject() && client.result().isObject())
                ? new Comparison(this, move, client, server)
                : null;
    }

    private Side clientSide(Move move, JsonNode truth) {
        String peer = history.client();
        if (restart == null || move.tick() >= restart.tick()) {
            return new Side(
                    history,
                    peer,
                    peer,
                    move.tick(),
                    move.seq(),
                    null,
                    move.fact().field("client"));
        }
        JsonNode result = supersedes(move) ? truth : replayed(restart, move);
        long from = restartMove == null ? Long.MIN_VALUE : restartMove.seq();
        return new Side(history, peer, peer, restart.tick(), move.seq(), from, result);
    }

    private JsonNode replayed(Fact correction, Move move) {
        for (JsonNode result : correction.field("replayedResults")) {
            if (Values.whole(result.path("seq"), Long.MIN_VALUE) == move.seq()) {
                return result;
            }
        }
        return MissingNode.getInstance();
    }
}
