package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.function.Consumer;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.edit.Change;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** Shows the core's menu entries as a control's context menu. */
final class ContextMenu {
    private final Control control;
    private final Consumer<Change> chosen;
    private final Consumer<Span> opened;

    ContextMenu(Control control, Consumer<Change> chosen, Consumer<Span> opened) {
        this.opened = opened;
        this.control = control;
        this.chosen = chosen;
    }

    /** Takes the place of the control's earlier menu. */
    void offer(List<MenuEntry> entries) {
        if (control.getMenu() != null) {
            control.getMenu().dispose();
        }
        control.setMenu(entries.isEmpty() ? null : filled(new Menu(control), entries));
    }

    /** Ends the menu with an entry that selects something and opens the Properties view. */
    void offerProperties(Runnable selecting) {
        if (control.getMenu() == null) {
            control.setMenu(new Menu(control));
        } else {
            add(control.getMenu(), new MenuEntry.Divider());
        }
        MenuItem item = new MenuItem(control.getMenu(), SWT.PUSH);
        item.setText("Properties");
        item.addListener(SWT.Selection, event -> {
            selecting.run();
            try {
                Editors.activePage().showView(IPageLayout.ID_PROP_SHEET, null, IWorkbenchPage.VIEW_VISIBLE);
            } catch (PartInitException cause) {
                ErrorReporting.log(cause);
            }
        });
    }

    private Menu filled(Menu menu, List<MenuEntry> entries) {
        entries.forEach(entry -> add(menu, entry));
        return menu;
    }

    private void add(Menu menu, MenuEntry entry) {
        if (entry instanceof MenuEntry.Command command) {
            item(menu, SWT.PUSH, entry).addListener(SWT.Selection, event -> chosen.accept(command.change()));
        } else if (entry instanceof MenuEntry.Ticked ticked) {
            MenuItem item = item(menu, SWT.CHECK, entry);
            item.setSelection(ticked.holds());
            item.addListener(SWT.Selection, event -> chosen.accept(ticked.change()));
        } else if (entry instanceof MenuEntry.Question question) {
            item(menu, SWT.PUSH, entry).addListener(SWT.Selection, event -> ask(question));
        } else if (entry instanceof MenuEntry.Jump jump) {
            item(menu, SWT.PUSH, entry).addListener(SWT.Selection, event -> opened.accept(jump.place()));
        } else if (entry instanceof MenuEntry.Submenu submenu) {
            MenuItem item = item(menu, SWT.CASCADE, entry);
            item.setMenu(filled(new Menu(item), submenu.entries()));
            item.setEnabled(!submenu.entries().isEmpty());
        } else if (entry instanceof MenuEntry.Remark) {
            item(menu, SWT.PUSH, entry).setEnabled(false);
        } else {
            item(menu, SWT.SEPARATOR, entry);
        }
    }

    private static MenuItem item(Menu menu, int style, MenuEntry entry) {
        MenuItem item = new MenuItem(menu, style);
        item.setText(LegacyActionTools.escapeMnemonics(entry.title()));
        return item;
    }

    private void ask(MenuEntry.Question question) {
        InputDialog dialog = new InputDialog(
                control.getShell(),
                question.job(),
                LegacyActionTools.escapeMnemonics(question.prompt()),
                question.suggestion(),
                answer -> question.objection().apply(answer).orElse(null));
        // The dialog checks only what is typed, and lets an empty suggestion pass.
        if (dialog.open() == Window.OK
                && question.objection().apply(dialog.getValue()).isEmpty()) {
            chosen.accept(question.change().apply(dialog.getValue()));
        }
    }
}
