import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders docs/ as HTML, with contents and a search index for Eclipse. Arguments: the checkout, and a folder to fill. */
public final class ManualPages {
    private static final String TITLE = "CWS DSL manual";
    private static final List<String> FIRST_PAGES =
            List.of("guides/README.md", "reference/README.md", "contributing.md");
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%1$s</title>
            <link rel="stylesheet" href="%2$smanual.css">
            </head>
            <body>
            <p class="home"><a href="%2$sindex.html">Contents</a></p>
            %3$s</body>
            </html>
            """;

    private final Path docs;
    private final Path output;
    private final List<String> searchIndex = new ArrayList<>();

    private ManualPages(Path docs, Path output) {
        this.docs = docs;
        this.output = output;
    }

    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]).toAbsolutePath().normalize();
        ManualPages manual = new ManualPages(root.resolve("docs"), Path.of(arguments[1]));
        manual.writePages();
        Files.write(manual.place("search.tsv"), manual.searchIndex);
        manual.writeContents();
        manual.copy(root.resolve("tools/src/manual.css"), "manual.css");
    }

    private void writePages() throws IOException {
        try (Stream<Path> files = Files.walk(docs)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = nameOf(file);
                if (name.endsWith(".md")) {
                    writePage(name, read(name));
                } else {
                    copy(file, name);
                }
            }
        }
    }

    private void writeContents() throws IOException {
        StringBuilder index = new StringBuilder("# " + TITLE + "\n");
        StringBuilder toc = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        toc.append("<toc label=\"%s\" topic=\"manual/index.html\">\n".formatted(TITLE));
        for (String first : FIRST_PAGES) {
            String part = titleOf(read(first));
            index.append("\n## [%s](%s)\n\n".formatted(part, first));
            toc.append("  <topic label=\"%s\" href=\"manual/%s\">\n".formatted(part, html(first)));
            for (String page : pagesListedIn(first)) {
                String title = titleOf(read(page));
                index.append("- [%s](%s)\n".formatted(title, page));
                toc.append("    <topic label=\"%s\" href=\"manual/%s\"/>\n".formatted(title, html(page)));
            }
            toc.append("  </topic>\n");
        }
        Files.writeString(place("toc.xml"), toc.append("</toc>\n"));
        writePage("index.md", PARSER.parse(index.toString()));
    }

    /** The first page of a part is the one list of its pages. */
    private List<String> pagesListedIn(String first) throws IOException {
        return all(read(first), Link.class).stream()
                .map(Link::getDestination)
                .filter(page -> page.endsWith(".md") && !page.contains(":"))
                .map(page -> nameOf(docs.resolve(first).resolveSibling(page).normalize()))
                .filter(page -> partOf(page).equals(partOf(first)))
                .distinct()
                .toList();
    }

    private static String partOf(String page) {
        return page.substring(0, page.indexOf('/') + 1);
    }

    private String nameOf(Path file) {
        return docs.relativize(file).toString().replace('\\', '/');
    }

    private Node read(String page) throws IOException {
        return PARSER.parse(Files.readString(docs.resolve(page)));
    }

    private void writePage(String name, Node page) throws IOException {
        boolean generated = page.getFirstChild() instanceof HtmlBlock first
                && first.getLiteral().startsWith("<!-- Generated");
        all(page, HtmlBlock.class).stream()
                .filter(block -> block.getLiteral().startsWith("<!--"))
                .forEach(Node::unlink);
        all(page, Link.class).forEach(link -> retarget(link, docs.resolve(name)));
        HtmlRenderer.Builder renderer = HtmlRenderer.builder().extensions(EXTENSIONS);
        if (generated) {
            renderer.attributeProviderFactory(context -> new RowAnchors(!name.endsWith("/diagnostics.md")));
        }
        SearchEntries entries = new SearchEntries(html(name));
        renderer.attributeProviderFactory(context -> entries);
        String top = "../".repeat(name.split("/").length - 1);
        Files.writeString(
                place(html(name)),
                PAGE.formatted(titleOf(page), top, renderer.build().render(page)));
        searchIndex.addAll(entries.lines(page));
    }

    /** A link to the rest of the checkout becomes its text, since the manual is shipped without that. */
    private void retarget(Link link, Path page) {
        String file = link.getDestination().replaceFirst("#.*", "");
        if (file.isEmpty() || file.contains(":")) {
            return;
        }
        Path target = page.resolveSibling(file).normalize();
        if (target.startsWith(docs) && Files.isRegularFile(target)) {
            link.setDestination(html(link.getDestination()));
            return;
        }
        while (link.getFirstChild() != null) {
            link.insertBefore(link.getFirstChild());
        }
        link.unlink();
    }

    private void copy(Path file, String name) throws IOException {
        Files.copy(file, place(name), StandardCopyOption.REPLACE_EXISTING);
    }

    private Path place(String name) throws IOException {
        Files.createDirectories(output.resolve(name).getParent());
        return output.resolve(name);
    }

    private static String html(String page) {
        return page.replaceFirst("\\.md(?=#|$)", ".html");
    }

    /** The first heading, escaped for an element or an attribute. */
    private static String titleOf(Node page) {
        return textOf(all(page, Heading.class).get(0))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;");
    }

    /** The words of a node, on one line. */
    private static String textOf(Node node) {
        StringBuilder text = new StringBuilder();
        for (Node part :
                Stream.concat(Stream.of(node), all(node, Node.class).stream()).toList()) {
            if (part instanceof Text words) {
                text.append(words.getLiteral());
            } else if (part instanceof Code code) {
                text.append(code.getLiteral());
            } else if (part instanceof FencedCodeBlock block) {
                text.append(block.getLiteral());
            } else if (!(part instanceof Link || part instanceof Delimited)) {
                text.append(' ');
            }
        }
        return text.toString().replaceAll("\\s+", " ").strip();
    }

    private static <T> List<T> all(Node parent, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
            found.addAll(all(child, type));
        }
        return found;
    }

    /** Names each row of a reference table by its first word: {@code unknown-name}, or {@code map-city.income}. */
    private static final class RowAnchors implements AttributeProvider {
        private final boolean bySection;
        private final Set<String> taken = new HashSet<>();
        private String prefix = "";

        RowAnchors(boolean bySection) {
            this.bySection = bySection;
        }

        @Override
        public void setAttributes(Node node, String tag, Map<String, String> attributes) {
            if (bySection && node instanceof Heading && node.getFirstChild() instanceof Code section) {
                prefix = section.getLiteral().replace(' ', '-') + ".";
            } else if (node instanceof TableRow && node.getFirstChild().getFirstChild() instanceof Code statement) {
                String id = prefix + statement.getLiteral().split("[ :]")[0];
                if (taken.add(id)) {
                    attributes.put("id", id);
                }
            }
        }
    }

    /** Notes the headings and rows that get an anchor, and makes a line of each: address, title, place and text. */
    private static final class SearchEntries implements AttributeProvider {
        private final String file;
        private final Map<Node, String> anchors = new LinkedHashMap<>();

        SearchEntries(String file) {
            this.file = file;
        }

        @Override
        public void setAttributes(Node node, String tag, Map<String, String> attributes) {
            if (attributes.containsKey("id")) {
                anchors.put(node, attributes.get("id"));
            }
        }

        List<String> lines(Node page) {
            String pageTitle = textOf(all(page, Heading.class).get(0));
            String section = "";
            List<String> lines = new ArrayList<>();
            for (Map.Entry<Node, String> anchor : anchors.entrySet()) {
                Node node = anchor.getKey();
                String address = file + "#" + anchor.getValue();
                if (node instanceof Heading) {
                    section = textOf(node);
                    lines.add(String.join("\t", address, section, pageTitle, textBelow(node)));
                } else {
                    String place = pageTitle + " > " + section;
                    lines.add(String.join("\t", address, textOf(node.getFirstChild()), place, textOf(node)));
                }
            }
            return lines;
        }

        /** Without a table whose rows are entries of their own. */
        private String textBelow(Node heading) {
            return Stream.iterate(heading.getNext(), node -> node != null && !(node instanceof Heading), Node::getNext)
                    .filter(node -> all(node, TableRow.class).stream().noneMatch(anchors::containsKey))
                    .map(ManualPages::textOf)
                    .collect(Collectors.joining(" "));
        }
    }
}
