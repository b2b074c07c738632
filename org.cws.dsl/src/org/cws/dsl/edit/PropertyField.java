package org.cws.dsl.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** One of the schema's properties in a form. What is typed is read as a source is, so it is spelt the same. */
record PropertyField<T>(Property<T> property, Form form) implements Field {
    private static final String YES = "yes";
    private static final String NO = "no";

    @Override
    public String title() {
        return property.keyword();
    }

    @Override
    public String help() {
        return property.help();
    }

    @Override
    public String value() {
        List<String> values =
                form.blocks().stream().map(this::valueIn).distinct().toList();
        return values.size() == 1 ? values.get(0) : VARIOUS;
    }

    private String valueIn(Address block) {
        Optional<String> stated = block.in(form.merged())
                .flatMap(found -> found.child(property))
                .map(statement -> property.type().spell(statement.values()));
        return standsAlone()
                ? stated.map(text -> text.isEmpty() ? YES : text).orElse(NO)
                : stated.or(() -> property.defaultValue().map(property.type()::show))
                        .orElse("");
    }

    /** Whether its keyword says all, as 'port' does. */
    private boolean standsAlone() {
        return property.type().write(property.type().example()).isEmpty();
    }

    @Override
    public List<String> choices() {
        return standsAlone()
                ? List.of(YES, NO)
                : property.type() instanceof Choice choice ? choice.choices() : List.of();
    }

    @Override
    public Optional<String> objection(String typed) {
        if (form.obstacle().isPresent()) {
            return form.obstacle();
        } else if (takesAway(typed)) {
            return property.is(Trait.REQUIRED) || property.is(Trait.IMPLICIT)
                    ? Optional.of(whatItTakes())
                    : Optional.empty();
        }
        Diagnostics found = new Diagnostics();
        Optional<Sourced<T>> value = read(typed, found);
        value.ifPresent(read -> property.check(read, found));
        return Diagnostic.firstError(found.list())
                .map(Diagnostic::message)
                .or(() -> value.isEmpty() ? Optional.of(whatItTakes()) : Optional.empty());
    }

    private String whatItTakes() {
        return title() + " takes " + property.type().describe() + ", such as "
                + property.type().show(property.example());
    }

    @Override
    public Change change(String typed) {
        if (takesAway(typed)) {
            return revision -> form.blocks().forEach(block -> revision.remove(block, new Node.Key(property, "")));
        }
        T value = valueOf(typed);
        return revision -> form.blocks().forEach(block -> revision.set(block, property, value));
    }

    /** For a text without objection. */
    T valueOf(String typed) {
        return read(typed, new Diagnostics()).orElseThrow().value();
    }

    private boolean takesAway(String typed) {
        return typed.isBlank() || standsAlone() && typed.strip().equals(NO);
    }

    /** A slip whose meaning is plain, such as a text without its quotes, is taken as it was meant. */
    private Optional<Sourced<T>> read(String typed, Diagnostics found) {
        String text = standsAlone() && typed.strip().equals(YES) ? "" : typed.strip();
        return readAsWritten(text, new Diagnostics())
                .or(() -> readAsWritten(property.type().respelt(text).orElse(text), found));
    }

    private String heading(Address block) {
        Member member = block.last().member();
        return (member.is(Trait.IMPLICIT) ? "" : member.keyword() + " ")
                + block.in(form.merged())
                        .flatMap(Node::name)
                        .map(Literal::spelling)
                        .orElse("");
    }

    /** Reads a source that says nothing but this value. */
    private Optional<Sourced<T>> readAsWritten(String value, Diagnostics found) {
        String statement = (property.is(Trait.IMPLICIT) ? "" : title() + " ") + value;
        String text = property.is(Trait.IN_HEADING)
                ? " " + statement + (form.section().is(Trait.BODY_OPTIONAL) ? "" : " {}")
                : " {\n" + statement + "\n}";
        Address block = form.blocks().get(0);
        Address outer = block.isRow() ? block.parent() : block;
        if (block.isRow()) {
            text = " {\n" + String.join("\n", DeclarationEditor.tableOfOneCell(block, property, value)) + "\n}";
        }
        for (; !outer.steps().isEmpty(); outer = outer.parent()) {
            text = " {\n" + heading(outer) + text + "\n}";
        }
        ParsedSource source =
                form.parser().parse(new SourceText(Path.of(""), form.merged().title() + text));
        return source.declarations().stream()
                .filter(any -> source.diagnostics().stream().noneMatch(Diagnostic::isError))
                .findFirst()
                .flatMap(declaration -> block.isRow()
                        ? DeclarationEditor.rowsAt(block, declaration).findFirst()
                        : block.in(declaration))
                .filter(written -> written.children().size() == 1)
                .flatMap(written -> written.child(property))
                .map(written -> property.read(written, found))
                .filter(Sourced::known);
    }
}
