package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.text.Span;

/** Diagnostics for scripts. Lines and columns count from 1, and an end is the place just after the span. */
final class DiagnosticJson {
    private DiagnosticJson() {}

    static JsonArray of(List<Diagnostic> diagnostics, Console console) {
        JsonArray array = new JsonArray();
        for (Diagnostic diagnostic : diagnostics) {
            JsonObject object = new JsonObject();
            object.addProperty("severity", diagnostic.severity().word());
            object.addProperty("code", diagnostic.code().id());
            describe(object, diagnostic.message(), diagnostic.span(), console);
            Diagnostic.Details details = diagnostic.details();
            object.addProperty("label", details.pointer());
            object.addProperty("note", details.note());
            object.addProperty("help", details.help());
            JsonArray related = new JsonArray();
            details.related()
                    .forEach(place -> related.add(describe(new JsonObject(), place.label(), place.span(), console)));
            object.add("related", related);
            array.add(object);
        }
        return array;
    }

    private static JsonObject describe(JsonObject object, String message, Span span, Console console) {
        object.addProperty("message", message);
        object.addProperty("file", console.shown(span.path()));
        object.addProperty("line", span.line());
        object.addProperty("column", span.column());
        object.addProperty("endLine", span.after().line());
        object.addProperty("endColumn", span.after().column());
        span.cells().ifPresent(cells -> object.addProperty("cell", cells));
        return object;
    }
}
