package dev.tickscope.server.records;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records in tick order, and the cursor of the page after them. */
record RecordPage(
        @ArraySchema(schema = @Schema(types = "object", additionalProperties = Schema.AdditionalPropertiesValue.TRUE))
        List<?> items,

        @Nullable String next) {}
