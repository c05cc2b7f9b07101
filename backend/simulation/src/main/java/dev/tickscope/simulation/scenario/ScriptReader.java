package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.world.InputScript;
import dev.tickscope.simulation.world.Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads what happens to a pawn over time: its player's {@code inputs} and the server's {@code orders}. */
final class ScriptReader {
    private static final int MAX_ENTRIES = 500_000;
    private static final int MAX_BUTTONS = 32;
    private static final List<String> INPUTS = List.of("move", "look", "press", "release", "doubleTap", "request");
    private static final List<String> INPUT_KEYS =
            Stream.concat(Stream.of("tick"), INPUTS.stream()).toList();
    private static final List<String> ORDER_KINDS = List.of("request", "push", "damage", "break", "destroy");
    static final List<String> REQUESTS = Stream.concat(MoveTable.STANDARD.names().stream(), Stream.of(MoveRequest.NONE))
            .toList();

    private ScriptReader() {}

    static InputScript inputs(Section pawn, double initialYaw) {
        InputScript.Builder script = new InputScript.Builder();
        pawn.list("inputs", MAX_ENTRIES).forEach(value -> input(value, script));
        return script.build(initialYaw);
    }

    static void input(Value value, InputScript.Builder script) {
        Section input = value.section(INPUT_KEYS);
        int tick = tick(input);
        changes(input).forEach(change -> script.change(tick, change));
        buttons(input, "press").forEach(button -> script.button(tick, button, true));
        buttons(input, "release").forEach(button -> script.button(tick, button, false));
    }

    /** An input that has no tick yet, as what it does to a command. */
    static UnaryOperator<Command> untimed(Value value) {
        Section input = value.section(INPUTS);
        List<UnaryOperator<Command>> changes = changes(input);
        int pressed = bits(buttons(input, "press"));
        int released = bits(buttons(input, "release"));
        if ((pressed & released) != 0) {
            throw value.wrong("a button's press and its release must be two inputs");
        }
        return before -> {
            Command command = before.withButtons((before.buttons() | pressed) & ~released);
            for (UnaryOperator<Command> change : changes) {
                command = change.apply(command);
            }
            return command;
        };
    }

    /** All of an input but its buttons. */
    private static List<UnaryOperator<Command>> changes(Section input) {
        List<UnaryOperator<Command>> changes = new ArrayList<>();
        input.optional("move").map(ScriptReader::stick).ifPresent(stick -> changes.add(now -> now.withStick(stick)));
        input.optional("look").map(ScriptReader::look).ifPresent(changes::add);
        input.optional("doubleTap")
                .map(tap -> tap.text().equalsIgnoreCase("backward") ? Tap.BACK : tap.constant("direction", Tap.class))
                .ifPresent(tap -> changes.add(now -> now.withDoubleTap(tap)));
        input.optional("request").map(ScriptReader::move).ifPresent(move -> changes.add(now -> now.withRequest(move)));
        return changes;
    }

    private static int bits(List<Button> buttons) {
        return buttons.stream().mapToInt(button -> button.bit).reduce(0, (all, bit) -> all | bit);
    }

    /** Never, if it has none. */
    static int firstInputTick(Section pawn) {
        return pawn.list("inputs", MAX_ENTRIES).stream()
                .mapToInt(input -> tick(input.section(INPUT_KEYS)))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    private static int tick(Section entry) {
        return entry.required("tick").integer(0, Scenario.MAX_TICKS);
    }

    private static String move(Value value) {
        return value.word("move", REQUESTS);
    }

    private static Stick stick(Value value) {
        List<Value> axes = value.tuple(2, "[forward, right]");
        return Stick.of(axes.get(0).number(-1, 1), axes.get(1).number(-1, 1));
    }

    private static UnaryOperator<Command> look(Value value) {
        if (!value.isList()) {
            short yaw = Command.angleUnits(value.angle());
            return now -> now.withView(yaw, now.pitchUnits());
        }
        List<Value> angles = value.tuple(2, "a yaw or [yaw, pitch]");
        short yaw = Command.angleUnits(angles.get(0).angle());
        short pitch = Command.angleUnits(angles.get(1).number(-90, 90));
        return now -> now.withView(yaw, pitch);
    }

    private static List<Button> buttons(Section input, String key) {
        return input.oneOrMany(key, MAX_BUTTONS).stream()
                .map(button -> button.constant("button", Button.class))
                .toList();
    }

    static List<Order> orders(Section pawn, PawnRig rig) {
        return pawn.list("orders", MAX_ENTRIES).stream()
                .map(value -> order(
                        value.section(
                                "tick", "request", "forced", "local", "chain", "push", "damage", "type", "bone", "from",
                                "break", "destroy"),
                        rig))
                .sorted(Comparator.comparingInt(Order::tick))
                .toList();
    }

    private static Order order(Section order, PawnRig rig) {
        List<String> kinds = ORDER_KINDS.stream()
                .filter(kind -> order.optional(kind).isPresent())
                .toList();
        if (kinds.size() != 1) {
            throw order.whole().wrong("an order has exactly one of " + String.join(", ", ORDER_KINDS));
        }
        Value what = order.required(kinds.get(0));
        return switch (kinds.get(0)) {
            case "request" ->
                new Order.Request(
                        tick(order),
                        move(what),
                        order.flag("forced"),
                        order.flag("local"),
                        order.optional("chain").map(ScriptReader::move).orElse(null));
            case "push" -> new Order.Knock(tick(order), what.vector());
            case "damage" ->
                new Order.Damage(
                        tick(order),
                        what.number(0, 1e6),
                        order.optional("type")
                                .map(type ->
                                        type.choice("damage type", List.of(DamageType.values()), known -> known.word))
                                .orElse(DamageType.WORLD),
                        order.optional("bone")
                                .map(bone -> GoreReader.bone(bone, rig))
                                .orElse(null),
                        order.optional("from").map(Value::vector).orElse(null));
            case "break" ->
                new Order.Break(tick(order), what.text().equalsIgnoreCase("test") ? null : GoreReader.joint(what, rig));
            default -> {
                if (!what.flag()) {
                    throw what.wrong("can only be true");
                }
                yield new Order.Destroy(tick(order));
            }
        };
    }
}
