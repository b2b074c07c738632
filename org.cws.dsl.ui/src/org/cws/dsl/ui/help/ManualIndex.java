package org.cws.dsl.ui.help;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The sections and reference rows of the manual, as the build lists them for searching. */
public record ManualIndex(List<Item> items) {
    /** @param place the page, and for a row its section */
    public record Item(String entry, String title, String place, String text) {}

    public static ManualIndex read() throws IOException {
        return new ManualIndex(Files.readAllLines(Manual.folder().resolve("search.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Item(cells[0], cells[1], cells[2], cells[3]))
                .toList());
    }

    /** The items that hold every word, those with most of them in their title first. */
    public List<Item> find(String query) {
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return items.stream()
                .filter(item -> missing(words, item.title + " " + item.place + " " + item.text) == 0)
                .sorted(Comparator.comparingLong(item -> missing(words, item.title)))
                .toList();
    }

    private static long missing(List<String> words, String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return words.stream().filter(word -> !lower.contains(word)).count();
    }
}
