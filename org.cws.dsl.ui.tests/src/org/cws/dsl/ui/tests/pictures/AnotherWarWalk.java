package org.cws.dsl.ui.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.swt.widgets.Text;

/** Follows another-war.md. */
final class AnotherWarWalk {
    private AnotherWarWalk() {}

    /** The example's workbook stands in for the one that the reader fills in. */
    static void follow(Reader reader) throws Throwable {
        new Editing(Reader.examples().getFile(reader.code("another-war/england.cws"))).after("extends");
        export(reader);

        reader.choose("File > New > CWS Project", wizard -> {
            Ui.fields(wizard).get(0).setText(reader.code("Start"));
            Ui.press(wizard, reader.bold("another war"));
            Ui.press(wizard, reader.bold("Finish"));
        });
        Editing start = Reader.editing("Start");
        Drawing.preview().takeMap("stand-ins");
        start.after("scenario Start");
        export(reader);
        Files.copy(
                Reader.pathOf(Reader.examples().getFile("England.xlsx")),
                Reader.pathOf(Reader.project("Start").getFile(reader.code("Start.xlsx"))),
                StandardCopyOption.REPLACE_EXISTING);

        reader.choose(
                "Game > Import Spreadsheet",
                dialog -> {
                    Text file = reader.field(dialog, reader.bold("New .cws file"), Text.class);
                    file.setText(file.getText().replace(reader.code("StartVariant.cws"), reader.code("England.cws")));
                    Ui.press(dialog, reader.bold("Import"));
                },
                reader.pressing("OK"));
        Editing england = Reader.editing("England");
        england.after("extends Start {").type("\n" + reader.block(0).strip()).save();
        assertEquals(List.of(), england.marked(".error"), england.text());
        Drawing.preview().takeMap("england");
    }

    private static void export(Reader reader) throws Throwable {
        reader.choose("Game > Export Spreadsheet", reader.pressing("Export"), reader.pressing("OK"));
    }
}
