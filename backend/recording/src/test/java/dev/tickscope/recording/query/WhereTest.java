package dev.tickscope.recording.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class WhereTest {
    private static ObjectNode check() {
        ObjectNode record = (ObjectNode) RecordJson.MAPPER.readTree("""
                {"type":"check","tick":7,"name":"floor probe","start":[3,4,12],"flags":["level","pawns"],
                 "points":[[1,2,3],[4,5,6]],
                 "hits":[{"actor":"world","normal":[0,0,1]},{"actor":"rook","normal":[1,0,0]}],
                 "fields":{"health":600,"big":9007199254740993,"huge":123456789012345678901234567890,"code":"42",
                           "crouched":false,"target":null,"a.b":1,"Player Name":"it's","empty":"","zero":-0.0}}""");
        record.withObjectProperty("fields").put("speedFactor", 1.6f).put("broken", Float.NaN);
        record.putArray("velocity").add(0.6f).add(0.8f).add(0f);
        return record;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name=floor probe",
                " name = 'floor probe' ",
                "name==floor probe",
                "name~or pr",
                "name!=floor",
                "name>'f'",
                "peer=server",
                "tick>=7",
                "tick<7.5",
                "fields.health=6e2",
                "fields.health<=600",
                "fields.health!=abc",
                "fields.speedFactor=1.6",
                "fields.speedFactor<=1.6",
                "fields.speedFactor<1.60000001",
                "fields.zero=0",
                "fields.big=9007199254740993",
                "fields.big>9007199254740992",
                "fields.health<1e999999999",
                "fields.huge>123456789012345678901234567889",
                "fields.code=42",
                "fields.code=\"42\"",
                "fields.crouched=false",
                "fields.crouched=False",
                "fields.crouched!=true",
                "fields.target=null",
                "fields.health!=null",
                "fields.\"a.b\"=1",
                "fields.Player Name='it\\'s'",
                "fields.empty=\"\"",
                "fields.broken=NaN",
                "start.x=3",
                "start.z>11",
                "start.length=13",
                "start.1=4",
                "velocity.length=1",
                "hits.count=2",
                "steps.count=0",
                "fields.items.count=0",
                "hits.0.actor=world",
                "hits.actor=rook",
                "hits.actor!=world",
                "hits.normal.z=1",
                "flags=level",
                "flags~awn",
                "points.y=5",
                "points.1.x=4"
            })
    void matches(String condition) {
        assertThat(Where.parse(condition).matches(check())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name=floor",
                "name~Floor",
                "name>1",
                "peer!=server",
                "fields.health='600'",
                "fields.health~6",
                "fields.speedFactor>1.6",
                "fields.speedFactor=1.600000023841858",
                "fields.big=9007199254740992",
                "fields.crouched='false'",
                "fields.crouched=0",
                "fields.target!=null",
                "fields.absent=null",
                "fields.absent!=1",
                "fields.count=0",
                "fields.broken>0",
                "fields.broken<=0",
                "start.w=0",
                "hits.count=0",
                "hits.1.actor=world",
                "hits.2.actor!=world",
                "hits.length>0",
                "name.count=0",
                "points.2=3",
                "flags=props"
            })
    void doesNotMatch(String condition) {
        assertThat(Where.parse(condition).matches(check())).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                  | column 1: expected a field name
            name                | column 5: expected an operator
            fields..health=1    | column 8: expected a field name
            tick=>3             | column 5: unknown operator '=>'
            name=               | column 6: expected a value
            tick<soon           | column 6: expected a number, not 'soon'
            tick<1,5            | column 6: expected a number, not '1,5'
            name="Mantle        | column 6: this quote is never closed
            name="a"b           | column 9: unexpected text after the closing quote
            hits[0].actor=world | column 5: a list index follows a dot
            name=a and tick>3   | column 7: give each condition as its own where
            """)
    void namesThePlaceAndTheCause(String condition, String message) {
        assertThatThrownBy(() -> Where.parse(condition))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("where '" + condition + "', " + message);
    }

    @Test
    void refusesAnOverlongCondition() {
        assertThatThrownBy(() -> Where.parse("name=" + "x".repeat(996))).hasMessageContaining("at most 1000");
    }

    @Property(seed = "1")
    void aFloatComparesAsTheDecimalThatItPrintsAs(@ForAll int bits, @ForAll @IntRange(min = -1, max = 1) int nudge) {
        float value = Float.intBitsToFloat(bits & 0xbfff_ffff);
        ObjectNode record = RecordJson.MAPPER.createObjectNode().put("v", value);
        BigDecimal printed = new BigDecimal(RecordJson.MAPPER.writeValueAsString(record.get("v")));
        BigDecimal literal = printed.add(BigDecimal.valueOf(nudge, 60));

        assertThat(Where.parse("v<" + literal).matches(record)).isEqualTo(nudge > 0);
        assertThat(Where.parse("v=" + literal).matches(record)).isEqualTo(nudge == 0);
    }
}
