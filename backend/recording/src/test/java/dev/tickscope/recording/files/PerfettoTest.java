package dev.tickscope.recording.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import dev.tickscope.recording.read.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Reads traces with Google's parser, by the field numbers of Perfetto's protos. */
class PerfettoTest {
    private record Proto(UnknownFieldSet fields) {
        boolean has(int field) {
            return fields.hasField(field);
        }

        long integer(int field) {
            return fields.getField(field).getVarintList().get(0);
        }

        double real(int field) {
            return Double.longBitsToDouble(
                    fields.getField(field).getFixed64List().get(0));
        }

        String text(int field) {
            return fields.getField(field).getLengthDelimitedList().get(0).toStringUtf8();
        }

        List<Proto> all(int field) throws InvalidProtocolBufferException {
            List<Proto> messages = new ArrayList<>();
            for (var bytes : fields.getField(field).getLengthDelimitedList()) {
                messages.add(new Proto(UnknownFieldSet.parseFrom(bytes)));
            }
            return messages;
        }

        Proto one(int field) throws InvalidProtocolBufferException {
            return all(field).get(0);
        }
    }

    private static List<Proto> packets(String... records) throws IOException {
        Recording recording = Recordings.of(records);
        recording.header().put("tickRate", 100);
        return new Proto(UnknownFieldSet.parseFrom(Recordings.bytes(RecordingFormat.PERFETTO, recording))).all(1);
    }

    /** Each as its milliseconds, its track's path, and what it says. A track's twin has a star. */
    private static List<String> events(String... records) throws IOException {
        Map<Long, String> paths = new HashMap<>();
        List<String> events = new ArrayList<>();
        for (Proto packet : packets(records)) {
            assertThat(packet.integer(10)).isPositive();
            if (packet.has(60)) {
                Proto track = packet.one(60);
                String path = track.has(3)
                        ? track.one(3).text(6)
                        : paths.get(track.integer(5)) + "/" + track.text(2) + (track.has(8) ? "#" : "");
                assertThat(paths.put(track.integer(1), paths.containsValue(path) ? path + "*" : path))
                        .isNull();
            } else {
                Proto event = packet.one(11);
                events.add(packet.integer(8) / 1_000_000 + " " + paths.get(event.integer(11)) + " " + saying(event));
            }
        }
        return events;
    }

    private static String saying(Proto event) {
        return switch ((int) event.integer(9)) {
            case 1 -> "begin " + event.text(23);
            case 2 -> "end";
            case 3 -> "instant " + event.text(23);
            case 4 -> event.has(30) ? "= " + event.integer(30) : "= " + event.real(44);
            default -> "unknown";
        };
    }

    @Test
    void recordsBecomeSlicesInstantsAndCountersFromTheFirstNegativeTickOn() throws IOException {
        assertThat(events(
                        "{'type':'state','tick':-2,'entity':'rook','fields':{'hp':-5,'aim':{'fov':1.5},'team':'red'}}",
                        "{'type':'span','tick':-2,'entity':'rook','track':'move','name':'Run','endTick':0}",
                        "{'type':'span','tick':-1,'entity':'rook','track':'move','name':'Aim'}",
                        "{'type':'state','tick':0,'entity':'rook','fields':{'hp':-5,'aim':{'fov':2.5}}}",
                        "{'type':'span','tick':1,'entity':'rook','track':'move','name':'Roll','endTick':1}",
                        "{'type':'decision','tick':2,'entity':'rook','name':'Mantle','outcome':'refused'}",
                        "{'type':'event','tick':3,'peer':'client1','name':'hitch'}"))
                .containsExactly(
                        "0 session instant untitled",
                        "0 server/rook/hp# = -5",
                        "0 server/rook/aim.fov# = 1.5",
                        "0 server/rook/move begin Run",
                        "10 server/rook/move* begin Aim",
                        "20 server/rook/aim.fov# = 2.5",
                        "30 server/rook/move end",
                        "30 server/rook/move begin Roll",
                        "40 server/rook/move end",
                        "40 server/rook/decisions instant Mantle: refused",
                        "50 client1/events instant hitch",
                        "60 server/rook/move* end");
    }

    @Test
    void aRecordsKeysAreItsArguments() throws IOException {
        List<Proto> packets = packets("{'type':'event','tick':7,'fields':{'at':[0.5,true]}}");
        Proto last = packets.get(packets.size() - 1);
        List<Proto> arguments = last.one(11).all(4);
        Proto at = arguments.get(2).one(11);

        assertThat(last.integer(8)).isEqualTo(70_000_000);
        assertThat(arguments).map(argument -> argument.text(10)).containsExactly("type", "tick", "fields");
        assertThat(arguments.get(1).integer(4)).isEqualTo(7);
        assertThat(at.text(10)).isEqualTo("at");
        assertThat(at.all(12).get(0).real(5)).isEqualTo(0.5);
        assertThat(at.all(12).get(1).integer(2)).isEqualTo(1);
    }

    @Test
    void ticksFarFromZeroAreShiftedAndASpanOfCenturiesIsRefused() throws IOException {
        String far = "{'type':'event','tick':9223372036854775807,'name':'far'}";

        assertThat(events(far)).endsWith("0 server/events instant far");
        assertThatThrownBy(() -> events(far, "{'type':'event','tick':0}")).hasMessageContaining("292 years");
    }
}
