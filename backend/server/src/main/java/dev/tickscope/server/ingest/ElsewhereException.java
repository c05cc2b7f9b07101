package dev.tickscope.server.ingest;

/** The session's other writers are connected to another instance. */
final class ElsewhereException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ElsewhereException(String sessionId) {
        super("session '" + sessionId
                + "' is live on another instance of the service; its writers must all connect to that one");
    }
}
