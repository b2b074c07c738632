package org.cws.dsl.ui.tests.pictures;

import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.util.Geometry;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;

/** Follows getting-started.md. */
final class GettingStartedWalk {
    private GettingStartedWalk() {}

    static void follow(Reader reader) throws Throwable {
        Button example = Ui.button(Camera.window(), reader.bold("Open an example"));
        Rectangle choices = Camera.onScreen(example.getParent());
        Geometry.expand(choices, 16, 16, 16, 16);
        Camera.take("welcome", choices);
        example.notifyListeners(SWT.Selection, new Event());
        Ui.until("the welcome page is gone", example::isDisposed);
        Editing sumter = Reader.editing("1861").after("scenario");
        Drawing.preview();
        Camera.take("workbench", Camera.window());

        String original = sumter.text();
        sumter.replace(reader.code("army Lyon at StLouis"), "army Lyon at " + reader.code("Springfield"));
        sumter.replace(" " + reader.code("7_000 men"), " " + reader.code("7_050 men"));
        sumter.save();
        IViewPart problems = Ui.page().showView(IPageLayout.ID_PROBLEM_VIEW);
        TreeViewer list = (TreeViewer) problems.getSite().getSelectionProvider();
        Ui.until("the error is listed", () -> list.getTree().getItemCount() > 0);
        Rectangle left = Camera.onScreen(stackOf(list.getTree()));
        left.width = list.getTree().getColumn(0).getWidth();
        Camera.take("problems", left);
        sumter.replace(sumter.text(), original);
        sumter.save();
    }

    private static Control stackOf(Control control) {
        return control instanceof CTabFolder ? control : stackOf(control.getParent());
    }
}
