package dev.tickscope.simulation.pawn;

/**
 * What a pawn has left to shoot and throw. It is part of the predicted state, so that a client knows when it is empty.
 *
 * @param cooldownSteps until the next shot
 */
public record Ammo(int rounds, int spare, int grenades, int cooldownSteps) {
    public static final Ammo NONE = new Ammo(0, 0, 0, 0);

    public int total() {
        return rounds + spare + grenades;
    }

    public Ammo cooled() {
        return cooldownSteps == 0 ? this : new Ammo(rounds, spare, grenades, cooldownSteps - 1);
    }

    public Ammo fired(int stepsToNextShot) {
        return new Ammo(rounds - 1, spare, grenades, stepsToNextShot);
    }

    public Ammo reloaded(int magazine) {
        int moved = Math.max(0, Math.min(spare, magazine - rounds));
        return new Ammo(rounds + moved, spare - moved, grenades, cooldownSteps);
    }

    public Ammo plusSpare(int found) {
        return new Ammo(rounds, spare + found, grenades, cooldownSteps);
    }

    public Ammo lessAGrenade() {
        return new Ammo(rounds, spare, grenades - 1, cooldownSteps);
    }
}
