package dev.tickscope.server.streaming;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.app.fuzz.Parser;
import dev.tickscope.recording.InvalidInputException;
import java.util.List;
import java.util.stream.Stream;

/** An input is a viewer's message, for the fuzzer. A refusal is an error for the viewer, so nothing may be thrown. */
public final class ViewerMessageParser implements Parser {
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "{'type':'range','request':1,'from':0,'to':599,'types':['state'],'have':[4,5]}",
                        "{'type':'follow','from':6e2,'types':null}",
                        "{'type':'cancel','request':1.0}",
                        "{'type':'unfollow'}")
                .map(text -> text.replace('\'', '"').getBytes(UTF_8))
                .toList();
    }

    @Override
    public void read(byte[] input) {
        try {
            ClientMessages.apply(new String(input, UTF_8), new Wants("session"));
        } catch (InvalidInputException e) {
            throw new AssertionError("the socket would be closed", e);
        }
    }
}
