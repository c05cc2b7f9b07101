package dev.tickscope.server.store;

import dev.tickscope.recording.Attachment;

/** Why a session keeps a file. Names are unique within a kind. */
public enum FileKind {
    /** The scenario's text, under the empty name. */
    SCENARIO,
    /** The scenario names it. */
    INPUT,
    /** Records refer to it. */
    OUTPUT,
    /** A run's state, under its tick. It never leaves the service, and none is ever taken in. */
    SNAPSHOT;

    public static FileKind of(Attachment.Role role) {
        return valueOf(role.name());
    }
}
