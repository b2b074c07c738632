package org.cws.dsl.formats.scenario;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.formats.scenario.files.FieldCaptions;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.schema.TuningSchema;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tools.assist.Caption;
import org.cws.dsl.tools.assist.LegacyFileProvider;
import org.cws.dsl.tools.assist.PlacedValue;

/** Explains the values in a scenario's data files. */
final class ScenarioLegacyFiles extends LegacyFileProvider<Scenario> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(Scenario.CODE_PAGE);
    }

    @Override
    public List<Caption> captions(SourceText file) {
        return TuningSchema.isFile(file.path()) ? new TuningLegacyFiles().captions(file) : FieldCaptions.in(file);
    }

    @Override
    public List<PlacedValue> placedValues(Scenario scenario) {
        return new ScenarioPlaces(scenario).values();
    }
}
