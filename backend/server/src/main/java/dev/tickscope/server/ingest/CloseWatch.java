package dev.tickscope.server.ingest;

import jakarta.websocket.Extension;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.apache.tomcat.websocket.Constants;
import org.apache.tomcat.websocket.MessagePart;
import org.apache.tomcat.websocket.Transformation;
import org.apache.tomcat.websocket.TransformationResult;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;

/** Passes every frame on unchanged, and reports the code of a close that comes in. */
final class CloseWatch implements Transformation {
    private @Nullable Transformation next;
    private IntConsumer listener = code -> {};

    void listen(IntConsumer closeListener) {
        listener = closeListener;
    }

    @Override
    public TransformationResult getMoreData(byte opCode, boolean fin, int rsv, ByteBuffer payload) throws IOException {
        TransformationResult result = next().getMoreData(opCode, fin, rsv, payload);
        if (opCode == Constants.OPCODE_CLOSE && result == TransformationResult.END_OF_FRAME) {
            // A script's plain close() sends no code.
            listener.accept(payload.position() < Short.BYTES ? CloseStatus.NORMAL.getCode() : payload.getShort(0));
        }
        return result;
    }

    @Override
    public void setNext(Transformation last) {
        next = last;
    }

    @Override
    public boolean validateRsvBits(int bits) {
        return next().validateRsvBits(bits);
    }

    @Override
    public Extension getExtensionResponse() {
        return next().getExtensionResponse();
    }

    @Override
    public boolean validateRsv(int rsv, byte opCode) {
        return next().validateRsv(rsv, opCode);
    }

    @Override
    public List<MessagePart> sendMessagePart(List<MessagePart> parts) throws IOException {
        return next().sendMessagePart(parts);
    }

    @Override
    public void close() {
        next().close();
    }

    private Transformation next() {
        return Objects.requireNonNull(next);
    }
}
