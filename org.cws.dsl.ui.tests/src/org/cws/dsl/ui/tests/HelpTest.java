package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.help.Manual;
import org.cws.dsl.ui.help.ManualSearchDialog;
import org.cws.dsl.ui.help.SystemBrowser;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IHandler;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IToc;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The manual in any Eclipse. What our own workbench adds is tested with the product. */
class HelpTest extends WorkbenchTest {
    private final Command manual =
            PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(Manual.COMMAND);
    private final List<String> opened = new ArrayList<>();
    private final IHandler browser = manual.getHandler();

    @BeforeEach
    void standInForTheBrowser() {
        manual.setHandler(new AbstractHandler() {
            @Override
            public Object execute(ExecutionEvent event) {
                return opened.add(event.getParameter(Manual.ENTRY));
            }
        });
    }

    @AfterEach
    void restoreTheBrowser() {
        manual.setHandler(browser);
    }

    @Test
    void theHelpKeyOpensTheEntryOfAWord() throws Exception {
        openVariant().after("cas").editor().viewer().getTextWidget().notifyListeners(SWT.Help, new Event());
        Ui.untilEquals(List.of("reference/scenario.html#union.cash"), () -> opened);
    }

    @Test
    void lookUpOpensTheEntryOfAnUnsavedProblem() throws Exception {
        Editing editing = openVariant();
        editing.replace("Washington", "Atlantis");
        editing.after("Atlan");
        Ui.settle();
        Ui.command("explain");
        Ui.untilEquals(List.of("reference/diagnostics.html#unknown-name"), () -> opened);
    }

    @Test
    void aProblemsHelpIsTheEntryOfItsCode() throws Exception {
        write("base.cws", BASE);
        write("variant.cws", VARIANT.replace("Washington", "Atlantis"));
        String context = IDE.getMarkerHelpRegistry().getHelp(markers(project).get(0));
        assertEquals(
                "/org.cws.dsl.ui/manual/reference/diagnostics.html#unknown-name",
                HelpSystem.getContext(context).getRelatedTopics()[0].getHref());
    }

    @Test
    void eclipsesHelpListsTheManual() {
        IToc book = HelpSystem.getTocs()[0];
        assertEquals("CWS DSL manual", book.getLabel());
        assertEquals(
                "A first scenario",
                book.getTopic(Manual.IN_HELP + ManualEntries.TUTORIAL).getLabel());
    }

    @Test
    void everyCodeAndEveryStatementOfTheExamplesHasItsEntry() throws Exception {
        Set<String> entries = new TreeSet<>();
        Formats.LANGUAGE.codes().forEach(code -> entries.add(ManualEntries.of(code)));
        for (Path file : SourceFinder.find(List.of(Path.of(System.getProperty("cws.root"), "examples")))) {
            ParsedSource source = new Workspace(Formats.LANGUAGE).load(file);
            source.root().forEach(node -> List.of(
                            node.places().whole(), node.places().keyword())
                    .forEach(span -> entries.add(ManualEntries.at(source, List.of(), span.start()))));
        }
        assertTrue(entries.contains("reference/scenario.html#map-city.income"), entries::toString);
        List<String> missing = new ArrayList<>();
        for (String entry : entries) {
            if (!exists(Manual.folder().toUri().resolve(entry))) {
                missing.add(entry);
            }
        }
        assertEquals(List.of(), missing);
    }

    @Test
    void theBrowserGetsAPageThatLeadsToTheAnchor() throws IOException {
        String page = Files.readString(SystemBrowser.pageLeadingTo("reference/language.html#variants"));
        URI target = URI.create(page.replaceFirst("(?s).*url=(.*?)\".*", "$1").replace("&amp;", "&"));
        assertEquals("variants", target.getFragment());
        assertTrue(exists(target), page);
    }

    @Test
    void searchOpensTheBestEntry() throws Throwable {
        Ui.answering(ManualSearchDialog::show, dialog -> {
            Ui.fields(dialog).get(0).setText("allowing zzz");
            assertTrue(Ui.words(dialog).contains("No entry holds all of these words."));
            Ui.fields(dialog).get(0).setText(" MEAN allowing");
            Ui.press(dialog, "Open");
        });
        assertEquals(List.of("reference/language.html#allowing-what-you-mean"), opened);
    }

    @Test
    void aMessageAfterTheSearchStaysInFrontOfTheWindow() throws Throwable {
        manual.setHandler(new AbstractHandler() {
            @Override
            public Object execute(ExecutionEvent event) {
                ErrorReporting.show(MessageDialog.ERROR, "Manual", "There is no browser.", "");
                return null;
            }
        });
        Ui.answering(
                ManualSearchDialog::show,
                search -> {
                    Ui.fields(search).get(0).setText("tutorial");
                    Ui.press(search, "Open");
                },
                message -> {
                    assertEquals(Ui.page().getWorkbenchWindow().getShell(), message.getParent());
                    Ui.press(message, "OK");
                });
    }

    @Test
    void aMessageDuringADialogStaysInFrontOfThat() throws Throwable {
        Ui.answering(
                ManualSearchDialog::show,
                search -> {
                    ErrorReporting.show(MessageDialog.INFORMATION, "Pack", "A job has ended.", "");
                    Ui.press(search, "Cancel");
                },
                message -> {
                    assertEquals("Search the Manual", ((Shell) message.getParent()).getText());
                    Ui.press(message, "OK");
                });
    }

    @Test
    void aProblemsHoverOffersTheManual() throws Exception {
        Editing editing = openVariant();
        editing.replace("Washington", "Atlantis");
        Ui.until("the hover has the link", () -> editing.hover("Atlantis").contains("Look up in manual"));
    }

    private static boolean exists(URI address) throws IOException {
        Path page = Path.of(URI.create("file:" + address.getRawSchemeSpecificPart()));
        return Files.exists(page)
                && (address.getFragment() == null
                        || Files.readString(page).contains(" id=\"" + address.getFragment() + "\""));
    }
}
