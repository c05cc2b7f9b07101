package dev.tickscope.server.ingest;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpUpgradeHandler;
import jakarta.websocket.Extension;
import jakarta.websocket.server.ServerEndpointConfig;
import java.io.IOException;
import java.security.Principal;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.tomcat.websocket.Transformation;
import org.apache.tomcat.websocket.server.WsHandshakeRequest;
import org.apache.tomcat.websocket.server.WsHttpUpgradeHandler;
import org.apache.tomcat.websocket.server.WsServerContainer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.socket.WebSocketExtension;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketHttpHeaders;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.server.standard.StandardWebSocketUpgradeStrategy;

/**
 * Tells a socket's handler of a close before it is answered. Tomcat answers first and tells afterwards, and a game
 * takes the answer to mean that all is stored. Only a {@link Transformation} sees the frame in time.
 */
final class CloseNotice extends StandardWebSocketUpgradeStrategy {
    private static final String ATTRIBUTE = "closeWatch";

    /** The listener gets the close code, on the thread that reads the socket, and the answer waits for it. */
    static void listen(WebSocketSession socket, IntConsumer listener) {
        ((CloseWatch) Objects.requireNonNull(socket.getAttributes().get(ATTRIBUTE))).listen(listener);
    }

    @Override
    public void upgrade(
            ServerHttpRequest request,
            ServerHttpResponse response,
            @Nullable String protocol,
            List<WebSocketExtension> extensions,
            @Nullable Principal user,
            WebSocketHandler handler,
            Map<String, Object> attributes) {
        var watch = new CloseWatch();
        attributes.put(ATTRIBUTE, watch);
        var watched = new HttpServletRequestWrapper(getHttpServletRequest(request)) {
            /** Declines compression. Node can miss the answer to a close while it inflates the reply before it. */
            @Override
            public Enumeration<String> getHeaders(String name) {
                return name.equalsIgnoreCase(WebSocketHttpHeaders.SEC_WEBSOCKET_EXTENSIONS)
                        ? Collections.emptyEnumeration()
                        : super.getHeaders(name);
            }

            @Override
            public <T extends HttpUpgradeHandler> T upgrade(Class<T> type) throws IOException, ServletException {
                Watching upgrade = super.upgrade(Watching.class);
                upgrade.watch = watch;
                return type.cast(upgrade);
            }
        };
        super.upgrade(new ServletServerHttpRequest(watched), response, protocol, extensions, user, handler, attributes);
    }

    /** Public, because Tomcat constructs it. */
    public static final class Watching extends WsHttpUpgradeHandler {
        private @Nullable CloseWatch watch;

        @Override
        public void preInit(
                ServerEndpointConfig config,
                WsServerContainer container,
                WsHandshakeRequest request,
                List<Extension> extensions,
                String protocol,
                @Nullable Transformation negotiated,
                Map<String, String> parameters,
                boolean secure) {
            super.preInit(config, container, request, extensions, protocol, watch, parameters, secure);
        }
    }
}
