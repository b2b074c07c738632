package org.cws.dsl.lsp;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Converts between paths and URIs, keeping the client's spelling for each open document. Safe for several threads. */
final class Uris {
    /** Clients differ in what they leave unescaped, such as spaces, brackets and accents. */
    private static final Pattern RAW = Pattern.compile("[^\\w/:%.~@!$&'()*+,;=-]+|%(?!\\p{XDigit}{2})");

    private final Map<Path, String> spellings = new ConcurrentHashMap<>();

    /** A document that is no file, such as a new one, gets a path where no file is. */
    Path path(String uri) {
        try {
            URI parsed = new URI(RAW.matcher(uri).replaceAll(raw -> escaped(raw.group())));
            if ("file".equalsIgnoreCase(parsed.getScheme())) {
                return Workspace.key(Path.of(parsed));
            }
        } catch (URISyntaxException | IllegalArgumentException noFile) {
            // It is treated like any other scheme.
        }
        return Workspace.key(
                Path.of(".unsaved-" + UUID.nameUUIDFromBytes(uri.getBytes(StandardCharsets.UTF_8)), "untitled.cws"));
    }

    private static String escaped(String raw) {
        return URLEncoder.encode(raw, StandardCharsets.UTF_8).replace("+", "%20");
    }

    Path opened(String uri) {
        Path path = path(uri);
        spellings.put(path, uri);
        return path;
    }

    boolean wasOpened(Path path) {
        return spellings.containsKey(path);
    }

    String uri(Path path) {
        return spellings.getOrDefault(path, path.toUri().toString());
    }

    Location location(Span span) {
        return new Location(uri(span.path()), Ranges.of(span));
    }

    WorkspaceEdit edit(List<TextEdit> edits) {
        Map<String, List<org.eclipse.lsp4j.TextEdit>> byFile = edits.stream()
                .collect(Collectors.groupingBy(
                        edit -> uri(edit.span().path()),
                        TreeMap::new,
                        Collectors.mapping(Ranges::edit, Collectors.toList())));
        return new WorkspaceEdit(byFile);
    }
}
