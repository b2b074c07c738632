package org.cws.dsl.product.tests.probe;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.FileEditorInput;

/** Runs inside the workbench: opens an example, and prints the toolbar, the menus and what Problems lists. */
public class WindowProbe implements IStartup {
    private IWorkbenchPage page;
    private Desktop desktop;

    @Override
    public void earlyStartup() {
        if (!"window".equals(System.getProperty("probe"))) {
            return;
        }
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            try {
                page = workbench.getWorkbenchWindows()[0].getActivePage();
                desktop = new Desktop(page.getWorkbenchWindow());
                IProject examples = ResourcesPlugin.getWorkspace().getRoot().getProject("examples");
                desktop.opens(() -> desktop.until(examples::exists));
                if (workbench.getIntroManager().getIntro() != null) {
                    workbench
                            .getIntroManager()
                            .closeIntro(workbench.getIntroManager().getIntro());
                }
                page.openEditor(new FileEditorInput(examples.getFile("civil-war/1861.cws")), "org.cws.dsl.ui.editor");
                desktop.opens(() -> page.activate(page.getActiveEditor()));
                printToolbar();
                printMenus();
                printProblems();
            } catch (CoreException cause) {
                throw new IllegalStateException(cause);
            } finally {
                workbench.close();
            }
        });
    }

    private static void print(String subject, Object seen) {
        System.out.println(subject + ": " + seen);
    }

    /** The window's own toolbars are those above the tabs. */
    private void printToolbar() {
        List<ToolBar> bars = desktop.visible(ToolBar.class);
        int top = bars.stream().mapToInt(bar -> bar.toDisplay(0, 0).y).min().orElseThrow();
        List<ToolItem> items = bars.stream()
                .filter(bar -> bar.toDisplay(0, 0).y < top + bar.getSize().y / 2)
                .sorted(Comparator.comparingInt(bar -> bar.toDisplay(0, 0).x))
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0)
                .toList();
        print(
                "toolbar",
                items.stream()
                        .map(item -> item.getText().isEmpty() ? item.getToolTipText() : item.getText())
                        .toList());
        print(
                "icons and tips",
                items.stream()
                        .allMatch(item -> item.getImage() != null
                                && item.getToolTipText().length()
                                        > item.getText().length()));
        print("New opens", desktop.opens(() -> items.get(0).notifyListeners(SWT.Selection, new Event())));
    }

    private void printMenus() {
        List<String> items = desktop.menuItems();
        print(
                "menus",
                items.stream().map(path -> path.split(" > ")[0]).distinct().toList());
        Control text = page.getActiveEditor().getAdapter(Control.class);
        text.getMenu().notifyListeners(SWT.Show, new Event());
        Stream<String> inEditor =
                Stream.of(text.getMenu().getItems()).map(MenuItem::getText).map(Desktop::label);
        print(
                "for programmers",
                Stream.concat(items.stream(), inEditor)
                        .filter(item -> item.matches(
                                ".*(Team|Annotation|Perspective|Bookmark|Delimiter|Source|Generat|Working Set).*"))
                        .toList());
    }

    /** Each of two projects has one problem, which bears the project's name. */
    private void printProblems() throws CoreException {
        List<IFile> files = List.of(withProblem("One"), withProblem("Two"));
        Tree tree = ((TreeViewer)
                        page.findView(IPageLayout.ID_PROBLEM_VIEW).getSite().getSelectionProvider())
                .getTree();
        List<String> before = List.of();
        for (IFile file : files) {
            page.openEditor(new FileEditorInput(file), "org.eclipse.ui.DefaultTextEditor");
            List<String> earlier = before;
            desktop.until(() -> !lines(tree).isEmpty() && !lines(tree).equals(earlier));
            before = lines(tree);
            print("problems of " + file.getProject().getName(), before);
        }
        page.closeAllEditors(false);
        for (IFile file : files) {
            file.getProject().delete(true, null);
        }
    }

    /** What can be read without opening a group. */
    private static List<String> lines(Tree tree) {
        return Stream.of(tree.getItems())
                .filter(TreeItem::getExpanded)
                .flatMap(group -> Stream.of(group.getItems()))
                .map(TreeItem::getText)
                .toList();
    }

    private static IFile withProblem(String name) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        project.create(null);
        project.open(null);
        IFile file = project.getFile("notes.txt");
        file.create(new ByteArrayInputStream(name.getBytes(StandardCharsets.UTF_8)), true, null);
        file.createMarker(IMarker.PROBLEM, Map.of(IMarker.MESSAGE, name, IMarker.SEVERITY, IMarker.SEVERITY_ERROR));
        return file;
    }
}
