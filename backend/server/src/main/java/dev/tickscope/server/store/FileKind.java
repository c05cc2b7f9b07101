package dev.tickscope.server.store;

/** Why a session keeps a file. Names are unique within a kind. */
public enum FileKind {
    /** The scenario's text, under the empty name. */
    SCENARIO,
    /** The scenario names it. */
    INPUT,
    /** Records refer to it. */
    OUTPUT
}
