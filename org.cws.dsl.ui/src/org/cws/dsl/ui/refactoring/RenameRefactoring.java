package org.cws.dsl.ui.refactoring;

import java.util.Optional;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.LiveSources;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/** Renames a declaration or an element wherever it is named. */
final class RenameRefactoring extends Refactoring {
    private final Span name;
    private volatile String newName = "";
    private Change change;

    RenameRefactoring(Span name) {
        this.name = name;
    }

    String newName() {
        return newName;
    }

    /** Why a name cannot be the new one. */
    Optional<String> refusal(String tried) {
        try {
            LiveSources.acrossProjects().rename(name.path(), name.start(), tried);
            return Optional.empty();
        } catch (RenameRefused refusal) {
            return Optional.of(ErrorReporting.sentence(refusal.getMessage()));
        }
    }

    void setNewName(String text) {
        newName = text;
    }

    @Override
    public String getName() {
        return "Rename " + name.text();
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) throws CoreException {
        RefactoringStatus status = new RefactoringStatus();
        try {
            change = RefactoringChanges.of(
                    getName(), LiveSources.acrossProjects().rename(name.path(), name.start(), newName), status);
        } catch (RenameRefused refusal) {
            status.addFatalError(ErrorReporting.sentence(refusal.getMessage()));
        }
        return status;
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return change;
    }
}
