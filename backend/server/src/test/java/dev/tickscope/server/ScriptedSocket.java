package dev.tickscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;

/** The server's end of a WebSocket, a frame at a time, for what the real server cannot be made to do. */
final class ScriptedSocket implements AutoCloseable {
    private static final int PATIENCE_MS = 60_000;

    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private Socket socket = new Socket();
    private DataInputStream in;
    private String request = "";

    /** @param first the byte that has the opcode */
    record Frame(int first, String payload) {}

    ScriptedSocket() throws IOException {
        listener.setSoTimeout(PATIENCE_MS);
    }

    String url() {
        return "ws://127.0.0.1:" + listener.getLocalPort();
    }

    /** Ends any connection, takes the next, and gives its request. */
    String accept() throws IOException {
        socket.close();
        socket = listener.accept();
        socket.setSoTimeout(PATIENCE_MS);
        in = new DataInputStream(socket.getInputStream());
        request = "";
        while (!request.endsWith("\r\n\r\n")) {
            request += (char) in.readUnsignedByte();
        }
        return request;
    }

    void upgrade() throws IOException, GeneralSecurityException {
        String key = request.replaceAll("(?s).*Sec-WebSocket-Key: (\\S+).*", "$1");
        assertThat(Base64.getDecoder().decode(key)).hasSize(16);
        byte[] proof = MessageDigest.getInstance("SHA-1")
                .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(UTF_8));
        upgrade(Base64.getEncoder().encodeToString(proof));
    }

    void upgrade(String proof) throws IOException {
        answer("101 Switching\r\nupgrade: WebSocket\r\nCONNECTION:Upgrade\r\nSec-WebSocket-Accept:  " + proof + " ");
    }

    void answer(String head) throws IOException {
        socket.getOutputStream().write(("HTTP/1.1 " + head + "\r\n\r\n").getBytes(UTF_8));
    }

    /** The payload is short, and has ' for ". */
    void send(int first, String payload) throws IOException {
        sendHex("%02x%02x".formatted(first, payload.length()));
        socket.getOutputStream().write(payload.replace('\'', '"').getBytes(UTF_8));
    }

    void sendHex(String bytes) throws IOException {
        socket.getOutputStream().write(HexFormat.of().parseHex(bytes));
    }

    /** A close's payload is given in hex. */
    Frame read() throws IOException {
        int first = in.readUnsignedByte();
        int length = in.readUnsignedByte() - 0x80;
        assertThat(length).as("masked").isNotNegative();
        length = length == 127 ? (int) in.readLong() : length == 126 ? in.readUnsignedShort() : length;
        byte[] mask = in.readNBytes(4);
        byte[] payload = in.readNBytes(length);
        for (int i = 0; i < length; i++) {
            payload[i] ^= mask[i % 4];
        }
        return new Frame(first, first == 0x88 ? HexFormat.of().formatHex(payload) : new String(payload, UTF_8));
    }

    @Override
    public void close() throws IOException {
        socket.close();
        listener.close();
    }
}
