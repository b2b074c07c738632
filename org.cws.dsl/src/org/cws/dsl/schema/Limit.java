package org.cws.dsl.schema;

import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.text.Sourced;

/** The allowed values of a property for which a {@link NumberRange} does not serve, such as one with fractions. */
public interface Limit<T> {
    /** In the author's units, such as "1% to 99%". */
    String range();

    /** The error on a value that is not allowed. */
    Optional<Diagnostic> exceededBy(Sourced<T> value);
}
