package dev.tickscope.server.play;

import dev.tickscope.recording.chunk.Chunk;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The game's end of the connection to whoever plays it. A send that fails ends the connection, and throws nothing. */
interface Player {
    boolean isConnected();

    void tell(ObjectNode message);

    /** @param chunks the records of that one tick */
    void show(int tick, List<Chunk> chunks);

    void disconnect();
}
