package org.cws.dsl.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import java.util.Locale;

/** The values of {@code --format}. */
enum OutputFormat {
    TEXT,
    JSON;

    static String json(JsonElement value) {
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(value);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
