package org.cws.dsl.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;
import org.cws.dsl.text.Wording;

/**
 * Prints JSON as it is made. Gson writes a few letters at a time, which this gathers without the lock of the JDK's
 * buffers. Gson also escapes only some control characters, and an escape reads back as the same text.
 */
final class JsonOutput extends Writer {
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .serializeNulls()
            .create();

    /** One JSON value, which may be too large to be built as a tree. */
    @FunctionalInterface
    interface Content {
        void writeTo(JsonWriter json) throws IOException;

        static Content of(JsonElement tree) {
            return json -> GSON.toJson(tree, json);
        }
    }

    private final PrintWriter out;
    private final char[] buffer = new char[1 << 13];
    private int size;

    private JsonOutput(PrintWriter out) {
        this.out = out;
    }

    static void print(Content content, PrintWriter out) {
        try (JsonWriter json = GSON.newJsonWriter(new JsonOutput(out))) {
            content.writeTo(json);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        out.println();
    }

    @Override
    public void write(int letter) {
        if (size == buffer.length) {
            flush();
        }
        buffer[size++] = (char) letter;
    }

    @Override
    public void write(String text, int from, int length) {
        for (int i = from; i < from + length; i++) {
            write(text.charAt(i));
        }
    }

    @Override
    public void write(char[] text, int from, int length) {
        write(new String(text), from, length);
    }

    @Override
    public void flush() {
        int printed = 0;
        for (int i = 0; i < size; i++) {
            char c = buffer[i];
            if ((c < ' ' || c > '~') && c != '\n' && Wording.isControl(c)) {
                out.write(buffer, printed, i - printed);
                out.write(String.format(Locale.ROOT, "\\u%04x", (int) c));
                printed = i + 1;
            }
        }
        out.write(buffer, printed, size - printed);
        size = 0;
    }

    @Override
    public void close() {
        flush();
    }
}
