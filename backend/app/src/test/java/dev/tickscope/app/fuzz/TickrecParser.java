package dev.tickscope.app.fuzz;

import static dev.tickscope.app.fuzz.ChunkParser.checksum;
import static dev.tickscope.app.fuzz.ChunkParser.little;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.files.NamedAssets;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.server.notes.NoteContent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * An input that begins with {@code H} has a line for each frame: its kind, and then its parts unpacked, with a tab
 * between them and a digit for one of the sample chunks. Any other is a whole file, whose checksums are put right.
 */
final class TickrecParser implements Parser {
    private static final byte[] START = "\u0089TICKREC\r\n\n\1".getBytes(ISO_8859_1);
    private static final int SIZE_AT = 17;
    private static final int CHECKSUM_AT = 21;
    private static final int HEAD_CHECKSUM_AT = 25;
    private static final int HEAD = 29;
    private static final String FRAMES = """
            H{"type":"session","name":"a","tickRate":60,"units":"m","up":"y","peers":["c"],"tags":["t"],\
            "peerOffsets":{"c":-3},"notes":[{"tick":1,"endTick":2,"entity":"a","text":"b"}],\
            "missing":[{"type":"state","firstTick":1,"lastTick":2}],\
            "simulation":{"rules":{"version":"1","parts":{"net":"2"}},"ticks":4,"overrides":["seed=2"],\
            "forks":[{"parent":"p","parentName":"q","tick":1,"set":{"seed":3},"inputs":{},"level":{}}],"merged":true}}
            F{"role":"scenario","name":""}\tticks: 4
            F{"role":"output","name":"a.obj"}\tv 0 0 0
            C{"keys":{"peer":{"values":["server"]},"fields":{"keys":{"health":{"values":[100],"ranges":[[96,99]]}}}}}\t0
            M
            C{"anything":true}\t2
            C{"keys":{"position":{"keys":{"x":{"ranges":[[0.5,1]]}}},"name":{"values":["Evade"]}}}\t5
            E""";

    private final List<Chunk> samples = Samples.chunks();

    @Override
    public List<byte[]> seeds() {
        return List.of(FRAMES.getBytes(UTF_8), sealed(framed(FRAMES)));
    }

    @Override
    public void read(byte[] input) throws IOException {
        boolean lines = input.length > 0 && input[0] == 'H';
        byte[] bytes = sealed(lines ? framed(new String(input, ISO_8859_1)) : input.clone());
        try (var file = RecordingFile.read(RecordingFormat.TICKREC, new ByteArrayInputStream(bytes), CsvOptions.NONE)) {
            Recording recording = file.recording();
            Origin.in(recording.header());
            NoteContent.inHeader(recording.header());

            Readers.use(recording.chunks().stream().map(Chunk::read).toList());
            NamedAssets.in(recording);
            for (RecordingFormat format : RecordingFormat.values()) {
                format.write(recording, OutputStream.nullOutputStream());
            }
        }
    }

    private byte[] framed(String lines) {
        var file = new ByteArrayOutputStream();
        file.writeBytes(START);
        lines.lines().filter(line -> !line.isEmpty()).forEach(line -> {
            byte[] payload = payload(line.charAt(0), line.substring(1));
            file.writeBytes(little(new byte[HEAD])
                    .put((byte) line.charAt(0))
                    .putInt(SIZE_AT, payload.length)
                    .array());
            file.writeBytes(payload);
        });
        return file.toByteArray();
    }

    private byte[] payload(char kind, String text) {
        int tab = text.indexOf('\t');
        if (tab < 0 || tab == text.length() - 1) {
            return text.getBytes(ISO_8859_1);
        }
        byte[] first = text.substring(0, tab).getBytes(ISO_8859_1);
        byte[] second = text.substring(tab + 1).getBytes(ISO_8859_1);
        return kind == 'C'
                ? joined(
                        Zstd.compress(first),
                        samples.get(Math.floorMod(second[0] - '0', samples.size()))
                                .bytes())
                : joined(first, Zstd.compress(second));
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return little(new byte[Integer.BYTES + first.length + second.length])
                .putInt(first.length)
                .put(first)
                .put(second)
                .array();
    }

    private static byte[] sealed(byte[] file) {
        ByteBuffer bytes = little(file);
        int at = START.length;
        while (at + HEAD <= file.length) {
            int size = bytes.getInt(at + SIZE_AT);
            int end = size < 0 || size > file.length - at - HEAD ? file.length : at + HEAD + size;
            bytes.putInt(at + CHECKSUM_AT, checksum(file, at + HEAD, end));
            bytes.putInt(at + HEAD_CHECKSUM_AT, checksum(file, at, at + HEAD_CHECKSUM_AT));
            at = end;
        }
        return file;
    }
}
