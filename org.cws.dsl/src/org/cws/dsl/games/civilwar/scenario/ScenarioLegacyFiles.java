package org.cws.dsl.games.civilwar.scenario;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.reading.FieldCaptions;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.io.DosText;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.text.SourceText;

/** Explains the values in a scenario's data files. */
final class ScenarioLegacyFiles extends LegacyFileProvider<Scenario> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(DosText.CODE_PAGE);
    }

    @Override
    public List<FieldCaption> captions(SourceText file) {
        return TuningSchema.isFile(file.path()) ? new TuningLegacyFiles().captions(file) : FieldCaptions.in(file);
    }

    @Override
    public List<PlacedValue> placedValues(Scenario scenario) {
        return new ScenarioPlaces(scenario).values();
    }
}
