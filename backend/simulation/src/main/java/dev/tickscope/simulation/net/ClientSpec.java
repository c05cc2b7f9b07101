package dev.tickscope.simulation.net;

import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.tuning.Tuning;

/**
 * A client as a scenario gives it.
 *
 * @param up from the client to the server
 * @param sendRate packets a second
 */
public record ClientSpec(String name, LinkConditions up, LinkConditions down, int sendRate, Tuning tuning) {}
