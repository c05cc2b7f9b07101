package dev.tickscope.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;

/** Relays connections to a server, and breaks each of the first few once so many bytes have gone to it. */
final class CuttingProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    interface Io {
        void run() throws IOException;
    }

    CuttingProxy(URI server, int... cutAfterBytes) throws IOException {
        untilClosed(() -> {
            for (int count = 0; ; count++) {
                Socket near = listener.accept();
                var far = new Socket(server.getHost(), server.getPort());
                relay(near, far, count < cutAfterBytes.length ? cutAfterBytes[count] : Integer.MAX_VALUE);
                relay(far, near, Integer.MAX_VALUE);
            }
        });
    }

    String url() {
        return "ws://127.0.0.1:" + listener.getLocalPort();
    }

    static void relay(Socket from, Socket to, int limit) {
        untilClosed(() -> {
            try (from;
                    to) {
                byte[] bytes = new byte[8192];
                int left = limit;
                int count;
                while ((count = from.getInputStream().read(bytes, 0, Math.min(left, bytes.length))) > 0) {
                    to.getOutputStream().write(bytes, 0, count);
                    left -= count;
                }
            }
        });
    }

    static void untilClosed(Io io) {
        var thread = new Thread(() -> {
            try {
                io.run();
            } catch (IOException expected) {
                // A closed socket is how each of these ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
