package org.cws.dsl.games.civilwar.install;

import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MenuTitle;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** Tells a player how to install a scenario by hand, in either layout of the game. */
final class InstallSteps {
    private static final String NUMERALS = """
        5. This scenario renames a side, and the game stops unless its events go by
           numbers. Copy scenarios\\EVENTS.DAT to your backup, and open it in Notepad.
           After each "favors =" and "for =", replace Union by 1 and Rebel by 2.
        """;

    private static final String UNTUNED = "These versions do not read TUNING.DAT, so they play by their usual rules.\n";

    private InstallSteps() {}

    static String of(Compiled<Scenario> scenario) {
        String folder = ListedInstall.folderName(scenario.name());
        // Notepad would save other letters in an encoding that the game does not show.
        String title =
                MenuTitle.fitted(StringUtils.stripAccents(scenario.shownName()).replaceAll("\\P{ASCII}", "?"));
        boolean renamed = scenario.definition().sides().stream().anyMatch(side -> !side.getLabel()
                .equalsIgnoreCase(Faction.of(side).title()));
        return """
            It is for Civil War Strategy. Look in the game's folder: if there is a folder
            "scenarios" with SCENARIOS.LST in it, you have version 1.7.

            To install it in the DOS game or in version 1.6

            1. Copy CWS.INI, CITIES.GRD, CWSLEAD.DAT and CWS.CFG from the game's folder to
               a new folder, as your backup.
            2. Copy the files of these names from "files" into the game's folder. Leave out
               CWS.CFG to keep your own settings, wins and casualties.
            3. Start a new game. Saved games belong to the map that they were played on.

            %s
            To undo this, copy your backup back.

            To install it in version 1.7

            1. Copy scenarios\\SCENARIOS.LST to a new folder, as your backup.
            2. Make the folder scenarios\\%s. If another scenario has that
               name, choose a new one, here and in step 4.
            3. Copy everything but CWS.CFG from "files" into it. All scenarios share the
               game's own settings.
            4. Open SCENARIOS.LST in Notepad, and add this line at its end. Leave no blank
               line; the game reads only the first %s.

                   %s

            %s
            Start NEW Game then offers it. To undo this, copy your backup back into
            "scenarios", and delete the folder that you made.
            """.formatted(
                        Tunings.changesAnything(scenario.definition().getTuning()) ? UNTUNED : "",
                        folder,
                        ScenarioList.CAPACITY,
                        ScenarioList.line(folder, title),
                        renamed ? NUMERALS : "")
                .replaceAll("\n{3,}", "\n\n");
    }
}
