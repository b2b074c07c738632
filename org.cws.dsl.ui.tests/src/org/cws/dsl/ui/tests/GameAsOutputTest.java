package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.junit.jupiter.api.Test;

/** The builder's output may land on a game's folder. */
class GameAsOutputTest extends WorkbenchTest {
    @Test
    void theOriginalsAreKeptAndTheGamesFilesAreNeverRemoved() throws Exception {
        write("generated/Base/CWS.EXE", "the game");
        write("generated/Base/CWS.INI", "the original");
        IFile source = write("base.cws", BASE);
        String built = read("generated/Base/CWS.INI");
        assertNotEquals("the original", built);
        assertEquals("the original", read("generated/Base/cws-originals/CWS.INI"));
        String said = markers(project.getFolder("generated/Base")).get(0).getAttribute(IMarker.MESSAGE, "");
        assertTrue(said.startsWith("Base looks like a game's folder"), said);

        source.delete(true, null);
        Ui.settle();
        assertEquals(built, read("generated/Base/CWS.INI"));
    }
}
