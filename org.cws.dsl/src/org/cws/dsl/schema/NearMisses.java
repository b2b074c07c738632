package org.cws.dsl.schema;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Warns of a new element that a variant names like an inherited one's label, or like its name but for spaces and marks. */
public record NearMisses(Code code) implements Merging {
    private static final Pattern SPACES_AND_MARKS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** What is left of a name or label when letter case, spaces and marks do not count. */
    public static String likeness(String text) {
        return SPACES_AND_MARKS.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }

    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        Set<Node.Key> known = inherited.children().stream().map(Node::key).collect(Collectors.toSet());
        Set<Node.Key> mentioned = written.children().stream().map(Node::key).collect(Collectors.toSet());
        Map<Node.Key, Node> untouched = new HashMap<>();
        for (Node element : inherited.children()) {
            if (element.name().isPresent() && !mentioned.contains(element.key())) {
                untouched.putIfAbsent(new Node.Key(element.member(), likeness(element.nameText())), element);
                untouched.putIfAbsent(
                        new Node.Key(
                                element.member(), likeness(element.shownText().value())),
                        element);
            }
        }
        for (Node added : written.children()) {
            Node meant = untouched.get(new Node.Key(added.member(), likeness(added.nameText())));
            if (meant != null
                    && added.modifier() != Modifier.REMOVE
                    && !known.contains(added.key())
                    && !likeness(added.nameText()).isEmpty()
                    // Letter case alone has a warning of its own in every format.
                    && !added.nameText().equalsIgnoreCase(meant.nameText())) {
                String name = meant.name().orElseThrow().spelling();
                diagnostics.add(code.at(added.head(), added.title() + " is added, and does not change " + meant.title())
                        .related(meant.head(), "the inherited one is here")
                        .help("to change that one, write " + name + "; to add one, choose a name less like it")
                        .fix(Fix.replacing(added.head(), name)));
            }
        }
        return written;
    }
}
