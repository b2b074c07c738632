package org.cws.dsl.ui.refactoring;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;

/** Updates 'use' lines when files and folders are moved, all of them together. */
public final class FileMove extends MoveParticipant implements ISharableParticipant {
    private final UseLineUpdates lines = new UseLineUpdates();

    @Override
    protected boolean initialize(Object element) {
        addElement(element, getArguments());
        return true;
    }

    @Override
    public void addElement(Object element, RefactoringArguments arguments) {
        lines.add(element, arguments);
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
