package dev.tickscope.server.store;

/** An uploaded file, with its size in bytes. */
public record Asset(String name, long size, String sha256) {}
