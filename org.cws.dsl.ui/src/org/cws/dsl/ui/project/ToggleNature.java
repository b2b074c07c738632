package org.cws.dsl.ui.project;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.handlers.HandlerUtil;

/** Adds the nature to the selected projects, or takes it from them. */
public final class ToggleNature extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        for (Object selected : HandlerUtil.getCurrentStructuredSelection(event)) {
            IProject project = Adapters.adapt(selected, IProject.class);
            if (project != null) {
                Nature.setLater(project, !Nature.isOn(project));
            }
        }
        return null;
    }
}
