package dev.tickscope.server.http;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Makes the OpenAPI description exact enough to generate the viewer's types from. */
@Configuration(proxyBeanMethods = false)
class OpenApiSetup {
    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info()
                        .title("Tickscope")
                        .version("1")
                        .description("Run scenarios, and read what they recorded."))
                .servers(List.of(new Server().url("/")))
                .schemaRequirement(
                        "token",
                        new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer"))
                // The empty one is for a service without a token, and a browser that has signed in.
                .security(List.of(new SecurityRequirement().addList("token"), new SecurityRequirement()));
    }

    @Bean
    OpenApiCustomizer problemResponses() {
        Schema<?> problem = new ObjectSchema()
                .addProperty("title", new StringSchema())
                .addProperty("status", new IntegerSchema())
                .addProperty("detail", new StringSchema())
                .addProperty("instance", new StringSchema());
        problem.setRequired(List.of("title", "status", "detail"));
        var response = new ApiResponse()
                .description("An RFC 9457 problem, whose detail names the place and the cause")
                .content(new Content()
                        .addMediaType(
                                "application/problem+json", new MediaType().schema(new Schema<>().$ref("Problem"))));
        return api -> {
            api.getComponents().addSchemas("Problem", problem);
            for (PathItem path : api.getPaths().values()) {
                path.readOperations().forEach(route -> route.getResponses().addApiResponse("default", response));
            }
        };
    }

    @Bean
    ModelConverter javaRecords() {
        return OpenApiSetup::describe;
    }

    /** A Java record is sent with all of its components, and only the {@code @Nullable} ones can be null. */
    private static @Nullable Schema<?> describe(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> javaType = Json.mapper().constructType(type.getType()).getRawClass();

        Schema<?> resolved = chain.next().resolve(type, context, chain);
        Schema<?> model = context.getDefinedModels().get(javaType.getSimpleName());
        if (javaType.isRecord() && model != null && model.getRequired() == null) {
            for (RecordComponent component : javaType.getRecordComponents()) {
                model.addRequiredItem(component.getName());
                // An Object is any JSON, null included.
                if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                        && component.getType() != Object.class) {
                    model.addProperty(
                            component.getName(),
                            orNull(Objects.requireNonNull(model.getProperties().get(component.getName()))));
                }
            }
        }
        return resolved;
    }

    /** A type beside a reference would have to hold as well, so a reference needs an alternative. */
    private static Schema<?> orNull(Schema<?> property) {
        if (property.get$ref() == null) {
            property.addType("null");
            return property;
        }
        Schema<?> nothing = new Schema<>();
        nothing.addType("null");
        return new Schema<>()
                .addOneOfItem(new Schema<>().$ref(property.get$ref()))
                .addOneOfItem(nothing);
    }
}
