package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiTest {
    private static final Path COMMITTED = Path.of("../../frontend/openapi.json");

    private final Service service = Service.shared();

    @Test
    void theCommittedDescriptionIsTheServedOne() throws IOException {
        JsonNode served = service.get("/openapi.json").json();
        if (Boolean.getBoolean("openapi.rewrite")) {
            Files.writeString(COMMITTED, served.toPrettyString() + "\n");
        }
        assertThat(RecordJson.MAPPER.readTree(COMMITTED))
                .as("frontend/openapi.json; docs/api.md says how to rewrite it")
                .isEqualTo(served);
    }

    @Test
    void recordsAndRepeatedParametersHaveTheirTypes() {
        JsonNode api = service.get("/openapi.json").json();
        JsonNode route = api.get("paths").get("/api/v1/sessions/{id}/records").get("get");

        assertThat(route.at("/responses/200").toString()).contains("#/components/schemas/RecordPage");
        assertThat(route.get("parameters").toString()).containsPattern("\"where\"[^}]*\"array\"");
        assertThat(api.at("/components/schemas/RecordPage/properties/items/items/type")
                        .asString())
                .isEqualTo("object");
        assertThat(api.at("/components/schemas/RecordPage/properties/next/type"))
                .hasToString("[\"string\",\"null\"]");
    }

    @Test
    void theDescriptionCanBeBrowsedWithoutTheInternet() {
        assertThat(service.send(service.request("/api/docs")).status()).isEqualTo(302);
        assertThat(service.send(service.request("/api/swagger-ui/index.html")).text())
                .contains("swagger-ui-bundle.js")
                .doesNotContain("https://");
        assertThat(service.send(service.request("/api/swagger-ui/swagger-initializer.js"))
                        .text())
                .contains("/api/v1/openapi.json")
                .doesNotContain("petstore");
    }
}
