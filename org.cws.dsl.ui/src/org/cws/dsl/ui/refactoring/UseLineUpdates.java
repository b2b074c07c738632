package org.cws.dsl.ui.refactoring;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Updates 'use' lines for the files, folders and projects that one refactoring moves or renames. */
public final class UseLineUpdates {
    private static final String NAME = "Update 'use' lines";

    private final Map<Path, Path> moves = new LinkedHashMap<>();
    private CompositeChange change;

    /** A link, or a project outside the workspace's folder, stays where it is on the disk. */
    void add(Object element, RefactoringArguments arguments) {
        if (!(element instanceof IResource resource) || resource.isLinked()) {
            return;
        }
        Optional<Path> from = SourceFiles.pathOf(resource);
        Optional<Path> to = Optional.empty();
        if (arguments instanceof RenameArguments rename && rename.getUpdateReferences()) {
            boolean stays = resource instanceof IProject
                    && !from.map(Path::getParent).equals(SourceFiles.pathOf(resource.getParent()));
            to = from.filter(path -> !stays).map(path -> path.resolveSibling(rename.getNewName()));
        } else if (arguments instanceof MoveArguments move
                && move.getUpdateReferences()
                && move.getDestination() instanceof IContainer folder) {
            to = SourceFiles.pathOf(folder).map(path -> path.resolve(resource.getName()));
        }
        if (from.isPresent() && to.isPresent() && !SourceFiles.in(resource).isEmpty()) {
            moves.put(from.get(), to.get());
        }
    }

    RefactoringStatus check() {
        RefactoringStatus status = new RefactoringStatus();
        try {
            List<TextEdit> edits =
                    moves.isEmpty() ? List.of() : LiveSources.acrossProjects().useEdits(moves);
            change = RefactoringChanges.of(NAME, edits, status);
        } catch (CoreException cause) {
            status.merge(RefactoringStatus.create(cause.getStatus()));
        }
        return status;
    }

    /** The edits, to be made while the files are still in their old places; null if there are none. */
    Change change() {
        return change == null || change.getChildren().length == 0 ? null : change;
    }

    // Eclipse wants a participant of a class of its own for each of the two.

    public static final class OnRename extends RenameParticipant {
        private final UseLineUpdates lines = new UseLineUpdates();

        @Override
        protected boolean initialize(Object element) {
            lines.add(element, getArguments());
            return true;
        }

        @Override
        public String getName() {
            return NAME;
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

    public static final class OnMove extends MoveParticipant implements ISharableParticipant {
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
            return NAME;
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
}
