package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tools.sheets.SheetPaste;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario's lists go to a spreadsheet and come back. */
class SheetsTest {
    private static final String HEADING = "use \"1861.cws\"\n\nscenario Mod extends Sumter {";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void copyExamples() throws IOException {
        project = Project.withExamples(folder);
    }

    private Run onto(String file) {
        return project.run("import", file, "--onto", "1861.cws", "-o", "mod.cws", "--force");
    }

    /** The variant's body on one line. */
    private String changes(String csv) throws IOException {
        project.write("list.csv", csv);
        onto("list.csv").succeeded();
        return body();
    }

    private String body() throws IOException {
        String source = project.read("mod.cws");
        assertTrue(source.startsWith(HEADING), source);
        return source.substring(HEADING.length(), source.lastIndexOf('}'))
                .replaceAll("\\s+", " ")
                .strip();
    }

    private Run afterEditing(Consumer<Workbook> edit) throws IOException {
        project.run("export", "1861.cws", "-o", "all.xlsx").succeeded();
        try (InputStream in = Files.newInputStream(project.path("all.xlsx"));
                Workbook workbook = new XSSFWorkbook(in);
                OutputStream out = Files.newOutputStream(project.path("edited.xlsx"))) {
            edit.accept(workbook);
            workbook.write(out);
        }
        return onto("edited.xlsx");
    }

    private String alone(String csv) throws IOException {
        project.write("list.csv", csv);
        project.run("import", "list.csv", "-o", "own.cws", "--force");
        return project.read("own.cws").replaceAll("\\s+", " ");
    }

    @Test
    void anUntouchedWorkbookChangesNothing() throws IOException {
        assertEquals("", afterEditing(workbook -> {}).succeeded().err());
        assertEquals("", body());
    }

    @Test
    void twoRowsChangeTwoCities() throws IOException {
        assertEquals(
                "map { city Atlanta { income 33 } city StLouis { fort 2 } }",
                changes("Fort;City;Income\n;atlanta;33\n2;St Louis;\n"));
    }

    @Test
    void aCellOfLinksHoldsAllTheRoadsOfItsCity() throws IOException {
        changes("name,links\nJacksonville,Mobile\n");
        Scenario scenario = (Scenario)
                assertDoesNotThrow(() -> SelectedDefinition.of("mod.cws", folder, new Workspace(Formats.LANGUAGE)))
                        .definition()
                        .orElseThrow()
                        .definition();
        assertEquals(
                List.of("Jacksonville-Mobile", "Mobile-Jacksonville"),
                scenario.getMap().getCities().stream()
                        .flatMap(city -> city.getLinks().stream()
                                .map(link ->
                                        city.getName() + "-" + link.getCity().getName()))
                        .filter(road -> road.contains("Jacksonville"))
                        .toList());
    }

    @Test
    void aRoadThatOnlyOneRowDropsStaysWithAWarning() throws IOException {
        Run run = afterEditing(workbook -> {
            org.apache.poi.ss.usermodel.Cell links =
                    workbook.getSheet("Cities").getRow(1).getCell(8);
            links.setCellValue(links.getStringCellValue().replaceFirst(".*?, ", ""));
        });
        assertEquals(List.of("warning[road-stays]"), run.succeeded().codes());
        assertEquals("", body());
    }

    @Test
    void anArmyGoesWithItsRowOrItsMen() throws IOException {
        afterEditing(workbook -> workbook.getSheet("Armies")
                        .removeRow(workbook.getSheet("Armies").getRow(1)))
                .succeeded();
        assertTrue(body().contains("remove army McDowell"), body());
        assertTrue(changes("name,men\nMcDowell,0\n").contains("remove army McDowell"), body());
    }

    @ParameterizedTest
    @ValueSource(strings = {"41000", "41.000", "41,000", "41 000", "41_000 men", "41000.00", "4.1E+04"})
    void menAreReadAsPeopleWriteThem(String men) throws IOException {
        assertEquals("union { army McDowell { 41_000 men } }", changes("commander;men\nMcDowell;" + men + "\n"));
    }

