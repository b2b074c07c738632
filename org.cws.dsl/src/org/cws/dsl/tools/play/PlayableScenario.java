package org.cws.dsl.tools.play;

import java.util.function.UnaryOperator;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.io.UsageError;

/** A definition that is a scenario, and has no errors. */
public record PlayableScenario(Compiled<Scenario> compiled) {
    /** Whether definitions of a kind can be played. */
    public static boolean is(Format<?> format) {
        return format == Formats.SCENARIO;
    }

    @SuppressWarnings("unchecked") // The definition's class is the type argument.
    static PlayableScenario of(Compiled<?> definition) throws UsageError {
        if (!(definition.definition() instanceof Scenario)) {
            throw new UsageError(definition.title()
                    + " is no scenario of Civil War Strategy, so it cannot be played here; 'cws install' puts it"
                    + " into its game");
        } else if (!definition.valid()) {
            throw new UsageError(definition.title() + " has errors, so it is not played");
        }
        return new PlayableScenario((Compiled<Scenario>) definition);
    }

    Scenario value() {
        return compiled.definition();
    }

    Compiled<Scenario> changedBy(UnaryOperator<Scenario> change) {
        return compiled.withDefinition(change.apply(value()));
    }
}
