package dev.tickscope.simulation.snapshot;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a lambda whose interface is {@link Serializable} apart into plain values, and puts it together again. */
final class Lambdas {
    private static final int WORDS = 9;

    private Lambdas() {}

    /** Words that name its code, and then what it captured. */
    static List<Object> describe(Object lambda) {
        var form = (SerializedLambda) call(lambda.getClass(), "writeReplace", lambda);
        List<Object> parts = new ArrayList<>(List.of(
                form.getCapturingClass().replace('/', '.'),
                form.getFunctionalInterfaceClass(),
                form.getFunctionalInterfaceMethodName(),
                form.getFunctionalInterfaceMethodSignature(),
                Integer.toString(form.getImplMethodKind()),
                form.getImplClass(),
                form.getImplMethodName(),
                form.getImplMethodSignature(),
                form.getInstantiatedMethodType()));
        IntStream.range(0, form.getCapturedArgCount())
                .mapToObj(form::getCapturedArg)
                .forEach(parts::add);
        return parts;
    }

    static Object rebuild(List<@Nullable Object> parts) {
        List<String> words =
                parts.subList(0, WORDS).stream().map(String::valueOf).toList();
        Class<?> owner = GraphReader.load(words.get(0));
        var form = new SerializedLambda(
                owner,
                words.get(1),
                words.get(2),
                words.get(3),
                Integer.parseInt(words.get(4)),
                words.get(5),
                words.get(6),
                words.get(7),
                words.get(8),
                parts.subList(WORDS, parts.size()).toArray());
        return call(owner, "$deserializeLambda$", null, form);
    }

    /** The compiler and the JVM write these methods, as the specification of serialization has them. */
    private static Object call(Class<?> type, String name, @Nullable Object target, Object... arguments) {
        return Members.reflect(() -> {
            Method method = type.getDeclaredMethod(
                    name, Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new));
            method.setAccessible(true);
            return method.invoke(target, arguments);
        });
    }
}
