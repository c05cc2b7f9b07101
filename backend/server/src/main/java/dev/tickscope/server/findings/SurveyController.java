package dev.tickscope.server.findings;

import dev.tickscope.recording.chunk.FieldCatalogue.KnownField;
import dev.tickscope.recording.findings.Finder;
import dev.tickscope.recording.findings.Finding;
import dev.tickscope.recording.findings.FindingKind;
import dev.tickscope.server.http.Parameters;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sessions/{id}")
@Tag(name = "Records")
final class SurveyController {
    /** @param totals how many there are of each kind that has any */
    record FindingList(List<Finding> items, Map<String, Integer> totals) {}

    record FieldList(List<KnownField> items) {}

    private final SessionStore sessions;
    private final Surveys surveys;

    SurveyController(SessionStore sessions, Surveys surveys) {
        this.sessions = sessions;
        this.surveys = surveys;
    }

    @GetMapping("/findings")
    @Operation(summary = "List what deserves a look: up to limit of each kind, the worst of each first")
    FindingList listFindings(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String kind,
            @RequestParam(defaultValue = "5") int limit) {
        FindingKind only = kind == null ? null : FindingKind.parse(kind);
        int most = Parameters.limit(limit, Finder.MAX_OF_A_KIND);
        List<Finding> all = surveys.of(sessions.get(id)).findings();
        Map<String, Integer> totals = new LinkedHashMap<>();
        all.forEach(finding -> totals.merge(finding.kind().jsonName(), 1, Integer::sum));
        List<Finding> items = all.stream()
                .filter(finding -> finding.rank() <= most && (only == null || finding.kind() == only))
                .toList();
        return new FindingList(items, totals);
    }

    @GetMapping("/fields")
    @Operation(summary = "List the paths that the session's records have, with their values")
    FieldList listFields(@PathVariable String id) {
        return new FieldList(surveys.of(sessions.get(id)).fields());
    }
}
