package org.cws.dsl.ui.product;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;

/** Sets what Eclipse has no preference for. */
public final class WorkbenchSetup implements IStartup {
    private static final String WIDENED = "problemsWidened";

    /** The share of the Problems view that its messages get. */
    private static final double MESSAGE_SHARE = 0.62;

    @Override
    public void earlyStartup() {
        Background.inUi(() -> {
            // The question mark of a dialog promises help on that dialog.
            TrayDialog.setDialogHelpAvailable(false);
            Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows()).forEach(DesignerWindow::arrange);
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
            IWorkbenchPart view = page.findView(IPageLayout.ID_PROBLEM_VIEW);
            if (view != null && view.getSite().getSelectionProvider() instanceof TreeViewer problems) {
                widen(problems.getTree());
                openGroups(problems.getTree());
            }
        });
    }

    /** Once for a workspace, when the view is first drawn: only then is its width known. It keeps its columns. */
    private static void widen(Tree tree) {
        tree.addListener(SWT.Paint, event -> {
            if (!Settings.isOn(WIDENED)) {
                Settings.store().setValue(WIDENED, true);
                tree.getColumn(0).setWidth((int) (MESSAGE_SHARE * tree.getClientArea().width));
            }
        });
    }

    /** Eclipse would show "Errors (1 item)" and hide the message. A group that the user closes again stays closed. */
    private static void openGroups(Tree tree) {
        Set<String> opened = new HashSet<>();
        tree.addListener(SWT.Paint, paint -> {
            for (TreeItem group : tree.getItems()) {
                if (group.getItemCount() > 0 && opened.add(group.getText().replaceFirst(" \\(.*", ""))) {
                    Background.inUi(() -> open(group));
                }
            }
        });
    }

    /** As by a click, so that the view fills the group and remembers it as open. */
    private static void open(TreeItem group) {
        if (!group.isDisposed()) {
            Event click = new Event();
            click.item = group;
            group.getParent().notifyListeners(SWT.Expand, click);
            group.setExpanded(true);
        }
    }
}
