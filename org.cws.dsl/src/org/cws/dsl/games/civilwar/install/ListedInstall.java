package org.cws.dsl.games.civilwar.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.civilwar.folder.LetterCase;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.folder.SharedEvents;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.generating.ScenarioGenerator;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.schema.MenuTitle;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.text.Wording;

/** Installs a scenario in version 1.7: into a folder of its own, which the game's list names. */
final class ListedInstall {
    private static final String SETTINGS = GameFile.CFG.standardName();

    private final Compiled<Scenario> scenario;
    private final TargetGame game;
    private final SharedEvents events;
    private final List<OutputFile> files = new ArrayList<>();
    private final List<String> obsolete = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    ListedInstall(Compiled<Scenario> scenario, TargetGame game) {
        this.events = new SharedEvents(new ScenarioFolders(game.folder()));
        this.scenario = scenario;
        this.game = game;
    }

    /** Adds the scenario to the list, and leaves the other scenarios and the settings that they share as they are. */
    InstallChanges besideOthers() throws Failure {
        String title = title();
        ScenarioList list = ScenarioList.forEditing(GameFiles.locate(game.folder(), ScenarioFolders.LIST));
        String folder = ownFolder(list);
        addFolder(folder);
        addToList(list, folder, title);
        leaveSettings();
        events.mendedFor(scenario.definition()).ifPresent(mended -> {
            files.add(mended);
            warnings.add(
                    SharedEvents.FILE + " called the sides by names that this scenario lacks, which stops the game;"
                            + " it now has 1 and 2 for them, which suit every scenario, and is otherwise as it was");
        });
        events.eventlessStart(scenario.definition())
                .ifPresent(message -> warnings.add(message + "; " + SharedEvents.EARLIER_YEAR));
        return delivery("Start NEW Game lists it as " + Wording.quoted(title) + ".")
                .owning(pathOf(folder));
    }

    /** Makes it the only scenario, with its own settings. That is for a private copy, which then starts with it. */
    InstallChanges alone() throws Failure {
        String folder = spelling(folderName(scenario.name()));
        addFolder(folder);
        files.add(ScenarioList.file(ScenarioList.line(folder, MenuTitle.fitted(scenario.shownName())) + "\r\n"));
        addSettings();
        events.mendedFor(scenario.definition()).ifPresent(files::add);
        return delivery();
    }

    /** The list holds bytes, which each system takes for other letters, so a folder's name keeps to ASCII. */
    static String folderName(String name) {
        String plain = StringUtils.stripAccents(name).replaceAll("\\W", "_");
        return plain.equals(name)
                ? name
                : StringUtils.left(plain, MenuTitle.LONGEST) + "-" + Integer.toHexString(name.hashCode());
    }

    private InstallChanges delivery(String... notes) throws FileFailure {
        warnings.addAll(new LetterCase(new ScenarioFolders(game.folder()))
                .warnings(files.stream().map(OutputFile::name).toList()));
        return new InstallChanges(List.copyOf(files), List.copyOf(obsolete), List.of(notes), List.copyOf(warnings))
                .withExactNames();
    }

    private String title() throws UsageError {
        Optional<String> flaw = MenuTitle.flaw(scenario.shownName());
        if (flaw.isPresent()) {
            throw new UsageError(flaw.get() + ", so nothing is installed; give the scenario a label that fits, as in: "
                    + scenario.title() + " \""
                    + MenuTitle.fitted(scenario.name()).strip() + "\"");
        }
        return scenario.shownName();
    }

    /** The scenario's name, with a number after it if a scenario that no install put there has that folder. */
    private String ownFolder(ScenarioList list) throws FileFailure {
        String name = folderName(scenario.name());
        String folder = name;
        for (int number = 2; isAnothers(folder); number++) {
            folder = name + "-" + number;
        }
        if (!folder.equals(name) && list.find(folder).isEmpty()) {
            warnings.add("the game has a scenario of its own in the folder " + Wording.quoted(spelling(name))
                    + ", which stays; this one is in " + Wording.quoted(folder));
        }
        return spelling(folder);
    }

    private boolean isAnothers(String folder) throws FileFailure {
        for (Path file : ScenarioFolders.ownFiles(GameFiles.locate(game.folder(), pathOf(folder)))) {
            if (!game.added().test(GameFiles.nameOf(game.folder(), file))) {
                return true;
            }
        }
        return false;
    }

    /** On Linux, the list must spell a folder that is there already as it is spelt. */
    private String spelling(String folder) throws FileFailure {
        return GameFiles.locate(game.folder(), pathOf(folder)).getFileName().toString();
    }

    private void addFolder(String folder) throws Failure {
        InstallChanges tuning = new TuningInstall(scenario.definition().getTuning(), new ScenarioFolders(game.folder()))
                .into(game, pathOf(folder) + "/");
        new ScenarioGenerator(scenario.definition())
                .dataFiles().stream()
                        .filter(file -> !SETTINGS.equals(file.name()))
                        .forEach(file -> files.add(new OutputFile(pathOf(folder) + "/" + file.name(), file.bytes())));
        files.addAll(tuning.files());
        obsolete.addAll(tuning.obsolete());
        warnings.addAll(tuning.warnings());
    }

    private void addToList(ScenarioList list, String folder, String title) throws UsageError {
        Optional<ScenarioList.Listing> known = list.find(folder).filter(list.played()::contains);
        if (known.isPresent()) {
            warnings.add(ScenarioInstall.SAVED_GAMES);
        } else if (list.listings().size() >= ScenarioList.CAPACITY) {
            throw new UsageError("the game's list is full with " + ScenarioList.CAPACITY
                    + " scenarios, so nothing is installed; delete a line from "
                    + list.text().path() + ", or restore the game ('cws restore') to undo the earlier installs");
        }
        list.played().stream()
                .filter(other -> other.title().value().equals(title)
                        && known.filter(other::equals).isEmpty())
                .findFirst()
                .ifPresent(other -> warnings.add("the scenario in the folder "
                        + Wording.quoted(other.folder().value()) + " has the title " + Wording.quoted(title)
                        + " too; give this one another label, so that players can tell them apart"));
        files.add(list.with(folder, title));
    }

    private void leaveSettings() throws FileFailure {
        Optional<byte[]> present = game.read(SETTINGS);
        if (present.isEmpty()) {
            addSettings();
            warnings.add("the game had no " + SETTINGS + ", so all its scenarios now share the settings of this one");
            return;
        }
        List<String> differences =
                GameSettings.read(scenario.definition(), present.get()).differences();
        if (!differences.isEmpty()) {
            warnings.add(
                    "all scenarios of version 1.7 share the settings in " + SETTINGS
                            + ", so this one will be played without "
                            + Wording.allOf(differences, Wording::quoted)
                            + "; change the settings in the game, or start the scenario with Play ('cws play'), which uses its own");
        }
    }

    private void addSettings() throws FileFailure {
        ScenarioInstall.keepingPlayersOwn(scenario.definition(), game).stream()
                .filter(file -> SETTINGS.equals(file.name()))
                .forEach(files::add);
    }

    private static String pathOf(String folder) {
        return ScenarioFolders.SCENARIOS + "/" + folder;
    }
}
