package dev.tickscope.server.records;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The items are trees. Naming their class would make springdoc describe its methods. */
record RecordList(
        @ArraySchema(schema = @Schema(types = "object", additionalProperties = Schema.AdditionalPropertiesValue.TRUE))
        List<?> items) {}
