package dev.tickscope.simulation.abilities;

import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Surroundings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The table of predicted abilities, and each hook for all of them at once. */
public final class Abilities {
    public static final List<Ability<?>> ALL = List.of(new Teleport());

    private Abilities() {}

    public static List<Record> cleared() {
        return ALL.stream().<Record>map(Ability::clear).toList();
    }

    /** Turns the abilities' buttons into the flags that the move will carry. */
    public static Command capture(Command input, int newlyPressed, PawnState state, Surroundings around) {
        int buttons = input.buttons();
        int flags = 0;
        for (int i = 0; i < ALL.size(); i++) {
            Ability<Record> ability = at(i);
            buttons &= ~ability.button().bit;
            flags |= ability.writeFlags(
                    ability.capture(state.abilities.get(i), ability.button().isIn(newlyPressed), around));
        }
        return input.withButtons(buttons).withAbilityFlags(flags);
    }

    public static void restore(Step step) {
        update(step, (ability, state) -> ability.restore(step, state, step.command.abilityFlags()));
    }

    public static void readFlags(Step step) {
        update(step, (ability, state) -> ability.readFlags(step, state, step.command.abilityFlags()));
    }

    public static void afterMovement(Step step) {
        update(step, (ability, state) -> ability.afterMovement(step, state));
    }

    public static void describe(PawnState state, ObjLongConsumer<String> figure) {
        for (int i = 0; i < ALL.size(); i++) {
            at(i).describe(state.abilities.get(i), figure);
        }
    }

    private interface Hook {
        Record apply(Ability<Record> ability, Record state);
    }

    private static void update(Step step, Hook hook) {
        for (int i = 0; i < ALL.size(); i++) {
            Record old = step.state.abilities.get(i);
            Record next = hook.apply(at(i), old);
            if (!next.equals(old)) {
                List<Record> states = new ArrayList<>(step.state.abilities);
                states.set(i, next);
                step.state.abilities = List.copyOf(states);
            }
        }
    }

    // A pawn's list of ability states is in the table's order, so each ability gets its own type.
    @SuppressWarnings("unchecked")
    private static Ability<Record> at(int index) {
        return (Ability<Record>) ALL.get(index);
    }
}
