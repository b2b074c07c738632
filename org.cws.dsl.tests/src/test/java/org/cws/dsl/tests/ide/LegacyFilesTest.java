package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ide.legacy.LegacyHovers;
import org.cws.dsl.ide.legacy.SourceTrace;
import org.cws.dsl.ide.reading.Hover;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tools.legacy.LegacyText;
import org.cws.dsl.tools.legacy.ValueIndex;
import org.cws.dsl.tools.preview.LivePreview;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LegacyFilesTest {
    private static final Charset DOS = Charset.forName("IBM437");

    @TempDir
    Path folder;

    private final Workspace workspace = new Workspace(Formats.LANGUAGE);

    private SelectedDefinition generate(String example) throws Failure {
        SelectedDefinition source = SelectedDefinition.of(example, Checkout.EXAMPLES, workspace);
        SafeOutput.write(folder, source.definition().orElseThrow().files());
        return source;
    }

    private LegacyFile file(String name) {
        return LegacyFile.at(folder.resolve(name)).orElseThrow();
    }

    private String text(String name) throws IOException {
        return Files.readString(folder.resolve(name), DOS);
    }

    private Hover hover(String name, String text, String before) throws FileFailure {
        assertTrue(text.contains(before), text);
        return new LegacyHovers(file(name), file(name).read())
                .at(text, text.indexOf(before) + before.length())
                .orElseThrow();
    }

    private Span trace(SelectedDefinition source, String name, String before) throws IOException, FileFailure {
        SourceText text = new SourceText(folder.resolve(name), text(name));
        assertTrue(text.content().contains(before), text.content());
        int offset = text.content().indexOf(before) + before.length();
        return SourceTrace.of(file(name), text.lineOf(offset), text.columnOf(offset), source);
    }

    @ParameterizedTest
    @ValueSource(strings = {"php.ini", "save.dat", "setup.cfg", "prices.csv", "budget.xls", "notes.txt"})
    void otherProgramsFilesAreLeftAloneEvenBesideAGames(String name) throws Exception {
        GameData.in(folder, "");
        assertEquals(Optional.empty(), LegacyFile.at(Files.writeString(folder.resolve(name), "1,2,3\n")));
    }

    @Test
    void aProblemBelongsToTheFileThatHoldsIt() throws Exception {
        GameData.in(folder, "").change("CWSLEAD.DAT", text -> text.substring(0, text.length() / 2));
        assertEquals(
                List.of("too-few-values"),
                file("CWSLEAD.DAT").problems().stream()
                        .map(flaw -> flaw.code().id())
                        .toList());
        assertEquals(List.of(), file("CWS.INI").problems());
    }

    @Test
    void theListAndTheSharedSettingsOfALaterGameAreItsFilesToo() throws Exception {
        ListedGame.in(folder);
        assertEquals(2, file("game/CWS.CFG").sets().size());
        assertEquals(1, file(ListedGame.LIST).sets().size());
        assertEquals(
                "the title of scenario 2",
                hover(ListedGame.LIST, ListedGame.TWO_SCENARIOS, "\"Alt").title());
        assertEquals("Alternate", file("game/scenarios/alternate/CWS.INI").name());
    }

    @Test
    void aWholeGameIsNoBaseAndTheAdviceLeadsToOne() throws Exception {
        ListedGame.in(folder);
        String advice = assertThrows(UsageError.class, () -> SelectedDefinition.of("game", folder, workspace))
                .getMessage();
        String offered = advice.substring(advice.indexOf("such as ") + "such as ".length());
        assertTrue(SelectedDefinition.of(offered, folder, workspace).isComparable(), advice);
    }

    @Test
    void aScenariosOwnTuningIsNamedAndTraced() throws Exception {
        SelectedDefinition source = generate("civil-war/sieges.cws:Sieges");
        assertEquals(file("CWS.INI").sets(), file("TUNING.DAT").sets());
        assertEquals(
                "tuning: starve_keep_share 85%",
                hover("TUNING.DAT", text("TUNING.DAT"), "starve_keep_share = ").title());
        assertEquals("120", trace(source, "TUNING.DAT", "cost_fort = ").text());
        assertEquals("4", trace(source, "TUNING.DAT", "\nwinter_m").text());
    }

    @Test
    void theSharedTuningIsCheckedAndItsDefaultsAreExplained() throws Exception {
        String name = "game/scenarios/TUNING.DAT";
        String text = "cost_fort = 200 ; as ever\ncost_ship = dear\n";
        ListedGame.in(folder).write(name, text);
        assertEquals(Optional.of(DOS), file(name).codePage());
        assertEquals(
                List.of("dear"),
                file(name).problems().stream().map(flaw -> flaw.span().text()).toList());
        Hover hover = hover(name, text, "cost_fort = ");
        assertEquals("the setting cost_fort", hover.title());
        assertEquals(List.of(Knobs.named("cost_fort").property().help()), hover.paragraphs());
    }

    @Test
    void thePreviewFollowsTheSavedFiles() throws Exception {
        GameData game = GameData.in(folder, "");
        LivePreview preview = new LivePreview(workspace);
        LivePreview.State shown = preview.at(folder.resolve("CITIES.GRD"), 0);
        assertEquals(Optional.empty(), shown.target());
        assertSame(
                shown.page().orElseThrow(),
                preview.at(folder.resolve("CITIES.GRD"), 9).page().orElseThrow());
        game.change("CITIES.GRD", text -> "");
        LivePreview.State broken = preview.at(folder.resolve("CITIES.GRD"), 0);
        assertEquals(Optional.empty(), broken.page());
        assertTrue(broken.notice().startsWith("Too little"), broken.notice());
    }

    @Test
    void everyValueOfEveryGeneratedTextHasAName() throws Exception {
        int named = 0;
        for (GameFormat<?> format : Formats.ALL) {
            Path starter = Files.writeString(
                    folder.resolve(format.schema().keyword() + ".cws"),
                    format.starter("S" + format.schema().keyword()));
            DefinitionChoice choice = DefinitionChoice.in(starter, workspace).get(0);
            List<OutputFile> files =
                    choice.select(workspace).definition().orElseThrow().files();
            for (Path path : SafeOutput.write(folder.resolve(choice.name()), files)) {
                Optional<LegacyFile> file =
                        LegacyFile.at(path).filter(legacy -> legacy.codePage().isPresent());
                if (file.isPresent()) {
                    LegacyHovers hovers =
                            new LegacyHovers(file.get(), file.get().read());
                    String text = Files.readString(path, file.get().codePage().orElseThrow());
                    String uncommented = Pattern.compile("(?m)^;.*")
                            .matcher(text)
                            .replaceAll(comment -> " ".repeat(comment.group().length()));
                    for (MatchResult number : Pattern.compile("\\d+")
                            .matcher(uncommented)
                            .results()
                            .toList()) {
                        assertTrue(hovers.at(text, number.start()).isPresent(), () -> path + " at " + number.start());
                        named++;
                    }
                }
            }
        }
        assertTrue(named > 1000, named + " values");
    }

    @Test
    void aHoverSaysWhatAValueMeans() throws Exception {
        GameData.in(folder, "map { city Atlanta { income 77 } }  rebel { cash 4321 }");
        Hover income = hover("CITIES.GRD", text("CITIES.GRD"), "\"Atlanta\",2,");
        assertEquals("city Atlanta: income 77", income.title());
        assertEquals("77", income.span().text());
        assertEquals(List.of(MapSchema.INCOME.help()), income.paragraphs());
        assertTrue(hover("CITIES.GRD", text("CITIES.GRD"), "\"Atlanta\",2,77,")
                .title()
                .matches("city Atlanta: link 1 to [A-Z]\\w+"));
        assertEquals(
                "rebel: cash 4321", hover("CWS.INI", text("CWS.INI"), ",432").title());
    }

    @Test
    void positionsNameTheValuesOfUnsavedAndBrokenText() throws Exception {
        GameData data = GameData.in(folder, "");
        assertEquals(
                "the x of city 1 of 40",
                hover("CITIES.GRD", "1,999" + text("CITIES.GRD").substring(2), "1,")
                        .title());
        data.change("CITIES.GRD", text -> text.substring(0, text.length() / 2));
        assertEquals(
                "the x of city 2 of 40",
                hover("CITIES.GRD", text("CITIES.GRD"), "\n2,").title());
    }

    @Test
    void aValueLeadsToTheAncestorThatStatesIt() throws Exception {
        Files.writeString(
                folder.resolve("v.cws"),
                "use \"" + UsePaths.between(folder.resolve("v.cws"), Checkout.EXAMPLES.resolve("civil-war/1861.cws"))
                        + "\"\nscenario V extends Sumter { map { city Atlanta { income 77 } } }");
        SelectedDefinition source = generate(folder.resolve("v.cws").toString());
        Span income = trace(source, "CITIES.GRD", "\"Atlanta\",2,");
        assertEquals("v.cws 77", income.path().getFileName() + " " + income.text());
        Span owner = trace(source, "CITIES.GRD", "\"Atlanta\",");
        assertEquals("map.cws rebel", owner.path().getFileName() + " " + owner.text());
        assertEquals(
                "rosters.cws",
                trace(source, "CWSLEAD.DAT", ",").path().getFileName().toString());
    }

    @Test
    void everyGeneratedLineWithValuesLeadsToAStatement() throws Exception {
        List<String> lost = new ArrayList<>();
        for (DefinitionChoice choice : DefinitionChoice.in(SourceFinder.find(List.of(Checkout.EXAMPLES)), workspace)) {
            SelectedDefinition source = choice.select(workspace);
            ValueIndex written = ValueIndex.of(source.definition().orElseThrow());
            for (Path path : SafeOutput.write(
                    folder.resolve(choice.name()),
                    source.definition().orElseThrow().files())) {
                Optional<LegacyFile> file =
                        LegacyFile.at(path).filter(legacy -> legacy.codePage().isPresent());
                if (file.isPresent()) {
                    ValueIndex read =
                            ValueIndex.of(file.get().read().definition().orElseThrow());
                    List<String> lines = Files.readAllLines(path, DOS);
                    for (int line = 1; line <= lines.size(); line++) {
                        List<PlacedValue> values = read.inLine(path, line, 1);
                        if (!values.isEmpty()
                                && values.stream().allMatch(value -> written.withKey(value.key())
                                        .isEmpty())) {
                            lost.add(choice.name() + " " + values.get(0).title());
                        }
                    }
                }
            }
        }
        assertEquals(List.of(), lost);
    }

    @Test
    void theCellsOfATableAreNamedAndTraced() throws Exception {
        SelectedDefinition source = generate("battleground/15-minutes.cws:Borodino");
        String text = text("main.pdt");
        assertEquals(
                "item 1 of 2 in the fire table's last factor and width",
                hover("main.pdt", text, "$\r\n").title());
        String header = text.substring(text.indexOf('$'), text.indexOf('\n', text.indexOf('$') + 3) + 1);
        assertEquals(
                "fire table row 1: factor 2", hover("main.pdt", text, header).title());
        assertEquals("2", trace(source, "main.pdt", header).text());
        assertEquals(source.declaration().orElseThrow().node().head(), trace(source, "main.pdt", "$"));
    }

    @ParameterizedTest
    @CsvSource({"IBM437,''", "UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF", "UTF-16BE,''"})
    void aTextGoesBackAsItCame(String charset, String mark) throws Exception {
        String text = "\"B\u00E9xar\",1\r\n\"Mobile\",2\r\n";
        byte[] bytes = (("''".equals(mark) ? "" : mark) + text).getBytes(charset);
        LegacyText held = LegacyText.of(bytes, DOS);
        assertEquals(text, held.text());
        assertArrayEquals(bytes, held.encode(text));
    }

    @Test
    void plainTextIsSavedInTheGamesCodePageOrNotAtAll() throws Exception {
        LegacyText held = LegacyText.of("Bexar".getBytes(DOS), DOS);
        assertArrayEquals("B\u00E9xar".getBytes(DOS), held.encode("B\u00E9xar"));
        assertEquals(
                "line 2 has '\u0141', which this file cannot hold, as it is saved as DOS text",
                assertThrows(FileFailure.class, () -> held.encode("a\n\u0141")).getMessage());
    }
}
