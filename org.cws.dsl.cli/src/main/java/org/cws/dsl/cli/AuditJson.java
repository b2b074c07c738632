package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import org.cws.dsl.formats.terrain.model.Row;
import org.cws.dsl.tools.audit.Audit;

/** An audit for scripts. */
final class AuditJson {
    private AuditJson() {}

    static JsonObject of(Audit audit) {
        JsonObject object = new JsonObject();
        object.addProperty("width", audit.bitmap().width());
        object.addProperty("height", audit.bitmap().height());
        object.addProperty("pixels", audit.pixels());
        object.addProperty("colors", audit.colours());
        object.addProperty("translucentPixels", audit.translucentPixels());
        object.addProperty("unmatchedPixels", audit.strayPixels());
        object.add("rows", array(audit.rows(), count -> {
            JsonObject row = row(count.of());
            row.addProperty("pixels", count.pixels());
            row.addProperty("catchAll", count.of().isCatchAll());
            return row;
        }));
        object.add("unused", array(audit.unused(), AuditJson::row));
        object.add("unmatchedColors", array(audit.strays(), AuditJson::stray));
        return object;
    }

    private static JsonObject stray(Audit.Stray stray) {
        JsonObject object = new JsonObject();
        object.addProperty("color", stray.colour().hex());
        object.addProperty("pixels", stray.pixels());
        stray.nearest().map(AuditJson::row).ifPresent(nearest -> {
            nearest.addProperty("distance", stray.distance());
            object.add("nearest", nearest);
        });
        return object;
    }

    private static JsonObject row(Row row) {
        JsonObject object = new JsonObject();
        object.addProperty("type", row.type().word());
        object.addProperty("name", row.label().value());
        return object;
    }

    private static <T> JsonArray array(List<T> elements, Function<T, JsonObject> describe) {
        JsonArray array = new JsonArray();
        elements.forEach(element -> array.add(describe.apply(element)));
        return array;
    }
}
