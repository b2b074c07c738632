package org.cws.dsl.ui.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.RefactoringStatusEntry;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.core.refactoring.participants.ResourceChangeChecker;

/** Turns edits into a change that the workbench can preview and undo. */
final class RefactoringChanges {
    private RefactoringChanges() {}

    /** The status gets the reasons why some file cannot be changed. */
    static CompositeChange of(String name, List<TextEdit> edits, RefactoringStatus status) throws CoreException {
        CompositeChange all = new CompositeChange(name);
        all.markAsSynthetic();
        List<IFile> files = new ArrayList<>();
        Editors.byFile(edits).forEach((path, own) -> {
            String title = path.getFileName().toString();
            Optional<IFile> file = SourceFiles.fileAt(path);
            file.ifPresent(files::add);
            SourceFiles.doubtfulText(path)
                    .ifPresent(text -> status.addEntry(new RefactoringStatusEntry(
                            text.whole() ? RefactoringStatus.ERROR : RefactoringStatus.FATAL,
                            title + " may lose its accented letters in this change"
                                    + ". Open it, check them, and save it as UTF-8 first.")));
            file.<TextChange>map(found -> new TextFileChange(title, found))
                    .or(() -> LiveSources.documentOf(path).map(document -> new DocumentChange(title, document)))
                    .ifPresentOrElse(
                            change -> {
                                change.setEdit(Editors.combined(own));
                                change.setTextType("cws");
                                all.add(change);
                            },
                            () -> status.addFatalError(
                                    path + " must change too, but is in no project. Open it first."));
        });
        status.merge(ResourceChangeChecker.checkFilesToBeChanged(files.toArray(IFile[]::new), null));
        return all;
    }
}
