package org.cws.dsl.ui.help;

import java.io.IOException;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Lists the entries of the manual that hold the typed words, and opens the chosen one. */
public final class ManualSearchDialog extends Dialog {
    private static final int COLUMNS = 90;
    private static final int ROWS = 20;

    private final ManualIndex index;
    private TableViewer found;
    private Label count;

    private ManualSearchDialog(ManualIndex index) {
        super(DialogOwner.shell());
        this.index = index;
    }

    public static void show() {
        try {
            new ManualSearchDialog(ManualIndex.read()).open();
        } catch (IOException cause) {
            ErrorReporting.log(cause);
            Manual.open(ManualEntries.CONTENTS);
        }
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Search the Manual");
        Composite area = (Composite) super.createDialogArea(parent);
        new Label(area, SWT.NONE).setText("&Words to find:");
        Text words = new Text(area, SWT.BORDER);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(words);
        found = new TableViewer(area, SWT.BORDER | SWT.SINGLE);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(COLUMNS), convertHeightInCharsToPixels(ROWS))
                .applyTo(found.getControl());
        count = new Label(area, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(count);

        found.setContentProvider(ArrayContentProvider.getInstance());
        found.setLabelProvider(LabelProvider.createTextProvider(item -> label((ManualIndex.Item) item)));
        found.addDoubleClickListener(event -> okPressed());
        words.addModifyListener(event -> search(words.getText()));
        words.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                found.getControl().setFocus();
            }
        });
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.OPEN_LABEL, true)
                .setEnabled(false);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    }

    private static String label(ManualIndex.Item item) {
        return item.title().equals(item.place()) ? item.title() : item.title() + "   (" + item.place() + ")";
    }

    private void search(String words) {
        found.setInput(index.find(words));
        found.getTable().setSelection(0);
        int entries = found.getTable().getItemCount();
        count.setText(entries == 0 ? "No entry holds all of these words." : "Entries: " + entries);
        getButton(IDialogConstants.OK_ID).setEnabled(entries > 0);
    }

    @Override
    protected void okPressed() {
        if (found.getStructuredSelection().getFirstElement() instanceof ManualIndex.Item item) {
            super.okPressed();
            Manual.open(item.entry());
        }
    }
}