    @Test
    void textStaysText() throws IOException {
        project.variant("Odd", "union { commanders { Grant \"=1+1\"  Pope \"007\" } }");
        project.run("export", "Odd.cws", "-o", "odd.xlsx").succeeded();
        try (InputStream in = Files.newInputStream(project.path("odd.xlsx"));
                Workbook workbook = new XSSFWorkbook(in)) {
            List<String> labels = new ArrayList<>();
            workbook.getSheet("Commanders")
                    .forEach(row -> row.forEach(cell -> labels.add(cell.getCellType() + " " + cell)));
            assertTrue(labels.containsAll(List.of("STRING =1+1", "STRING 007")), labels.toString());
        }
        onto("odd.xlsx").succeeded();
        assertEquals("union { commanders { Grant \"=1+1\" Pope \"007\" } }", body());
    }

    @Test
    void citiesGiveAMapWithFittedPlacesAndLabels() throws IOException {
        assertEquals(
                "map OwnMap { city NewcastleUponTyne \"Newcastle\" at 40, 40 { owner rebel income 5 port links StIves }"
                        + " city StIves \"St Ives\" at 40, 410 { owner union income 3 } } ",
                alone("""
                        name,lat,lon,owner,income,port,links
                        Newcastle upon Tyne,55,2 W,rebel,5,yes,St Ives
                        St Ives,50\u00B030'N,-2,Union,3,,
                        """));
    }

    @Test
    void commandersGiveARoster() throws IOException {
        assertEquals(
                "roster OwnCommanders { ThomasFairfax \"T. Fairfax\" 8 Waller 5 } ",
                alone("Commander,Rating\nThomas Fairfax,8\nWaller,5\n"));
    }

    @Test
    void eachMistakeIsReportedAtItsCell() throws IOException {
        StringBuilder printed = new StringBuilder();
        for (String csv : List.of(
                "name,incom,owner,links\nAtlanta,3,onion,Mobil\nAtlanta,4,union,\n",
                "name,x,y,income\nAtlanta,700,100,\nMobile,100,100,0\n",
                "name,income\nAtlanta,1.000\nMobile,#REF!\n,4\n",
                "name,links\nAtlanta,Mobile,Savannah\n",
                "name,links\nJacksonville,Mobile\nSavannah,\"Atlanta,Charleston,Jacksonville\"\n",
                "name,lat,lon\nAtlanta,33.7,-84.4\n",
                "name,side,rating\nNapoleon Bonaparte,,9\n",
                "what,ever\n1,2\n")) {
            project.write("list.csv", csv);
            printed.append(onto("list.csv").err());
        }
        project.write("list.csv", "name,lat,lon,owner,income\nWolverhampton,52.6,-2.1,rebel,5\n");
        printed.append(project.run("import", "list.csv", "-o", "own.cws").err());
        printed.append(afterEditing(workbook ->
                        workbook.getSheet("Armies").getRow(1).getCell(3).setCellValue(35_050))
                .err());
        Golden.assertMatches(Cases.FOLDER.resolve("scenario/spreadsheets.expected"), printed.toString());
    }

    @Test
    void neitherAWorkbookNorTheBaseIsReplacedUnasked() throws IOException {
        project.write("mine.xlsx", "mine");
        assertEquals(2, project.run("export", "1861.cws", "-o", "mine.xlsx").status());
        assertEquals("mine", project.read("mine.xlsx"));
        project.write("list.csv", "name,income\nAtlanta,3\n");
        assertEquals(
                2,
                project.run("import", "list.csv", "--onto", "1861.cws", "-o", "map.cws", "--force")
                        .status());
    }

    @Test
    void pastedCellsSuitTheirPlace() {
        String roster = "roster R {\n    \n}\n";
        assertEquals(
                Optional.of("// Cell C1: the column 'born' is not read.\n    Waller 5"),
                SheetPaste.statements(roster, roster.indexOf("\n}"), "name\trating\tborn\r\nWaller\t5\t1597\r\n"));
        String side = "scenario S { union {} }";
        assertEquals(
                Optional.of("\n        army Waller at StIves { 5_000 men }\n"),
                SheetPaste.statements(side, side.indexOf('}'), "name\tat\tmen\nWaller\tSt Ives\t5,000\n"));
        assertEquals(
                Optional.empty(), SheetPaste.statements(roster, roster.indexOf("\n}"), "\tWaller\t5\n\tEssex\t4\n"));
    }

