package org.cws.dsl.ui.refactoring;

import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Background;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for a new name, and can show the changes before they are made. */
public final class RenameWizard extends RefactoringWizard {
    private static final int TYPING_PAUSE = 200;

    private final RenameRefactoring rename;
    private final String oldName;

    private RenameWizard(RenameRefactoring rename, String oldName) {
        super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
        this.rename = rename;
        this.oldName = oldName;
        setDefaultPageTitle("Rename");
    }

    public static void open(Span name, Shell shell) {
        try {
            new RefactoringWizardOpenOperation(new RenameWizard(new RenameRefactoring(name), name.text()))
                    .run(shell, "Rename");
        } catch (InterruptedException cancelled) {
            // The user has changed their mind.
        }
    }

    @Override
    protected void addUserInputPages() {
        addPage(new UserInputWizardPage("name") {
            @Override
            public void createControl(Composite parent) {
                Composite area = new Composite(parent, SWT.NONE);
                GridLayoutFactory.swtDefaults().numColumns(2).applyTo(area);
                new Label(area, SWT.NONE).setText("New na&me:");
                Text field = new Text(area, SWT.BORDER);
                GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(320, SWT.DEFAULT)
                        .applyTo(field);
                field.setText(oldName);
                field.selectAll();
                Job check = Job.createSystem("Checking a CWS name", (ICoreRunnable) monitor -> {
                    String tried = rename.newName();
                    rename.refusal(tried)
                            .ifPresent(reason -> Background.inUi(() -> {
                                if (!field.isDisposed() && isPageComplete() && tried.equals(rename.newName())) {
                                    setPageComplete(RefactoringStatus.createFatalErrorStatus(reason));
                                }
                            }));
                });
                field.addModifyListener(event -> {
                    String typed = field.getText().strip();
                    rename.setNewName(typed);
                    setErrorMessage(null);
                    setPageComplete(!typed.isEmpty() && !typed.equals(oldName));
                    check.schedule(TYPING_PAUSE);
                });
                setPageComplete(false);
                setControl(area);
                field.setFocus();
            }
        });
    }
}
