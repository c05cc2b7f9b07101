package dev.tickscope.app.fuzz;

import java.io.IOException;
import java.util.List;

/** A parser as a fuzzer sees it, together with the code that trusts what it accepts. */
public interface Parser {
    /** Sound inputs, which it must accept. */
    List<byte[]> seeds();

    void read(byte[] input) throws IOException;
}
