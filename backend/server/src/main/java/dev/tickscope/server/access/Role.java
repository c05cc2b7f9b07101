package dev.tickscope.server.access;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a caller may do. */
enum Role {
    @JsonProperty("none")
    NONE,
    @JsonProperty("read")
    READ,
    @JsonProperty("full")
    FULL
}
