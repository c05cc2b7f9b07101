package dev.tickscope.recording.files;

import static dev.tickscope.recording.files.RecordingFormat.CSV;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.csv.CsvOptions;
import dev.tickscope.recording.read.Recording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the texts of files, ~ is a line break. */
class CsvTest {
    private static final List<String> CLEAN = List.of(
            "{'type':'state','tick':-4,'entity':'Zoë','position':[1234.5,-2,0.25],'fields':{'hp':1.125}}",
            "{'type':'state','tick':90,'entity':'7','position':[0,1,2]}");

    private static RecordingFile open(String text, String options) throws IOException {
        var in = new ByteArrayInputStream(text.replace("~", "\n").getBytes(UTF_8));
        return RecordingFile.read(
                CSV, in, RecordJson.MAPPER.readValue("{" + options.replace('\'', '"') + "}", CsvOptions.class));
    }

    private static List<String> read(String text, String options) throws IOException {
        try (var file = open(text, options)) {
            assertThat(file.cutOff()).isEmpty();
            return lines(file);
        }
    }

    private static List<String> lines(RecordingFile file) {
        return Recordings.lines(file.recording()).stream()
                .map(line -> line.replace('"', '\''))
                .toList();
    }

    private static String exported(Recording recording) throws IOException {
        return new String(Recordings.bytes(CSV, recording), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tick,entity,x,y,z,hp~90,7,0,1,2,~-4,Zoë,1234.5,-2,0.25,1.125",
                "\uFEFFFrame;PLAYER;X;Y;Z;hp\r~-4;Zoë;1.234,5;-2;0,25;1,125\r~90;7;0;1;2;\r~",
                "sep=;~Match \"7\", id, x~;;;~tick;actor;x;y;z;hp;~~-4;Zoë;1234.5;-2;.25;1.125;~;;;~90;7;0;1;2~~",
                "z\ty\tx\tname\ttick\thp\r0.25\t-2\t1234.5\tZoë\t-4.0\t1.125\r2\t1\t0\t7\t090\t\r",
                "# tick, id, x, y, z, hp~-4, \"Zoë\", \"1,234.50\", \u22122, 2.5e-1, 1.125~# saved~+90, 7, 0, 1, 2, ~",
                "tick,id,x,y,z,hp~-4,Zoë,\"1234,5\",-2,\"0,25\",\"1,125\"~tick,id,x,y,z,hp~90,7,0,1,2,~"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
        assertThat(read(text, "")).isEqualTo(CLEAN);
    }

    @Test
    void otherColumnsComeBackAsTheyWentIn() throws IOException {
        String text = "tick,player,x,y,name,code,big,hash,alive,ping,note~"
                + "1,007,0,0,[X]Bob,007,76561198000000001,1e5,TRUE,N/A,\"a, \"\"b\"\"\"~"
                + "2,007,0,0,null,12,123456789012345678901234,ab,false,30,5~";

        assertThat(read(text, ""))
                .containsExactly(
                        "{'type':'state','tick':1,'entity':'007','position':[0,0,0],'fields':{'name':'[X]Bob','code':'007',"
                                + "'big':76561198000000001,'hash':'1e5','alive':true,'ping':'N/A','note':'a, \\'b\\''}}",
                        "{'type':'state','tick':2,'entity':'007','position':[0,0,0],'fields':{'name':'null','code':'12',"
                                + "'big':123456789012345678901234,'hash':'ab','alive':false,'ping':30,'note':5}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            t,who,a,b,c~3,p,1,2,4~    | 'tickColumn':'T','entityColumn':'who','xColumn':'a','yColumn':'c','zColumn':'b' | 'tick':3,'entity':'p','position':[1,4,2]}
            s,id,x,y,tick~-0.26,p,1,2,9~ | 'timeColumn':'s','tickRate':'20' | 'tick':-5,'time':-0.26,'entity':'p','position':[1,2,0],'fields':{'tick':9}}
            tick,on,x,y~1,client,1,2~ | 'peerColumn':'on','entity':'hero'   | 'tick':1,'peer':'client','entity':'hero','position':[1,2,0]}
            tick;id;x;y~1;p;1,234;2~  | 'decimal':'comma'                   | 'tick':1,'entity':'p','position':[1.234,2,0]}
            tick;id;x;y~1;p;1,234;2~  | 'decimal':'point'                   | 'tick':1,'entity':'p','position':[1234,2,0]}
            tick,id,x,y~1,p,nan,2~    | ``                                  | 'tick':1,'entity':'p','fields':{'x':'nan','y':2}}
            """)
    void optionsSayWhatTheFileDoesNot(String text, String options, String record) throws IOException {
        assertThat(read(text, options)).containsExactly("{'type':'state'," + record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Title~time,id,x,y~1,p,0,0~        | line 2: there is no tick column | timeColumn (--time-column). The columns are "time", "id", "x", "y"
            tick;unit;x;y~1;p;0;0~            | line 1: there is no entity column | entityColumn (--entity-column)
            tick,id,x,y,a,a~1,p,0,0,1,2~      | line 1: two columns are named "a" | rename
            tick;id;x;y~1;p;0;0~2;p;1.234;0~  | line 3: "1.234" in column "x" could be 1.234 or 1234 | decimal (--decimal)
            tick;id;x;y~1;p;0,5;0~2;p;0.5;0~  | line 3: column "x" is "0.5"     | decimal comma
            tick,id,x,y~~1.5,p,0,0~           | line 3: column "tick" is "1.5"  | timeColumn
            tick,id,x,y~1,"p~q",0,0~2,p,a,0~  | line 4: column "x" is "a"       | must be a number
            tick,id,x,y~1,p,,0~               | line 2: column "x" is empty     | must be a number
            tick,id,x,y~1,,0,0~               | line 2: column "id" is empty    | must be a name
            tick,id,x,y~1,p,0,5,0~            | line 2: the row has 5 cells     | needs quotes
            tick,id,x,y~1,p,0~2,p,0,0~        | line 2: the row has 3 cells     | names 4 columns
            tick,id,x,y,n~1,p,0,0,"a~2,p,0,0,b | line 2: a quote is never closed | twice
            tick,id,x,y~                      | line 1: no whole row follows    | columns
            """)
    void aMistakeIsNamedByItsLineWithTheFix(String text, String start, String fix) {
        assertThatThrownBy(() -> read(text, ""))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(start)
                .hasMessageContaining(fix);
    }

    @Test
    void otherEncodingsBadOptionsAndRowsPastALimitAreRefused() {
        byte[] latin = "tick,id,x,y\n1,Zoë,0,0\n".getBytes(ISO_8859_1);

        assertThatThrownBy(() -> Recordings.open(CSV, latin)).hasMessageStartingWith("line 2: \"Zo?\" is not UTF-8");
        assertThatThrownBy(() -> open("", "'units':'ft'")).hasMessage("units is \"ft\"; it must be one of cm, m, in");
        assertThatThrownBy(() -> open("tick,id,x,y~1,p,0,0" + ",".repeat(2000), ""))
                .hasMessage("line 2: the row has more than the limit of 2000 columns");
        assertThatThrownBy(() -> open("tick,id,x,y~1,\"" + "a".repeat(16_100_000), ""))
                .hasMessageStartingWith("line 2: the row is longer than the limit");
    }

    @Test
    void aFileThatIsCutWithinARowOpensUpToTheRowBefore() throws IOException {
        String whole = "tick,id,note,x,y~1,p,,0,0~";
        String next = "2,p,\"a, b\",5,-";
        for (int length = 1; length <= next.length(); length++) {
            try (var file = open(whole + next.substring(0, length), "")) {
                assertThat(lines(file)).containsExactly("{'type':'state','tick':1,'entity':'p','position':[0,0,0]}");
                assertThat(file.cutOff().orElseThrow()).contains("cut off in line 3");
            }
        }
    }

    @Test
    void aGzippedFileThatIsCutKeepsNoHalfOfANumber() throws IOException {
        byte[] packed = Recordings.gzip("tick,id,x,y\n1,p,0,0\n2,p,0,12");
        try (var file = Recordings.open(CSV, Arrays.copyOf(packed, packed.length - 8))) {
            assertThat(lines(file)).hasSize(1);
            assertThat(file.cutOff().orElseThrow()).contains("cut off in line 3");
        }
    }

    @Test
    void textThatLooksLikeAFormulaStaysTextAndComesBack() throws IOException {
        Recording recording = Recordings.of("{'type':'state','tick':-1,'entity':'=cmd()','position':[-1,2.5,3],"
                + "'fields':{'@k':'+1','b':' -2','c':-2,'d':'12','e':'007','f':'','x':[1,2],'g':'a;=1'}}");

        String text = exported(recording);

        assertThat(text.lines())
                .containsExactly(
                        "tick,entity,x,y,z,record.type,record.peer,fields.@k,b,c,d,e,f,fields.x,g,record.other,record.session",
                        "-1,'=cmd(),-1,2.5,3,state,,\"'+1\",\"' -2\",-2,\"12\",007,\"\",\"[1,2]\",\"a;=1\",,"
                                + "\"{\"\"type\"\":\"\"session\"\"}\"");
        try (var file = open(text, "")) {
            assertThat(Recordings.lines(file.recording())).isEqualTo(Recordings.lines(recording));
        }
    }

    @Test
    void ourOwnFileKeepsItsUnitsUnlessAnOptionChangesThem() throws IOException {
        try (var first = open("tick,id,x,y~1,p,0,0~", "'units':'in','tickRate':'66.67','up':'Y'");
                var second = open(exported(first.recording()), "'up':'z'")) {
            assertThat(second.recording().header().toString().replace('"', '\''))
                    .isEqualTo("{'type':'session','tickRate':66.67,'units':'in','up':'z'}");
        }
    }
}
