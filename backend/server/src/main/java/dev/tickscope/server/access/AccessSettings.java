package dev.tickscope.server.access;

import dev.tickscope.recording.InvalidInputException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Where the service listens, and whom it lets in. */
public final class AccessSettings {
    private final InetAddress address;
    private final Tokens tokens;
    private final Sites sites;

    /** @throws InvalidInputException when a setting is wrong, or together they would open the service to anybody */
    public AccessSettings(Environment environment) {
        Binder settings = Binder.get(environment);
        String name = text(settings, "tickscope.address");
        address = resolve(name.isEmpty() ? "127.0.0.1" : name);
        tokens = new Tokens(text(settings, "tickscope.token"), text(settings, "tickscope.read-token"));
        if (!address.isLoopbackAddress() && !tokens.areSet()) {
            throw new InvalidInputException("other machines could reach " + name
                    + ", so set TICKSCOPE_TOKEN first; 'openssl rand -hex 24' makes a good one");
        }
        var hosts =
                new ArrayList<>(List.of(StringUtils.tokenizeToStringArray(text(settings, "tickscope.hosts"), ", ")));
        if (!name.isEmpty() && !name.contains(":")) {
            hosts.add(name);
        }
        sites = new Sites(hosts);
    }

    private static String text(Binder settings, String name) {
        return settings.bindOrCreate(name, String.class).strip();
    }

    private static InetAddress resolve(String name) {
        try {
            return InetAddress.getByName(name);
        } catch (UnknownHostException e) {
            throw new InvalidInputException(
                    "cannot listen on '" + name + "'; give an address without a port, such as 0.0.0.0", e);
        }
    }

    public InetAddress address() {
        return address;
    }

    public boolean needsToken() {
        return tokens.areSet();
    }

    Tokens tokens() {
        return tokens;
    }

    Sites sites() {
        return sites;
    }
}
