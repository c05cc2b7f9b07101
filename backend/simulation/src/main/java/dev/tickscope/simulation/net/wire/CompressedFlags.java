package dev.tickscope.simulation.net.wire;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.abilities.Ability;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import java.util.List;
import java.util.stream.Stream;

/** A move's byte of flags: jump (unused here), crouch, two reserved bits, and four that abilities own. */
public final class CompressedFlags {
    private static final int CROUCH = 0x02;
    private static final int CUSTOM = 0xF0;

    private static final List<Ability.Flag> NAMED = Stream.concat(
                    Stream.of(new Ability.Flag(CROUCH, "crouch")),
                    Abilities.ALL.stream().flatMap(ability -> ability.flags().stream()))
            .toList();

    private CompressedFlags() {}

    public static int of(Command command) {
        return (Button.CROUCH.isIn(command.buttons()) ? CROUCH : 0) | (command.abilityFlags() & CUSTOM);
    }

    static Command applyTo(Command command, int flags) {
        return command.withButtons(command.buttons() | ((flags & CROUCH) == 0 ? 0 : Button.CROUCH.bit))
                .withAbilityFlags(flags & CUSTOM);
    }

    public static List<String> names(int flags) {
        return flags == 0
                ? List.of()
                : NAMED.stream()
                        .filter(flag -> (flags & flag.bit()) != 0)
                        .map(Ability.Flag::name)
                        .toList();
    }
}
