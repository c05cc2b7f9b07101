package dev.tickscope.recording;

import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.LongNode;

/** How records are read from and written as JSON, the same on every JDK. */
public final class RecordJson {
    public static final JsonMapper MAPPER = mapper(StreamReadConstraints.defaults());

    /** For a user's JSON, whose tree may take thirty times the room of its text. A token is a key, value or bracket. */
    public static final JsonMapper BOUNDED = withMaxTokens(1_000_000);

    private static final int MAX_EXCERPT = 200;

    private RecordJson() {}

    public static JsonMapper withMaxTokens(int most) {
        return mapper(StreamReadConstraints.builder().maxTokenCount(most).build());
    }

    private static JsonMapper mapper(StreamReadConstraints limits) {
        return JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(limits).build())
                // Before JDK 19, Float.toString sometimes prints more digits than a value needs.
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                // UTF-8 cannot hold half of a surrogate pair, and an escape can.
                .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build();
    }

    /** Why a text is not JSON, without the parser's asides, which name its own settings. */
    public static String reason(JacksonException failure) {
        return failure.getOriginalMessage()
                .replaceFirst(" \\([\\w ]+ at \\[Source: .*", "")
                .replaceFirst("\\(\\d+\\) exceeds the maximum allowed \\((\\d+), from .*", "is over the limit of $1");
    }

    /** A value as JSON, cut to a length that fits in a message. */
    public static String excerpt(JsonNode value) {
        String text = MAPPER.writeValueAsString(value);
        return text.length() <= MAX_EXCERPT ? text : text.substring(0, MAX_EXCERPT) + "...";
    }

    /** The node that parsing this integer gives, so that built trees equal parsed ones. */
    public static JsonNode integer(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    /** The shortest decimal that reads back as this value. */
    public static String shortest(float value) {
        return NumberOutput.toString(value, true);
    }

    /** The shortest decimal that reads back as this value. */
    public static String shortest(double value) {
        return NumberOutput.toString(value, true);
    }

    /** What a number means: 1.6 for the 32-bit 1.6, which a cast would make 1.600000023841858. */
    public static double meaning(JsonNode number) {
        return number.isFloat()
                ? Double.parseDouble(shortest(number.floatValue()))
                : number.numberValue().doubleValue();
    }
}
