package org.cws.dsl.ui.wizards;

import java.util.Optional;
import org.cws.dsl.ui.Icons;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A dialog of rows, each with a label, a field and room for a button. */
public abstract class FormDialog extends TitleAreaDialog {
    private static final int FIELD_WIDTH = 400;

    private final String title;
    private final String explanation;

    /** The title's first word is that of the button. */
    protected FormDialog(Shell shell, String title, String explanation) {
        super(shell);
        this.title = title;
        this.explanation = explanation;
    }

    protected abstract void createRows(Composite area);

    protected abstract boolean isFilledIn();

    @Override
    public boolean isHelpAvailable() {
        return false;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        setTitle(title);
        setMessage(explanation);
        setTitleImage(Icons.image("banner"));
        Composite whole = (Composite) super.createDialogArea(parent);
        Composite area = new Composite(whole, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(10, 12)
                .spacing(6, 8)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        createRows(area);
        return whole;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, title.split(" ")[0], true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
        updateButton();
    }

    protected void updateButton() {
        Optional.ofNullable(getButton(OK)).ifPresent(button -> button.setEnabled(isFilledIn()));
    }

    protected static Composite labelled(Composite area, String label) {
        new Label(area, SWT.NONE).setText(label);
        return area;
    }

    protected static void stretch(Control field, int columns) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(columns, 1)
                .hint(FIELD_WIDTH, SWT.DEFAULT)
                .applyTo(field);
    }
}
