package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.wire.PacketReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A client's reliable word that it is pushing a prop.
 *
 * @param pawn the index among that client's own pawns
 */
record PushMessage(int pawn, String prop) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9}) (.*)", Pattern.DOTALL);

    String encode() {
        return pawn + " " + prop;
    }

    static PushMessage decode(String message) {
        Matcher parts = FORM.matcher(message);
        if (!parts.matches()) {
            throw PacketReader.malformed("a push is a pawn's number and a prop's name");
        }
        return new PushMessage(Integer.parseInt(parts.group(1)), parts.group(2));
    }
}
