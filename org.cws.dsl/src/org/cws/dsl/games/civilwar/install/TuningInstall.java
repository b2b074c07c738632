package org.cws.dsl.games.civilwar.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.generating.TuningGenerator;
import org.cws.dsl.games.civilwar.scenario.reading.TuningReader;
import org.cws.dsl.games.civilwar.scenario.rules.KnobRules;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.text.Wording;

/** Brings a scenario's tuning into version 1.7, where it lies on top of the TUNING.DAT that all scenarios share. */
public final class TuningInstall {
    private static final String NAME = TuningSchema.FILE_NAME;
    private static final String SHARED = ScenarioFolders.SCENARIOS + "/" + NAME;

    private final Tuning own;
    private final ScenarioFolders game;
    private final List<String> warnings = new ArrayList<>();

    TuningInstall(Tuning own, ScenarioFolders game) {
        this.own = own;
        this.game = game;
    }

    /** What the player must hear if the game is an older one. */
    public static Optional<String> ignoredByOlderGames(Tuning tuning) {
        return Optional.of("this game ignores tuning, which came with version 1.7, so the scenario plays without "
                        + changes(tuning))
                .filter(warning -> Tunings.changesAnything(tuning));
    }

    /** Writes the file, or removes the one that is there. The prefix leads from the target to the scenario's folder. */
    InstallChanges into(TargetGame target, String prefix) throws Failure {
        String path = prefix + NAME;
        Optional<OutputFile> file =
                TuningGenerator.file(own, shared()).map(written -> new OutputFile(path, written.bytes()));
        Optional<byte[]> present = target.read(path);
        if (present.filter(bytes -> !TuningGenerator.FILE.isGenerated(bytes)).isPresent()) {
            warnings.add(path
                    + " was written by hand, and is replaced; to keep its settings, write them under 'tuning'"
                    + " in your .cws file");
        }
        return new InstallChanges(
                file.stream().toList(),
                file.isEmpty() && present.isPresent() ? List.of(path) : List.of(),
                List.of(),
                List.copyOf(warnings));
    }

    private Tuning shared() throws Failure {
        Optional<byte[]> bytes = GameFiles.read(GameFiles.locate(game.game(), SHARED));
        if (bytes.isEmpty()) {
            if (Tunings.changesAnything(own)) {
                warnings.add(
                        "this game has no " + SHARED + ", so it may be an early release of version 1.7, which ignores"
                                + " tuning and plays the scenario without " + changes(own));
            }
            return Tunings.builtIn();
        }
        Diagnostics flaws = new Diagnostics();
        Tuning shared = TuningReader.read(Path.of(SHARED), bytes.get(), flaws);
        KnobRules.checkRanges(shared, flaws);
        if (flaws.hasFirmErrors()) {
            warnings.add(SHARED + " has an error that stops the game; 'cws check' on the game's folder says where");
        } else {
            requireFit(shared);
        }
        warnOfDifferences(shared);
        return shared;
    }

    /** Two layers that are each sound may break a rule between knobs together. */
    private void requireFit(Tuning shared) throws UsageError {
        Diagnostics together = new Diagnostics();
        KnobRules.check(Tunings.over(own, shared), together);
        Optional<Diagnostic> conflict =
                together.list().stream().filter(Diagnostic::isFirmError).findFirst();
        if (conflict.isPresent()) {
            throw new UsageError("nothing is installed, because with the settings in the game's " + SHARED + ", "
                    + conflict.get().message()
                    + "; change that file, or write those settings in the scenario's tuning");
        }
    }

    private void warnOfDifferences(Tuning shared) {
        List<String> inherited = Tunings.changed(shared).stream()
                .filter(knob -> !Tunings.stated(own).contains(knob))
                .map(knob ->
                        knob.name() + " " + knob.show(Tunings.get(shared, knob).value()))
                .toList();
        if (!inherited.isEmpty()) {
            warnings.add(SHARED + " gives all scenarios " + Wording.allOf(inherited)
                    + ", and so this one too; to keep another value, even the usual one, write that setting in"
                    + " its tuning");
        }
        // The game's own file lists every knob of its build, so one that is nearly whole shows which it lacks.
        List<String> lacking = new ArrayList<>(Tunings.stated(Tunings.neededOver(own, shared)).stream()
                .filter(knob -> !Tunings.stated(shared).contains(knob))
                .map(Knob::name)
                .toList());
        Tunings.others(own).stream()
                .map(KnobValue::getName)
                .filter(name -> Tunings.others(shared).stream()
                        .noneMatch(other -> other.getName().equals(name)))
                .forEach(lacking::add);
        if (!lacking.isEmpty() && Tunings.stated(shared).size() > Knobs.ALL.size() / 2) {
            warnings.add(SHARED + " does not list " + Wording.allOf(lacking)
                    + ", and the game stops on a setting that it does not have");
        }
    }

    private static String changes(Tuning tuning) {
        return (Tunings.changedNames(tuning).size() == 1 ? "its change to " : "its changes to ")
                + Wording.allOf(Tunings.changedNames(tuning));
    }
}
