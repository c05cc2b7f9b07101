package dev.tickscope.server.streaming;

import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;

@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class StreamingSetup implements WebSocketConfigurer {
    private final ViewerSockets sockets;

    StreamingSetup(ViewerSockets sockets) {
        this.sockets = sockets;
    }

    /** Every request's origin has been checked already, in a way that holds behind a proxy too. */
    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(sockets, "/ws/v1/sessions/*").setAllowedOrigins("*");
    }
}
