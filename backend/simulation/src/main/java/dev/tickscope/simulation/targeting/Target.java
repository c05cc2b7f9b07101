package dev.tickscope.simulation.targeting;

import dev.tickscope.simulation.pawn.HurtCapsule;
import dev.tickscope.simulation.pawn.TargetLock;

/** @param capsule where it was when it was chosen */
public record Target(TargetLock lock, HurtCapsule capsule, boolean prone) {}
