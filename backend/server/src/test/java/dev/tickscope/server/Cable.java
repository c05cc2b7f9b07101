package dev.tickscope.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Relays connections to a server, and can be pulled out and put back. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final List<Socket> open = new ArrayList<>();
    private boolean pulled;

    Cable(URI server) throws IOException {
        CuttingProxy.untilClosed(() -> {
            while (true) {
                connect(listener.accept(), server);
            }
        });
    }

    private synchronized void connect(Socket near, URI server) throws IOException {
        if (pulled) {
            near.close();
            return;
        }
        var far = new Socket(server.getHost(), server.getPort());
        for (Socket end : List.of(near, far)) {
            end.setTcpNoDelay(true);
            open.add(end);
        }
        CuttingProxy.relay(near, far, Integer.MAX_VALUE);
        CuttingProxy.relay(far, near, Integer.MAX_VALUE);
    }

    String authority() {
        return "127.0.0.1:" + listener.getLocalPort();
    }

    synchronized void pull() throws IOException {
        pulled = true;
        for (Socket socket : open) {
            socket.close();
        }
        open.clear();
    }

    synchronized void putBack() {
        pulled = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
