package dev.tickscope.recording.files;

import static dev.tickscope.recording.files.RecordingFormat.JSONL;
import static dev.tickscope.recording.files.Recordings.gzip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.read.Recording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
    private static final String HEADER = "{\"type\":\"session\"}";
    private static final String EVENT = "{\"type\":\"event\",\"tick\":1,\"odd\":[true,null]}";

    private static List<String> read(byte[] bytes) throws IOException {
        try (var file = Recordings.open(JSONL, bytes)) {
            assertThat(file.cutOff()).isEmpty();
            return Recordings.lines(file.recording());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"H\nE", "\uFEFFH\r\nE\r\n", "H\rE\r", "\n H\n\n\t\nE \n\n"})
    void aFileAsPeopleSaveItReadsLikeACleanOne(String form) throws IOException {
        String text = form.replace("H", HEADER).replace("E", EVENT);

        assertThat(read(text.getBytes(UTF_8))).containsExactly(EVENT);
        assertThat(read(gzip(text))).containsExactly(EVENT);
    }

    @Test
    void ticksMayComeInAnyOrderAndARecordSentAgainCompletesTheFirst() {
        Recording recording = Recordings.of(
                "{'type':'span','tick':900,'id':7,'fields':{'a':1}}",
                "{'type':'state','tick':-5}",
                "{'type':'span','tick':950,'id':7,'peer':'other'}",
                "{'type':'span','tick':960,'id':7,'endTick':959,'fields':{'b':2}}");

        assertThat(Recordings.lines(recording))
                .map(line -> line.replace('"', '\''))
                .containsExactly(
                        "{'type':'state','tick':-5}",
                        "{'type':'span','tick':900,'id':7,'fields':{'a':1,'b':2},'endTick':959}",
                        "{'type':'span','tick':950,'id':7,'peer':'other'}");
    }

    @Test
    void aBareNaNOrInfinityIsKeptAsTheTextThatWeWriteForIt() {
        assertThat(Recordings.lines(Recordings.of("{'type':'event','tick':0,'n':[NaN,-Infinity]}")))
                .containsExactly("{\"type\":\"event\",\"tick\":0,\"n\":[\"NaN\",\"-Infinity\"]}");
    }

    @Test
    void aPositionMayBeFlatOrNotFiniteButASpanMustEndOnATick() {
        assertThat(Recordings.lines(Recordings.of(
                        "{'type':'state','tick':0,'position':[1,2],'velocity':[NaN,null,Infinity],'fields':null}",
                        "{'type':'event','tick':0,'position':'the hall'}")))
                .hasSize(2);
        assertThatThrownBy(() -> Recordings.of("{'type':'span','tick':0,'endTick':1.5}"))
                .hasMessageStartingWith("line 2: its 'endTick' is 1.5");
    }

    @Test
    void aNumberThatNoDoubleHoldsKeepsItsDigits() {
        String numbers = "[0.1,-0.0,12345678901234567890123,0.12345678901234567890123,1E+400,1E-400]";

        assertThat(Recordings.lines(Recordings.of("{'type':'event','tick':0,'n':" + numbers + "}"))
                        .get(0))
                .contains(numbers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            E                                          | line 1: a recording begins with a header
            {"type":"session","units":"ft"}            | line 1: the header's units is "ft"
            {"type":"session","format":2}              | line 1: the header's format is 2
            {"type":"session","tickRate":0}            | line 1: the header's tickRate is 0
            H~E~~{"type":"event","tick":1.5}           | line 4: a record needs a 'tick'
            H~{"type":"evnt","tick":1}                 | line 2: unknown record type 'evnt'
            H~{"type":"event",~E                       | line 2: not JSON
            H~{"type":"event","tick":1,"tick":2}       | line 2: the key "tick" is given twice
            H~{"type":"event","tick":1,"fields":3}     | line 2: its 'fields' is 3; it must be an object
            H~{"type":"event","tick":1,"entity":[]}    | line 2: its 'entity' is []; it must be text or a number
            H~{"type":"check","tick":1,"hits":{}}      | line 2: its 'hits' is {}; it must be a list
            H~{"type":"check","tick":1,"end":[1]}      | line 2: its 'end' is [1]; it must be a list of two or three
            H~{"type":"state","tick":1,"position":["1",2]} | line 2: its 'position' is ["1",2]
            H~EE                                       | line 2: more follows its first value
            H~[1]                                      | line 2: a record is an object
            H~E~H                                      | line 3: a second header
            """)
    void aBadLineIsNamedByNumberAndCause(String form, String message) {
        byte[] bytes = (form.replace("H", HEADER).replace("E", EVENT).replace("~", "\r\n") + "\n").getBytes(UTF_8);

        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void gzipMembersAreJoinedAndOneThatUnpacksOutOfAllProportionIsRefused() throws IOException {
        var joined = new ByteArrayOutputStream();
        joined.writeBytes(gzip(HEADER + "\n"));
        joined.writeBytes(gzip(EVENT + "\n"));
        assertThat(read(joined.toByteArray())).containsExactly(EVENT);

        byte[] blank = gzip(" ".repeat(1 << 20) + "\n");
        for (int count = 0; count < 200; count++) {
            joined.writeBytes(blank);
        }
        assertThatThrownBy(() -> read(joined.toByteArray())).hasMessageContaining("more than 500 times its size");
    }

    @Test
    void nestingAndLinesPastTheirLimitsAreRefused() {
        for (int depth : List.of(101, 100_000)) {
            assertThatThrownBy(() -> Recordings.of(
                            "{'type':'event','tick':0,'a':" + "[".repeat(depth) + "]".repeat(depth) + "}"))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageMatching("line 2: .*(deep|depth).*");
        }
        assertThatThrownBy(() -> Recordings.of(" ".repeat((32 << 20) + 1)))
                .hasMessage("line 2: it is longer than the limit of 32 MiB");
    }

    @Test
    void aFileThatIsCutWithinALineOpensUpToTheLineBefore() throws IOException {
        for (int length = 1; length < EVENT.length(); length++) {
            String text = HEADER + "\n" + EVENT + "\n" + EVENT.substring(0, length);
            try (var file = Recordings.open(JSONL, text.getBytes(UTF_8))) {
                assertThat(Recordings.lines(file.recording())).containsExactly(EVENT);
                assertThat(file.cutOff().orElseThrow()).contains("cut off in line 3");
            }
        }
        byte[] packed = gzip(HEADER + "\n" + EVENT + "\n");
        try (var file = Recordings.open(JSONL, Arrays.copyOf(packed, packed.length - 4))) {
            assertThat(file.cutOff()).isPresent();
        }
    }
}
