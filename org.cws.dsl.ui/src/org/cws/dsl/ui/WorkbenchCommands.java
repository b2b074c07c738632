package org.cws.dsl.ui;

import java.util.Map;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** Runs the workbench's commands as their menu items do. */
public final class WorkbenchCommands {
    private WorkbenchCommands() {}

    public static void run(String id, Map<String, String> parameters) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        Command command = workbench.getService(ICommandService.class).getCommand(id);
        try {
            workbench
                    .getService(IHandlerService.class)
                    .executeCommand(ParameterizedCommand.generateCommand(command, parameters), null);
        } catch (CommandException cause) {
            ErrorReporting.log(cause);
        }
    }
}
