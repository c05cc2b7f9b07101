package dev.tickscope.simulation.net;

/**
 * A client's reliable word that it is pushing a prop.
 *
 * @param pawn the index among that client's own pawns
 */
record PushMessage(int pawn, String prop) {
    String encode() {
        return pawn + " " + prop;
    }

    static PushMessage decode(String message) {
        int space = message.indexOf(' ');
        return new PushMessage(Integer.parseInt(message.substring(0, space)), message.substring(space + 1));
    }
}
