package org.cws.dsl.ui.refactoring;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Updates 'use' lines when a file, a folder or a project is renamed. */
public final class FileRename extends RenameParticipant {
    private final UseLineUpdates lines = new UseLineUpdates();

    @Override
    protected boolean initialize(Object element) {
        lines.add(element, getArguments());
        return true;
    }

    @Override
    public String getName() {
        return UseLineUpdates.NAME;
    }

    @Override
    public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
        return lines.check();
    }

    @Override
    public Change createPreChange(IProgressMonitor monitor) {
        return lines.change();
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return null;
    }
}
