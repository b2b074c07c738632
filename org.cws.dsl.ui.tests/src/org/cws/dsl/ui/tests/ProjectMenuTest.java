package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.cws.dsl.ui.Perspective;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectMenuTest extends WorkbenchTest {
    @ParameterizedTest
    @ValueSource(strings = {Perspective.ID, "org.eclipse.ui.resourcePerspective"})
    void offersANewSourceOnce(String perspective) throws Exception {
        IPerspectiveDescriptor before = Ui.page().getPerspective();
        Ui.page()
                .setPerspective(
                        PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(perspective));
        try {
            Viewer explorer = (Viewer) Ui.page()
                    .showView(IPageLayout.ID_PROJECT_EXPLORER)
                    .getSite()
                    .getSelectionProvider();
            Ui.settle();
            explorer.setSelection(new StructuredSelection(project));
            Menu menu = explorer.getControl().getMenu();
            assertEquals(
                    1,
                    Menus.items(Menus.items(menu, "New").get(0).getMenu(), "CWS File")
                            .size());
            menu.notifyListeners(SWT.Hide, new Event());
        } finally {
            Ui.page().setPerspective(before);
        }
    }
}
