package org.cws.dsl.product.tests.probe;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.browser.Browser;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.intro.IIntroPart;

/** Runs inside the workbench at its first start: tries the welcome page, F1 and each menu item, and prints what opens. */
public class TourProbe implements IStartup {
    /** These end the tour, or open a dialog or a program of the system, which a probe cannot close. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("File > (Exit|Restart|Switch Workspace.*|Open File.*|Print.*)|Game > Report"
                    + "|.* > (System Explorer|Close .*Perspectives?)");

    private IWorkbench workbench;
    private IWorkbenchPage page;
    private Desktop desktop;

    @Override
    public void earlyStartup() {
        if (!"tour".equals(System.getProperty("probe"))) {
            return;
        }
        workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            try {
                page = workbench.getWorkbenchWindows()[0].getActivePage();
                desktop = new Desktop(page.getWorkbenchWindow());
                tryWelcome();
                tryFileBehindWelcome();
                tryHelpKey();
                tryManualView();
                tryMenus();
            } catch (CoreException cause) {
                throw new IllegalStateException(cause);
            } finally {
                page.closeAllEditors(false);
                workbench.close();
            }
        });
    }

    private static void print(String subject, Object seen) {
        System.out.println(subject + ": " + seen);
    }

    private void tryWelcome() {
        desktop.opens(
                () -> desktop.until(ResourcesPlugin.getWorkspace().getRoot().getProject("examples")::exists));
        print("title", page.getWorkbenchWindow().getShell().getText());
        print("about", Platform.getProduct().getProperty("aboutText").split("\n")[0]);
        print(
                "ways in",
                desktop.visible(Button.class).stream()
                        .map(button -> Desktop.label(button.getText()))
                        .toList());
        print("import", desktop.opens(() -> press(0)));
        print("tutorial", desktop.opens(() -> press(2)));
        desktop.opens(desktop.menuItem("Help > Welcome").orElseThrow());
        desktop.opens(() -> press(1));
        print("example", page.getActiveEditor().getTitle());
        print(
                "line numbers",
                Platform.getPreferencesService().getBoolean("org.eclipse.ui.editors", "lineNumberRuler", false, null));
    }

    private void tryFileBehindWelcome() throws CoreException {
        IEditorInput example = page.getActiveEditor().getEditorInput();
        String editor = page.getActiveEditor().getSite().getId();
        page.closeAllEditors(false);
        desktop.opens(desktop.menuItem("Help > Welcome").orElseThrow());
        page.openEditor(example, editor);
        desktop.until(() -> workbench.getIntroManager().getIntro() == null);
        print("after the welcome page", page.getActivePart().getTitle());
    }

    private void press(int button) {
        desktop.visible(Button.class).get(button).notifyListeners(SWT.Selection, new Event());
    }

    private void tryHelpKey() throws CoreException {
        StyledText text = (StyledText) page.getActiveEditor().getAdapter(Control.class);
        text.setCaretOffset(text.getText().indexOf("begins"));
        print("F1 on a word", helpOn(text));

        desktop.opens(() -> text.replaceTextRange(text.getText().indexOf("Washington"), 1, "X"));
        desktop.opens(() -> page.saveAllEditors(false));
        TreeViewer problems = (TreeViewer)
                page.showView(IPageLayout.ID_PROBLEM_VIEW).getSite().getSelectionProvider();
        Tree tree = problems.getTree();
        desktop.until(() -> tree.getItemCount() > 0);
        desktop.opens(problems::expandAll);
        tree.setSelection(tree.getItem(0).getItem(0));
        print("F1 on a problem", helpOn(tree));
        print("messages get half the view", 2 * tree.getColumn(0).getWidth() > tree.getSize().x);
        desktop.opens(() -> text.replaceTextRange(text.getText().indexOf("Xashington"), 1, "W"));
        desktop.opens(() -> page.saveAllEditors(false));
    }

    /** Where SWT has no browser, the view offers the system's, which a probe could not close. */
    private void tryManualView() throws CoreException {
        StyledText text = (StyledText) page.getActiveEditor().getAdapter(Control.class);
        IViewPart manual = page.showView("org.cws.dsl.branding.manual");
        desktop.opens(() -> page.activate(page.getActiveEditor()));
        Optional<Browser> browser = desktop.visible(Browser.class).stream().findFirst();
        Control pane = browser.map(Control.class::cast).orElseGet(() -> desktop.visible(Link.class).stream()
                .filter(link -> link.getText().contains("web browser"))
                .findFirst()
                .orElseThrow());
        print(
                "manual beside the editor",
                text.isVisible() && pane.toDisplay(0, 0).x > text.toDisplay(text.getSize()).x);
        if (browser.isPresent()) {
            text.setCaretOffset(text.getText().indexOf("begins"));
            desktop.withRealManual(() -> text.notifyListeners(SWT.Help, new Event()));
            desktop.until(() -> browser.get().getUrl().endsWith("/manual/reference/scenario.html#scenario.begins"));
        }
        print("manual leaves the editor active", page.getActivePart() == page.getActiveEditor());
        page.hideView(manual);
    }

    private List<String> helpOn(Control control) {
        return desktop.opens(() -> control.notifyListeners(SWT.Help, new Event()));
    }

    /** Each item finds the example active, since most need an editor. */
    private void tryMenus() throws CoreException {
        IEditorInput example = page.getActiveEditor().getEditorInput();
        String editor = page.getActiveEditor().getSite().getId();
        page.activate(page.getActiveEditor());
        for (String path : desktop.menuItems()) {
            if (!LEFT_OUT.matcher(path).matches()) {
                desktop.opens(() -> page.saveAllEditors(false));
                page.openEditor(example, editor);
                print(path, desktop.menuItem(path).map(this::effectOf).orElse("disabled"));
            }
        }
    }

    private String effectOf(Runnable item) {
        List<String> opened = desktop.opens(item);
        IIntroPart welcome = workbench.getIntroManager().getIntro();
        if (welcome == null) {
            return opened.toString();
        }
        workbench.getIntroManager().closeIntro(welcome);
        return "[Welcome]";
    }
}