    @Test
    void theStartForAnotherWarBuildsWithoutAWarning() {
        project.run("new", "another-war", "Far").succeeded();
        assertEquals(
                List.of("info[side-name-kept]", "info[side-name-kept]"),
                project.run("build", "Far.cws").succeeded().codes());
    }

    @Test
    void theExampleIsWhatItsSheetsGiveAndTheyFillTheStart() throws IOException {
        Path example = Checkout.EXAMPLES.resolve("another-war");
        List<String> call = new ArrayList<>(List.of("import", "-o", "lists.cws", "--force"));
        Stream.of("cities", "commanders", "armies", "sides")
                .forEach(list -> call.add(example.resolve(list + ".csv").toString()));
        project.run(call.toArray(String[]::new)).succeeded();
        assertEquals(Files.readString(example.resolve("lists.cws")), project.read("lists.cws"));

        project.run("new", "another-war", "Start").succeeded();
        call.addAll(List.of("--onto", "Start.cws"));
        project.run(call.toArray(String[]::new)).succeeded();
        project.run("check", "--strict", "lists.cws").succeeded();
        assertTrue(project.read("lists.cws").contains("army Essex at London"), project.read("lists.cws"));
    }

    @Test
    void aNewMapIsWrittenWithoutRoadsSoThatTheyCanBeProposed() throws IOException {
        project.write(
                "list.csv",
                Files.readString(Checkout.EXAMPLES.resolve("another-war/cities.csv"))
                        .replace("links", "notes")
                        .replace(",King,", ",rebel,")
                        .replace(",Commons,", ",union,"));
        Run run = onto("list.csv");
        assertEquals(1, run.status());
        assertTrue(run.codes().contains("error[city-without-links]"), run.err());
        assertTrue(project.read("mod.cws").contains("city Berwick at 163, 40"), project.read("mod.cws"));
    }

    @Test
    void aListOfTenTimesTheGamesCitiesIsTheLongestThatIsRead() throws IOException {
        project.write(
                "list.csv",
                IntStream.range(0, 400)
                        .mapToObj(row -> "Town" + row + ",100,100\n")
                        .collect(Collectors.joining("", "name,x,y\n", "")));
        project.run("import", "list.csv", "-o", "all.cws");
        assertTrue(project.read("all.cws").contains("city Town399"));

        project.write("more.csv", "name,x,y\nLast,100,100\n");
        Run refused = project.run("import", "list.csv", "more.csv", "-o", "more.cws");
        assertTrue(refused.err().contains("the list of cities has 401 rows, and the limit is 400"), refused.err());
        assertTrue(refused.err().contains("more.csv:2:1"), refused.err());
        assertTrue(Files.notExists(project.path("more.cws")));
    }

    @Test
    void aTableWithoutAKnownHeaderIsToldWhatAListNeeds() throws IOException {
        project.write("list.csv", "Stadt,Geld\nRichmond,9\n");
        Run refused = project.run("import", "list.csv", "-o", "mod.cws");
        assertEquals(1, refused.status());
        assertTrue(refused.err().contains("list.csv has no header that cws knows"), refused.err());
        assertTrue(refused.err().contains("cities, commanders or armies, head one column 'name'"), refused.err());
    }

    @Test
    void aNewCommanderWithoutARatingIsReportedAtHisCell() throws IOException {
        project.write("list.csv", "side,name,rating\nrebel,Rupert,\n");
        for (Run run : List.of(project.run("import", "list.csv", "-o", "mod.cws"), onto("list.csv"))) {
            assertEquals(List.of("error[missing-property]"), run.codes());
            assertTrue(run.err().contains("cell C2"), run.err());
            assertTrue(Files.notExists(project.path("mod.cws")));
        }
    }
}
