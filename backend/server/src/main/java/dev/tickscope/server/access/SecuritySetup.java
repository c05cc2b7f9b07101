package dev.tickscope.server.access;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.CrossOriginResourcePolicyHeaderWriter.CrossOriginResourcePolicy;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** What every request goes through, as docs/security.md describes. */
@Configuration(proxyBeanMethods = false)
class SecuritySetup {
    @Bean
    SecurityFilterChain guards(HttpSecurity http, AccessSettings settings) {
        return http.addFilterAfter(new SiteFilter(settings.sites()), HeaderWriterFilter.class)
                .addFilterBefore(new TokenFilter(settings.tokens()), AnonymousAuthenticationFilter.class)
                // SiteFilter does this job, for programs that could fetch no CSRF token and for WebSockets too.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> headers.addHeaderWriter(ContentPolicy::write)
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                        .crossOriginResourcePolicy(resource -> resource.policy(CrossOriginResourcePolicy.SAME_ORIGIN)))
                .authorizeHttpRequests(routes -> routes.dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers(Routes.OPEN)
                        .permitAll()
                        .requestMatchers(Routes.READING)
                        .hasAnyAuthority(Role.READ.name(), Role.FULL.name())
                        .anyRequest()
                        .hasAuthority(Role.FULL.name()))
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint(
                                (request, response, cause) -> askForToken(request, response))
                        .accessDeniedHandler((request, response, cause) -> response.sendError(
                                HttpServletResponse.SC_FORBIDDEN,
                                "this token is read-only, so nothing was changed; that needs the full token")))
                .build();
    }

    static void askForToken(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer realm=\"Tickscope\"");
        response.sendError(
                HttpServletResponse.SC_UNAUTHORIZED,
                Tokens.bearer(request).isPresent()
                        ? "the token is wrong"
                        : "this service needs its token; sign in, or send it as 'Authorization: Bearer TOKEN'");
    }

    /** A file may be called "50% cover; v2.obj", and other programs on this host leave any bytes in cookies. */
    @Bean
    HttpFirewall firewall() {
        var firewall = new StrictHttpFirewall();
        firewall.setAllowUrlEncodedPercent(true);
        firewall.setAllowUrlEncodedPeriod(true);
        firewall.setAllowSemicolon(true);
        firewall.setAllowedHeaderValues(value -> true);
        return firewall;
    }

    @Bean
    RequestRejectedHandler rejections() {
        return (request, response, cause) -> response.sendError(HttpServletResponse.SC_BAD_REQUEST, cause.getMessage());
    }
}
