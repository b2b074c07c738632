package org.cws.dsl.ui.tests.pictures;

import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.resources.IProject;

/** Follows sending-a-mod.md. */
final class SendingWalk {
    private SendingWalk() {}

    /** It goes on from the tutorial. */
    static void follow(Reader reader) throws Throwable {
        IProject project = Reader.project(TutorialWalk.PROJECT);
        Editing mod = new Editing(project.getFile(reader.code("EarlyGrant") + ".cws"));
        mod.replace("scenario ", reader.block(0) + "scenario ");
        mod.after("extends").save();
        reader.choose("Game > Report");
        WebPage.await(project, "EarlyGrant").take("report", 700);

        String zip = "C:\\Mods\\EarlyGrant.zip";
        reader.choose(
                "Game > Pack",
                dialog -> {
                    Ui.fields(dialog).get(0).setText(zip);
                    Camera.take("pack", dialog);
                    Ui.press(dialog, reader.bold("Pack"));
                },
                reader.pressing("OK"));
        reader.importData(zip, reader.code("From Ann"), "EarlyGrant", wizard -> {});
    }
}
