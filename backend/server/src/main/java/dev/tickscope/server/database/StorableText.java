package dev.tickscope.server.database;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.ReflectionUtils;

/**
 * PostgreSQL's text holds neither NUL nor half a surrogate pair. Each becomes the replacement character in every
 * statement's values, on H2 too, so that both databases answer alike.
 */
final class StorableText implements JdbcClient {
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private final JdbcClient plain;

    StorableText(JdbcClient plain) {
        this.plain = plain;
    }

    @Override
    public StatementSpec sql(String sql) {
        StatementSpec statement = plain.sql(sql);
        return (StatementSpec) Proxy.newProxyInstance(
                StatementSpec.class.getClassLoader(),
                new Class<?>[] {StatementSpec.class},
                (proxy, method, arguments) -> {
                    if (!method.getName().startsWith("param")) {
                        return ReflectionUtils.invokeMethod(method, statement, arguments);
                    }
                    ReflectionUtils.invokeMethod(method, statement, storable(arguments));
                    return proxy;
                });
    }

    private static Object[] storable(Object[] values) {
        return Arrays.stream(values).map(StorableText::storableValue).toArray();
    }

    private static @Nullable Object storableValue(@Nullable Object value) {
        if (value instanceof String text) {
            return UNSTORABLE.matcher(text).replaceAll("\uFFFD");
        }
        if (value instanceof List<?> list) {
            return Arrays.asList(storable(list.toArray()));
        }
        return value instanceof Object[] array ? storable(array) : value;
    }
}
