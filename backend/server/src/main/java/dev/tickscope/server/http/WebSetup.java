package dev.tickscope.server.http;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.access.AccessSettings;
import java.util.List;
import org.apache.catalina.core.StandardHost;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
class WebSetup implements WebMvcConfigurer {
    /** Numbers must be spelled as they are in files and queries. */
    @Bean
    JsonMapper jsonMapper() {
        return RecordJson.MAPPER
                .rebuild()
                .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
                .build();
    }

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcat(AccessSettings access) {
        return factory -> {
            // This comes after Spring's own, so SERVER_ADDRESS cannot open what has no token.
            factory.setAddress(access.address());
            // curl calls any body a form, and Tomcat would use it up in looking for parameters.
            factory.addConnectorCustomizers(connector -> connector.setParseBodyMethods(""));
            // A client that asks before it sends a large body, as curl does, is refused without sending it.
            factory.addConnectorCustomizers(connector -> connector.setProperty("continueResponseTiming", "onRead"));
            factory.addContextCustomizers(context -> {
                var host = (StandardHost) context.getParent();
                host.setErrorReportValveClass(ProblemValve.class.getName());
                host.getPipeline().addValve(new ProblemValve());
            });
        };
    }

    /** Each route has one format, so an Accept header has nothing to choose. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer configurer) {
        configurer.ignoreAcceptHeader(true).defaultContentType(MediaType.ALL);
    }

    /** Spring would split the lone value of a repeatable parameter, such as {@code set=feet=[0,0,0]}, at its commas. */
    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverter(String.class, List.class, List::of);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new Parameters()).addPathPatterns("/api/v1/**");
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/").setViewName("forward:/index.html");
        registry.addViewController("/sweeps/{id}").setViewName("forward:/index.html");
        registry.addViewController("/editor").setViewName("forward:/index.html");
        registry.addViewController("/sessions/{id}").setViewName("forward:/index.html");
    }
}
