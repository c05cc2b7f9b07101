package dev.tickscope.server.store;

/** The store has no such thing. The message is shown as it is. */
public final class NotFoundException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NotFoundException(String message) {
        super(message);
    }

    public static NotFoundException session(String id) {
        return new NotFoundException("there is no session '" + id + "'");
    }
}
