package dev.tickscope.server.store;

/** This instance may no longer write to a session, as another has taken it over or has given this one up for dead. */
public final class TakenOverException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TakenOverException(String sessionId) {
        super("another instance of the service has taken over or ended session '" + sessionId + "'");
    }
}
