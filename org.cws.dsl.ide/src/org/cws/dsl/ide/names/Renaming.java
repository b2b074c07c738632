package org.cws.dsl.ide.names;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Quoting;

/** Changes a name wherever it is used, and guarantees that every name then stands for what it did before. */
public final class Renaming {
    private final Snapshot snapshot;
    private final Navigation navigation;
    private final Literal name;

    public Renaming(Snapshot snapshot, int offset) throws RenameRefused {
        this.snapshot = snapshot;
        this.navigation = new Navigation(snapshot);
        this.name = navigation
                .nameAt(offset)
                .orElseThrow(() -> new RenameRefused("There is no name here that can be changed."));
        if (navigation.binding(name).isEmpty()) {
            throw new RenameRefused("Nothing has the name " + Wording.quoted(name.text()) + ".");
        }
    }

    public Span name() {
        return name.span();
    }

    public List<TextEdit> to(String typed) throws RenameRefused {
        boolean quoted = typed.startsWith("\"") && Quoting.isComplete(typed) && typed.endsWith("\"");
        String wanted = name.is(Literal.Kind.TEXT) && quoted ? Quoting.unquote(typed) : Names.normalized(typed.strip());
        if (wanted.equals(name.text())) {
            return List.of();
        } else if (wanted.isEmpty() || !name.is(Literal.Kind.TEXT) && !Names.isName(wanted)) {
            throw new RenameRefused(Wording.quoted(wanted)
                    + " cannot be a name: a name holds letters, digits and _, and does not begin with a digit.");
        }
        List<Binding> bindings = navigation.everywhere(name);
        for (Binding binding : bindings) {
            requireReadable(binding.context().source());
            requireFree(binding, wanted);
        }
        String spelling = name.is(Literal.Kind.TEXT) ? Quoting.quote(wanted) : wanted;
        List<TextEdit> edits = Navigation.places(bindings).stream()
                .map(place -> new TextEdit(place.span(), spelling))
                .toList();
        requireNoNewMistake(edits);
        return edits;
    }

    /** A use of the name in text that could not be read would be left behind. */
    private void requireReadable(ParsedSource source) throws RenameRefused {
        if (source.diagnostics().isEmpty()) {
            return;
        }
        Set<Span> read = new HashSet<>();
        source.root().forEach(node -> Stream.concat(node.name().stream(), node.values().stream())
                .flatMap(value -> Stream.concat(Stream.of(value), value.parts().stream()))
                .forEach(value -> read.add(value.span())));
        source.root().forEach(node -> read.add(node.places().keyword()));
        for (Token token : Tokens.of(source.text())) {
            if (token.text().equals(name.span().text()) && !read.contains(token.span())) {
                throw new RenameRefused("Mend the mistake near " + token.span().fileAndLine()
                        + " first: the name stands there in text that cannot be read.");
            }
        }
    }

    private void requireFree(Binding binding, String wanted) throws RenameRefused {
        Optional<Span> taken;
        if (binding.target() instanceof NameOccurrence.Element element) {
            NameOccurrence.Target namesake = new NameOccurrence.Element(element.home(), element.keyword(), wanted);
            taken = Binding.of(snapshot, binding.context(), wanted).stream()
                    .filter(other -> other.target().equals(namesake))
                    .flatMap(other -> other.declaration().stream())
                    .findFirst()
                    .or(() -> wordWithOwnMeaning(binding.context(), element.keyword(), wanted));
        } else {
            Member kind = ((NameOccurrence.Declared) binding.target())
                    .declaration()
                    .node()
                    .member();
            taken = snapshot.compiler().linker().candidates(binding.context().source(), kind, wanted).stream()
                    .map(other -> other.node().head())
                    .findFirst();
        }
        if (taken.isPresent()) {
            throw new RenameRefused("The name " + Wording.quoted(wanted) + " is taken, at "
                    + taken.get().fileAndLine() + ".");
        }
    }

    /** A city named 'sea' would draw the fleets that lie at sea. */
    private Optional<Span> wordWithOwnMeaning(Declaration context, String keyword, String wanted) {
        List<Span> found = new ArrayList<>();
        snapshot.merged(context).node().forEach(node -> {
            if (node.member() instanceof Property<?> property
                    && property.type().refersTo().equals(Optional.of(keyword))
                    && property.type().choices().contains(wanted)) {
                node.values().stream().filter(value -> value.isWord(wanted)).forEach(value -> found.add(value.span()));
            }
        });
        return found.stream().findFirst();
    }

    /** A label that grows too long has a quick fix, so it passes; a name that no longer reads or binds does not. */
    private void requireNoNewMistake(List<TextEdit> edits) throws RenameRefused {
        Map<Code, List<Diagnostic>> before = obstacles(snapshot);
        for (Map.Entry<Code, List<Diagnostic>> after :
                obstacles(snapshot.after(edits)).entrySet()) {
            List<String> known = before.getOrDefault(after.getKey(), List.of()).stream()
                    .map(Diagnostic::message)
                    .toList();
            if (after.getValue().size() > known.size()) {
                Diagnostic fresh = after.getValue().stream()
                        .min(Comparator.comparing(error -> known.contains(error.message())))
                        .orElseThrow();
                throw new RenameRefused(
                        "That name gives an error at " + fresh.span().fileAndLine() + ": " + fresh.message() + ".");
            }
        }
    }

    private static Map<Code, List<Diagnostic>> obstacles(Snapshot state) {
        return state.check(state.project()).stream()
                .filter(Diagnostic::isError)
                .filter(error -> LanguageCodes.ALL.codes().contains(error.code())
                        || error.details().fixes().isEmpty())
                .collect(Collectors.groupingBy(Diagnostic::code, LinkedHashMap::new, Collectors.toList()));
    }
}
