package dev.tickscope.recording.recorder;

import java.io.IOException;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/** Where records go. Only the recorder's thread uses it, and an {@link IOException} means that it can take no more. */
interface Sink {
    /** While it has none, records wait in the buffer. */
    default boolean hasRoom() {
        return true;
    }

    /** @param line the record as JSON, without a line break */
    void add(ObjectNode record, byte[] line) throws IOException;

    /** Moves what was added on its way. It is called often, whether or not there is any. */
    default void flush() throws IOException, InterruptedException {}

    /** Returns when all is stored. */
    default void finish() throws IOException, InterruptedException {}

    default void dump(Path file) throws IOException {
        throw new IOException("only a recorder that was started with keepLast has anything to dump");
    }

    /** Lets go of all that it holds, and says how many records that loses. */
    default int release() {
        return 0;
    }
}
