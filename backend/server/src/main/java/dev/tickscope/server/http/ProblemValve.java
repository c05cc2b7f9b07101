package dev.tickscope.server.http;

import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** Gives the errors that never reach a controller, such as a malformed URL, as problems in place of Tomcat's HTML. */
final class ProblemValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable cause) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        String detail = cause != null && status.is4xxClientError() ? cause.getMessage() : response.getMessage();
        String problem = RecordJson.MAPPER
                .createObjectNode()
                .put("title", status.getReasonPhrase())
                .put("status", status.value())
                .put("detail", detail == null ? status.getReasonPhrase() : detail)
                .toString();
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE + ";charset=UTF-8");
            Writer body = response.getReporter();
            if (body != null) {
                body.write(problem);
                response.finishResponse();
            }
        } catch (IOException e) {
            getContainer().getLogger().debug("The client left before its error was sent", e);
        }
    }
}
