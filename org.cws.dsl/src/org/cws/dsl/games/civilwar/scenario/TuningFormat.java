package org.cws.dsl.games.civilwar.scenario;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.generating.TuningGenerator;
import org.cws.dsl.games.civilwar.scenario.preview.TuningIllustrator;
import org.cws.dsl.games.civilwar.scenario.reading.LoneTuningReader;
import org.cws.dsl.games.civilwar.scenario.reading.TuningReader;
import org.cws.dsl.games.civilwar.scenario.rules.KnobRules;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.source.TuningStatements;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * A named tuning. Like a map it is a part of scenarios and generates nothing, but unlike a map its file makes sense
 * alone, and so can be checked, compared and imported. It goes into a game with each scenario that names it.
 */
public final class TuningFormat extends GameFormat<Tuning> {
    private static final String STARTER = """
        /** Changes to the rules, for each scenario that names them. Version 1.7 reads them; DOS and 1.6 do not. */
        tuning NAMERules {
            // In an editor, Ctrl+Space lists all the settings.
            cost_fort 300
            max_army_size 80_000 men
            starve_keep_share 85%
        }

        """;

    public TuningFormat() {
        super(TuningSchema.TUNING, Tuning.class, TuningCodes.ALL);
    }

    @Override
    public Optional<Tuning> compile(CompilationUnit unit, Diagnostics diagnostics) {
        validate(TuningStatements.resolve(unit.complete(), diagnostics), diagnostics);
        return Optional.empty();
    }

    @Override
    public void validate(Tuning tuning, Diagnostics diagnostics) {
        KnobRules.check(tuning, diagnostics);
    }

    @Override
    public List<OutputFile> generate(Tuning tuning) {
        return TuningGenerator.file(tuning, Tunings.builtIn()).stream().toList();
    }

    @Override
    public Node print(Tuning tuning, String name) {
        return declared(TuningStatements.print(tuning, false), name);
    }

    @Override
    public Node printExplicit(Tuning tuning, String name) {
        return declared(TuningStatements.print(tuning, true), name);
    }

    private Node declared(Node block, String name) {
        return block.withMember(schema()).withName(Literal.word(name));
    }

    @Override
    public Optional<LegacyReader<Tuning>> reader() {
        return Optional.of(new LoneTuningReader());
    }

    @Override
    public LegacyFileProvider<Tuning> legacyFiles() {
        return new LegacyFileProvider<>(Optional.of(DosText.CODE_PAGE), TuningReader::captions, ScenarioPlaces::knobs);
    }

    @Override
    public Illustrator<Tuning> illustrator() {
        return new TuningIllustrator();
    }

    /** The scenario's starter, which lies beside this class too, with a tuning. */
    @Override
    public String starter(String name) {
        return STARTER.replace("NAME", name)
                + super.starter(name).replace("\n    begins ", "\n    tuning " + name + "Rules\n    begins ");
    }
}
