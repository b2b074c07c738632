package org.cws.dsl.compiler;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Likeness;
import org.cws.dsl.tree.Node;

/** Reports a variant's new element whose name is so like an inherited one that it was probably meant to change that. */
public final class NearNames {
    private final Merged merged;
    private final Diagnostics diagnostics;
    private final List<Declaration> layers;
    private final Map<Integer, Set<Node.Key>> named = new HashMap<>();

    private NearNames(Merged merged, Diagnostics diagnostics) {
        this.merged = merged;
        this.diagnostics = diagnostics;
        this.layers = merged.lineage().layers();
    }

    static void check(Node block, Merged merged, Diagnostics diagnostics) {
        new NearNames(merged, diagnostics).check(block);
    }

    /** For a block whose elements are also mistaken by their labels, or by their names but for spaces and marks. */
    public static Merging byLabel(Code code) {
        return new Merging() {
            @Override
            public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
                checkLabels(code, inherited, written, diagnostics);
                return written;
            }
        };
    }

    private static void checkLabels(Code code, Node inherited, Node written, Diagnostics diagnostics) {
        Set<Node.Key> known = inherited.children().stream().map(Node::key).collect(Collectors.toSet());
        Set<Node.Key> mentioned = written.children().stream().map(Node::key).collect(Collectors.toSet());
        Map<Node.Key, Node> untouched = new HashMap<>();
        for (Node element : inherited.children()) {
            if (element.name().isPresent() && !mentioned.contains(element.key())) {
                untouched.putIfAbsent(bare(element, element.nameText()), element);
                untouched.putIfAbsent(bare(element, element.shownText().value()), element);
            }
        }
        for (Node added : written.children()) {
            Node.Key key = bare(added, added.nameText());
            Node meant = untouched.get(key);
            if (meant != null
                    && !added.isRemoval()
                    && !known.contains(added.key())
                    && !key.name().isEmpty()
                    // Letter case alone has a warning of its own in every format.
                    && !added.nameText().equalsIgnoreCase(meant.nameText())) {
                Diagnostic found = code.at(
                                added.head(), added.title() + " is added, and does not change " + meant.title())
                        .related(meant.head(), "the inherited one is here");
                diagnostics.add(offering(found, meant, "; to add one, choose a name less like it"));
            }
        }
    }

    private static Node.Key bare(Node element, String text) {
        return new Node.Key(element.member(), Likeness.bare(text));
    }

    /** A rule of the format may have found the same slip by what the new element lacks, and one message is enough. */
    static List<Diagnostic> withoutDuplicates(List<Diagnostic> diagnostics) {
        Set<Fix> offered = diagnostics.stream()
                .filter(found -> !found.code().isAllowable())
                .flatMap(found -> found.details().fixes().stream())
                .collect(Collectors.toSet());
        return diagnostics.stream()
                .filter(found -> found.code() != LanguageCodes.NEAR_NAME
                        || !offered.containsAll(found.details().fixes()))
                .toList();
    }

    /** Two that are declared side by side are meant to be two. */
    private void check(Node block) {
        SortedMap<Integer, List<Node>> byLayer = new TreeMap<>();
        for (Node child : block.children()) {
            if (child.member() instanceof Section section) {
                if (child.name().isPresent() && section.nameRefersTo().isEmpty()) {
                    int layer = merged.author(child.head()).map(layers::indexOf).orElse(-1);
                    byLayer.computeIfAbsent(layer, key -> new ArrayList<>()).add(child);
                }
                check(child);
            }
        }
        if (byLayer.size() > 1) {
            ListMultimap<String, Node> inherited = ArrayListMultimap.create();
            byLayer.forEach((layer, elements) -> {
                elements.forEach(added ->
                        meant(added, layer, inherited).ifPresent(twin -> diagnostics.add(report(twin, added))));
                elements.forEach(
                        element -> Likeness.keys(element.nameText()).forEach(key -> inherited.put(key, element)));
            });
        }
    }

    private Optional<Node> meant(Node added, int layer, ListMultimap<String, Node> inherited) {
        String name = added.nameText();
        return Likeness.keys(name).stream()
                .flatMap(key -> inherited.get(key).stream())
                .filter(other -> other.member() == added.member())
                .filter(other -> Likeness.same(name, other.nameText())
                        || Likeness.oneSlipApart(name, other.nameText())
                                && !named.computeIfAbsent(layer, this::namedIn).contains(other.key()))
                .findFirst();
    }

    /** An author who also changes an element, or places another beside it, knows how it is spelt. */
    private Set<Node.Key> namedIn(int layer) {
        Set<Node.Key> keys = new HashSet<>();
        layers.get(layer).node().forEach(node -> {
            keys.add(node.key());
            CommonSchema.placementOf(node).ifPresent(clause -> clause.values()
                    .forEach(neighbour -> keys.add(new Node.Key(node.member(), neighbour.text()))));
        });
        return keys;
    }

    private static Diagnostic report(Node inherited, Node added) {
        Diagnostic found = LanguageCodes.NEAR_NAME
                .at(added.head(), added.title() + " is added beside the inherited " + inherited.title())
                .related(inherited.head(), "this one stays as it is");
        return offering(found, inherited, "");
    }

    private static Diagnostic offering(Diagnostic found, Node inherited, String otherwise) {
        String meant = inherited.name().orElseThrow().spelling();
        return found.help("to change that one, write " + meant + otherwise).fix(Fix.replacing(found.span(), meant));
    }
}
