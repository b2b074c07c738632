package org.cws.dsl.cli;

import static org.cws.dsl.cli.HexMapJson.array;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.HexChanges;
import org.cws.dsl.games.flashpoint.audit.Patch;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** An audit for scripts. */
final class AuditJson {
    private AuditJson() {}

    static JsonOutput.Content of(Audit audit, Optional<HexChanges> changes) {
        return json -> {
            json.beginObject();
            for (Map.Entry<String, JsonElement> field : summary(audit, changes).entrySet()) {
                JsonOutput.Content.of(field.getValue()).writeTo(json.name(field.getKey()));
            }
            HexMapJson.writeHexes(audit.map(), json.name("hexes"));
            HexMapJson.writeSides(audit.map(), json.name("sides"));
            json.endObject();
        };
    }

    private static JsonObject summary(Audit audit, Optional<HexChanges> changes) {
        JsonObject object = new JsonObject();
        object.addProperty("verdict", audit.verdict());
        object.addProperty("width", audit.bitmap().width());
        object.addProperty("height", audit.bitmap().height());
        object.addProperty("pixels", audit.counts().pixels());
        object.addProperty("colors", audit.counts().colours());
        object.addProperty("translucentPixels", audit.counts().translucentPixels());
        object.addProperty("unmatchedPixels", audit.counts().strayPixels());
        object.add("rows", array(audit.counts().rows(), count -> {
            JsonObject row = row(count.of());
            row.addProperty("pixels", count.pixels());
            row.addProperty("catchAll", Rows.isCatchAll(count.of()));
            return row;
        }));
        object.add("unused", array(audit.counts().unused(), AuditJson::row));
        object.add(
                "unmatchedColors", array(audit.counts().strays(), stray -> stray(audit, stray.of(), stray.pixels())));
        object.addProperty("patchCount", audit.patchCount());
        object.addProperty("patchPixels", audit.patchPixels());
        object.add("patches", array(audit.patches(), patch -> patch(audit, patch)));
        object.add("grid", HexMapJson.grid(audit));
        object.add("findings", array(audit.findings(), HexMapJson::finding));
        changes.ifPresent(found -> object.add("changes", array(found.hexes(), HexMapJson::change)));
        return object;
    }

    private static JsonObject stray(Audit audit, Rgb colour, long pixels) {
        JsonObject object = new JsonObject();
        object.addProperty("color", colour.hex());
        object.addProperty("pixels", pixels);
        audit.counts().nearest(colour).ifPresent(nearest -> {
            JsonObject row = row(nearest.row());
            row.addProperty("distance", nearest.distance());
            object.add("nearest", row);
        });
        return object;
    }

    private static JsonObject patch(Audit audit, Patch patch) {
        JsonObject object = stray(audit, patch.colour(), patch.pixels());
        object.addProperty("x", patch.sample().x());
        object.addProperty("y", patch.sample().y());
        object.addProperty("left", patch.topLeft().x());
        object.addProperty("top", patch.topLeft().y());
        object.addProperty("width", patch.width());
        object.addProperty("height", patch.height());
        return object;
    }

    private static JsonObject row(Row row) {
        JsonObject object = new JsonObject();
        object.addProperty("type", row.getType().getLiteral());
        object.addProperty("name", row.getLabel());
        return object;
    }
}
