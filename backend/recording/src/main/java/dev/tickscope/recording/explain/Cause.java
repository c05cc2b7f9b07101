package dev.tickscope.recording.explain;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickscope.recording.RecordJson;

/** Why a client and the server came to disagree. */
public enum Cause {
    @JsonProperty("lost")
    LOST,
    @JsonProperty("late")
    LATE,
    @JsonProperty("check")
    CHECK,
    @JsonProperty("serverEffect")
    SERVER_EFFECT,
    @JsonProperty("unreplicated")
    UNREPLICATED,
    @JsonProperty("unknown")
    UNKNOWN;

    public String jsonName() {
        return RecordJson.MAPPER.convertValue(this, String.class);
    }
}
