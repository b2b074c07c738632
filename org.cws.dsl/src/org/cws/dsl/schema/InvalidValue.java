package org.cws.dsl.schema;

import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Says why what is written, in a source or a legacy file, cannot be read as the value that is due. */
public final class InvalidValue extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    public InvalidValue(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    /** The statement has another kind of value than the expected one, such as "a whole number". */
    public static InvalidValue expected(Node statement, String expected) {
        return new InvalidValue(mismatch(statement, statement.valueSpan(), expected));
    }

    public static Diagnostic mismatch(Node statement, Span span, String expected) {
        String found = statement.values().isEmpty() ? "" : ", not " + Wording.quoted(span.text());
        return LanguageCodes.WRONG_VALUE.at(span, statement.member().keyword() + " takes " + expected + found);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
