package dev.tickscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JacksonException;

class JsonReasonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [   | expected close marker for Array
            [1} | expected ']'
            """)
    void aReasonEndsWithTheCause(String text, String cause) {
        JacksonException failure = assertThrows(JacksonException.class, () -> RecordJson.MAPPER.readTree(text));

        assertThat(RecordJson.reason(failure)).endsWith(cause);
    }
}
