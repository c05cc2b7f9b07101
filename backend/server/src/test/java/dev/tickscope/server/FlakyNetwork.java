package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A way to the service that breaks each connection after some bytes, and keeps the service's end of it open. */
final class FlakyNetwork implements AutoCloseable {
    final List<String> handshakes = new CopyOnWriteArrayList<>();

    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    private interface Transfer {
        void run() throws IOException;
    }

    FlakyNetwork(Service service, int bytesEach) throws IOException {
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket game = listener.accept();
                var server = new Socket(service.url().getHost(), service.url().getPort());
                sockets.add(server);
                inBackground(() -> server.getInputStream().transferTo(game.getOutputStream()));
                inBackground(() -> forward(game, server, bytesEach));
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    private void forward(Socket game, Socket server, int most) throws IOException {
        try (game) {
            byte[] bytes = new byte[most];
            int count = 0;
            for (int left = most; left > 0 && count >= 0; left -= count) {
                count = game.getInputStream().read(bytes, 0, left);
                server.getOutputStream().write(bytes, 0, Math.max(0, count));
                if (left == most && count > 0) {
                    handshakes.add(new String(bytes, 0, count, UTF_8));
                }
            }
        }
    }

    private static void inBackground(Transfer transfer) {
        var thread = new Thread(() -> {
            try {
                transfer.run();
            } catch (IOException broken) {
                // That is what this is for.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
