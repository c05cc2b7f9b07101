package dev.tickscope.server.access;

import dev.tickscope.recording.InvalidInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names under which the service is its own site. */
final class Sites {
    private static final Pattern SITE =
            Pattern.compile("(?<scheme>https?://)?(?<name>[a-z0-9_.-]+?|\\[[0-9a-f:.]+])\\.?(?::(?<port>\\d{1,5}))?/?");
    /** No name server has a say in these, so no other site can point them here. */
    private static final Pattern FIXED_NAME = Pattern.compile("(.+\\.)?localhost|\\d+(\\.\\d+){3}|\\[.+]");

    private final Set<String> names = new HashSet<>();
    private final Set<String> origins = new HashSet<>();

    /** @param entries host names, and the URLs under which a proxy serves */
    Sites(List<String> entries) {
        for (String entry : entries) {
            Matcher site = match(entry);
            if (!site.matches()) {
                throw new InvalidInputException(
                        "TICKSCOPE_HOSTS has '" + entry + "'; each entry must be a host name, or a URL without a path");
            }
            names.add(site.group("name"));
            String scheme = site.group("scheme");
            if (scheme != null) {
                origins.add(scheme + authority(site, scheme));
            }
        }
    }

    /** @param host a Host header */
    boolean answersTo(String host) {
        Matcher site = match(host);
        return site.matches()
                && (names.contains(site.group("name"))
                        || FIXED_NAME.matcher(site.group("name")).matches());
    }

    /** A proxy that ends TLS hides the scheme, so a page is known by its name and port. */
    boolean isOwnPage(String origin, String host) {
        Matcher page = match(origin);
        Matcher asked = match(host);
        String scheme = page.matches() ? page.group("scheme") : null;
        if (scheme == null || !asked.matches()) {
            return false;
        }
        String authority = authority(page, scheme);
        return origins.contains(scheme + authority) || authority.equals(authority(asked, scheme));
    }

    private static Matcher match(String text) {
        return SITE.matcher(text.toLowerCase(Locale.ROOT));
    }

    private static String authority(Matcher site, String scheme) {
        String usualPort = scheme.equals("https://") ? "443" : "80";
        return site.group("name") + ":" + (site.group("port") == null ? usualPort : site.group("port"));
    }
}
