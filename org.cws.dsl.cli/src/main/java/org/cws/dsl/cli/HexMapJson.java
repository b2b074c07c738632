package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.Estimate;
import org.cws.dsl.games.flashpoint.audit.Finding;
import org.cws.dsl.games.flashpoint.audit.GridFit;
import org.cws.dsl.games.flashpoint.audit.HexChanges;
import org.cws.dsl.games.flashpoint.audit.HexMap;
import org.cws.dsl.games.flashpoint.audit.ScanRow;
import org.cws.dsl.games.flashpoint.audit.ScannedHex;
import org.cws.dsl.games.flashpoint.audit.ScannedSide;

/** The hexes, sides and findings of an audit for scripts. What a hex or a side lacks is null. */
final class HexMapJson {
    private HexMapJson() {}

    static JsonObject grid(Audit audit) {
        GridFit fit = audit.fit();
        JsonObject object = new JsonObject();
        object.addProperty("columns", audit.map().grid().columns());
        object.addProperty("rows", audit.map().grid().rows());
        object.addProperty("offsetX", fit.isMeasured() ? rounded(fit.offsetX(), 1) : null);
        object.addProperty("offsetY", fit.isMeasured() ? rounded(fit.offsetY(), 1) : null);
        object.addProperty("scale", fit.isMeasured() ? rounded(fit.scale(), 4) : null);
        object.addProperty("metresX", fit.isMeasured() ? fit.metresX() : null);
        object.addProperty("metresY", fit.isMeasured() ? fit.metresY() : null);
        return object;
    }

    static void writeHexes(HexMap map, JsonWriter json) throws IOException {
        json.beginArray();
        for (ScannedHex hex : map.hexes()) {
            write(hex, json);
        }
        json.endArray();
    }

    private static void write(ScannedHex hex, JsonWriter json) throws IOException {
        json.beginObject().name("id").value(hex.id());
        write(hex.level(), json.name("level"));
        write(hex.altitude(), json.name("altitude"));
        json.name("ground").beginArray();
        for (ScannedHex.Share share : hex.ground()) {
            json.beginObject().name("name").value(share.row().name());
            json.name("pixels").value(share.pixels());
            json.name("share").value(rounded(share.share(), 3)).endObject();
        }
        json.endArray();
        for (Estimate estimate : Estimate.values()) {
            json.name(estimate.word()).value(rounded(hex.estimate(estimate), 2));
        }
        json.endObject();
    }

    private static void write(OptionalInt number, JsonWriter json) throws IOException {
        json.value(number.isPresent() ? Integer.valueOf(number.getAsInt()) : null);
    }

    static void writeSides(HexMap map, JsonWriter json) throws IOException {
        json.beginArray();
        for (ScannedSide side : map.sides()) {
            write(side, json);
        }
        json.endArray();
    }

    private static void write(ScannedSide side, JsonWriter json) throws IOException {
        json.beginObject();
        json.name("between").beginArray().value(side.from()).value(side.to()).endArray();
        json.name("road").value(side.road().map(ScanRow::name).orElse(null));
        json.name("edge").value(side.edge().map(ScanRow::name).orElse(null));
        json.name("steep").value(side.steep()).endObject();
    }

    static JsonObject finding(Finding finding) {
        JsonObject object = new JsonObject();
        object.addProperty("kind", finding.kind().word());
        object.addProperty("fault", finding.kind().isFault());
        object.add("hexes", ids(finding.hexes()));
        object.addProperty("x", Math.round(finding.at().x()));
        object.addProperty("y", Math.round(finding.at().y()));
        object.addProperty("message", finding.message());
        object.addProperty("help", finding.kind().advice());
        return object;
    }

    static JsonObject change(HexChanges.Changed hex) {
        JsonObject object = new JsonObject();
        object.addProperty("id", hex.id());
        object.add("differences", array(hex.aspects(), aspect -> {
            JsonObject difference = new JsonObject();
            difference.addProperty("name", aspect.name());
            difference.addProperty("before", aspect.before());
            difference.addProperty("after", aspect.after());
            return difference;
        }));
        return object;
    }

    static <T> JsonArray array(List<T> elements, Function<T, JsonObject> describe) {
        JsonArray array = new JsonArray();
        elements.forEach(element -> array.add(describe.apply(element)));
        return array;
    }

    private static JsonArray ids(List<Integer> ids) {
        JsonArray array = new JsonArray();
        ids.forEach(array::add);
        return array;
    }

    private static BigDecimal rounded(double number, int decimals) {
        if (!Double.isFinite(number)) {
            return null;
        }
        BigDecimal brief = BigDecimal.valueOf(Math.round(number * Math.pow(10, decimals)), decimals)
                .stripTrailingZeros();
        return brief.scale() < 0 ? brief.setScale(0) : brief;
    }
}
