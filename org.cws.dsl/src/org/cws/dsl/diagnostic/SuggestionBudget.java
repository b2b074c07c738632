package org.cws.dsl.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Bounds the search for near spellings: comparing thousands of unknown names with as many known ones takes minutes. */
public final class SuggestionBudget {
    private int left = 50;

    /** The names from which to suggest one for an unknown name; none once the budget is spent. */
    public Collection<String> candidates(Supplier<Collection<String>> names) {
        return left-- > 0 ? names.get() : List.of();
    }
}
