package org.cws.dsl.games.civilwar.folder;

import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.schema.MenuTitle;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that the game can show and open each scenario in its list, and names the data that it never reads. */
public record ListRules(ScenarioFolders game, ScenarioList list, Diagnostics diagnostics) {

    public void check() throws FileFailure {
        if (list.listings().isEmpty()) {
            diagnostics.add(ListCodes.SCENARIO_LIST.at(
                    list.text().span(0, 0),
                    ScenarioList.FILE_NAME + " lists no scenario, so the game stops as it starts"));
        } else if (list.listings().size() > ScenarioList.CAPACITY) {
            diagnostics.add(ScenarioCodes.SURPLUS_VALUES
                    .at(
                            list.listings().get(ScenarioList.CAPACITY).folder().origin(),
                            "the game reads only the first " + ScenarioList.CAPACITY + " of these "
                                    + list.listings().size() + " scenarios")
                    .repair("leaves the others out"));
        }
        for (ScenarioList.Listing listing : list.played()) {
            checkFolder(listing);
            checkTitle(listing.title());
        }
        nameUnread();
        SharedEvents.checkPresence(game, diagnostics);
    }

    private void checkFolder(ScenarioList.Listing listing) throws FileFailure {
        String name = listing.folder().value();
        Span place = listing.folder().origin();
        Optional<String> found =
                game.folder(name).map(folder -> folder.getFileName().toString());
        ScenarioList.Listing first = list.find(name).orElseThrow();
        if (first != listing) {
            diagnostics.add(ListCodes.ODD_LISTING
                    .at(
                            place,
                            "the folder " + Wording.quoted(name)
                                    + " is listed twice, so the game offers its scenario twice")
                    .related(first.folder().origin(), "first listed here")
                    .repair("reads it once"));
        } else if (found.isEmpty() && StringUtils.containsAny(name, "/\\")) {
            diagnostics.add(ListCodes.ODD_LISTING
                    .at(
                            place,
                            Wording.quoted(name) + " is not checked, as it is no folder directly in "
                                    + ScenarioFolders.SCENARIOS)
                    .repair("leaves it out"));
        } else if (found.isEmpty()) {
            diagnostics.add(ListCodes.SCENARIO_LIST
                    .at(
                            place,
                            "the game stops on the scenario in " + Wording.quoted(name)
                                    + ", because there is no such folder with a scenario's files")
                    .note(
                            listing == list.listings().get(0)
                                    ? "the game loads the first scenario as it starts, so it stops before any can be"
                                            + " played"
                                    : "the game stops when this scenario is picked")
                    .repair("leaves it out"));
        } else if (!found.get().equals(name)) {
            diagnostics.add(ListCodes.ODD_LISTING
                    .at(
                            place,
                            "on Linux the game does not find the folder " + Wording.quoted(name)
                                    + ", because it is spelt " + Wording.quoted(found.get()))
                    .note("on Windows it does"));
        }
    }

    /** The game skips the menu of a lone scenario. */
    private void checkTitle(Sourced<String> title) {
        Code code = list.listings().size() > 1 ? ListCodes.SCENARIO_LIST : ListCodes.ODD_LISTING;
        if (title.value().length() > MenuTitle.LONGEST) {
            diagnostics.add(
                    code.at(title.origin(), MenuTitle.flaw(title.value()).orElseThrow())
                            .note("the game crashes when it shows that menu"));
        }
    }

    private void nameUnread() throws FileFailure {
        for (Path folder : game.folders()) {
            if (list.find(folder.getFileName().toString()).isEmpty()) {
                diagnostics.add(ScenarioCodes.FILES_NOT_READ
                        .at(
                                Span.wholeFile(ScenarioFolders.ownFiles(folder).get(0)),
                                "the folder "
                                        + Wording.quoted(folder.getFileName().toString()) + " is not in "
                                        + ScenarioList.FILE_NAME + ", so it is not read")
                        .help("to read it, name that folder"));
            }
        }
        ScenarioFolders.ownFiles(game.game()).stream()
                .findFirst()
                .ifPresent(file -> diagnostics.add(ScenarioCodes.FILES_NOT_READ
                        .at(Span.wholeFile(file), "version 1.7 never reads the data files in the game's top folder")
                        .help("to read them here, name " + file.getFileName())));
    }
}
