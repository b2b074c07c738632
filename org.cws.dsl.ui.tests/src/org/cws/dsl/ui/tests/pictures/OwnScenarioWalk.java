package org.cws.dsl.ui.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.cws.dsl.ui.game.ToolJob;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Follows own-scenario.md. */
final class OwnScenarioWalk {
    private static final int GAMES = 20;

    private OwnScenarioWalk() {}

    static void follow(Reader reader) throws Throwable {
        Editing kentucky = reader.newVariantOfExample("scenario Sumter", "Kentucky");
        Drawing map = Drawing.preview();
        map.choose(map.city("Louisville"), reader.bold("Owner > Rebel"));
        map.takeMapAround("map", "Louisville", 425, () -> map.rightClick(map.city("Louisville"))
                .setVisible(true));
        map.choose(map.city("Louisville"), reader.bold("New Rebel Army > S. Johnston (6)"));
        map.choose(map.army("S. Johnston"), reader.bold("Men > 10,000"));
        map.drag(map.army("Polk"), map.city("Nashville"));
        assertEquals(reader.block(0), kentucky.text().replaceAll("//.*\n", ""));
        kentucky.after("extends").save();
        Drawing.preview().take("odds", reader.bold("Opening attacks"));

        kentucky.after("extends");
        playtest(reader, dialog -> Camera.take("playtest-dialog", dialog));
        Drawing.playtest().takeWide("playtest", "Balance");
        Drawing.playtest().takeWide("playtest-cities", "Cities that fell");

        Editing stronger = reader.newFile(Reader.examples().getFile("Kentucky.cws"), "Stronger", wizard -> {});
        Drawing.preview().choose(map.army("S. Johnston"), reader.bold("Men > 30,000"));
        stronger.after("extends").save();
        playtest(reader, dialog -> {
            reader.pick(reader.field(dialog, reader.bold("Against"), Combo.class), reader.code("scenario Kentucky"));
            reader.field(dialog, reader.bold("Turns"), Spinner.class).setSelection(3);
        });
        Drawing.playtest().takeWide("playtest-shift", "Balance");
        Ui.page().hideView(Drawing.playtest().view());
    }

    private static void playtest(Reader reader, Ui.Step last) throws Throwable {
        String game = Reader.asOnWindows("C:\\Games\\CWS", Path.of(System.getenv("CWS_GAME")));
        Ui.answering(
                () -> {
                    Menus.choose(Menus.bar(), reader.bold("Game > Playtest"));
                    while (Job.getJobManager().find(ToolJob.class).length > 0) {
                        Camera.pause();
                    }
                },
                dialog -> {
                    reader.field(dialog, reader.bold("Game folder"), Text.class).setText(game);
                    reader.field(dialog, reader.bold("Games"), Spinner.class).setSelection(GAMES);
                    last.accept(dialog);
                    Ui.press(dialog, reader.bold("Playtest"));
                },
                reader.pressing("OK"));
    }
}
