package org.cws.dsl.ui.tests.pictures;

import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.resources.IFile;

/** Follows club-table.md. */
final class ClubTableWalk {
    private ClubTableWalk() {}

    static void follow(Reader reader) throws Throwable {
        IFile table = Reader.examples().getFile("generated/Borodino/main.pdt");
        Ui.until("the examples are built", table::exists);
        reader.importData(Reader.pathOf(table).toString(), reader.code("My Club"), reader.code("Stock"), wizard -> {});

        Editing rules = reader.newVariantOfExample("pdt Borodino", "ClubRules");
        reader.write(rules, 0);
        rules.save();
        Drawing.preview().take("hexes", reader.bold("Hexes per turn"));

        rules.after("extends");
        reader.choose("Game > Compare With", reader.pressing("Compare"));
        WebPage page = WebPage.await(Reader.examples(), "ClubRules-against-Borodino");
        page.take("comparison", 585);
        page.changedValues().take("notes", 718);
    }
}
