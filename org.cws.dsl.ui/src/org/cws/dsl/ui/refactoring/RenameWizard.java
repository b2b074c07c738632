package org.cws.dsl.ui.refactoring;

import org.cws.dsl.text.Span;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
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
    private final Rename rename;
    private final String oldName;

    private RenameWizard(Rename rename, String oldName) {
        super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
        this.rename = rename;
        this.oldName = oldName;
        setDefaultPageTitle("Rename");
    }

    public static void open(Span name, Shell shell) {
        try {
            new RefactoringWizardOpenOperation(new RenameWizard(new Rename(name), name.text())).run(shell, "Rename");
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
                field.addModifyListener(event -> {
                    String typed = field.getText().strip();
                    rename.setNewName(typed);
                    setErrorMessage(null);
                    setPageComplete(!typed.isEmpty() && !typed.equals(oldName));
                });
                setPageComplete(false);
                setControl(area);
                field.setFocus();
            }
        });
    }
}
