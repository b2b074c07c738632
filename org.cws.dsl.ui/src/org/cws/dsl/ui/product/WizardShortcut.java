package org.cws.dsl.ui.product;

import java.util.Map;
import org.cws.dsl.ui.WorkbenchCommands;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchCommandConstants;

/** Opens a wizard from an item that keeps its own label. Eclipse's commands would put the wizard's name on it. */
public final class WizardShortcut {
    private WizardShortcut() {}

    /** The toolbar's New. */
    public static final class NewProject extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            WorkbenchCommands.run(
                    IWorkbenchCommandConstants.FILE_NEW,
                    Map.of(IWorkbenchCommandConstants.FILE_NEW_PARM_WIZARDID, "org.cws.dsl.ui.newProject"));
            return null;
        }
    }

    /** The File menu's Import Game Data. */
    public static final class ImportGame extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            WorkbenchCommands.run(
                    IWorkbenchCommandConstants.FILE_IMPORT,
                    Map.of(IWorkbenchCommandConstants.FILE_IMPORT_PARM_WIZARDID, "org.cws.dsl.ui.import"));
            return null;
        }
    }
}
