package org.cws.dsl.ui.product;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.ui.Perspective;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenu;
import org.eclipse.e4.ui.model.application.ui.menu.MToolBar;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;

/**
 * Takes Eclipse's own toolbars and programmers' menu items out of a window. A workspace stores its window whole, so this
 * is done to the stored one, and the user's arrangement of views stays.
 */
final class DesignerWindow {
    private static final String BRANDING = "org.cws.dsl.branding";
    private static final String HIDDEN_ITEMS = "persp.hiddenItems";

    /** These are neither menu items nor toolbar items, so the branding cannot list them. */
    private static final List<String> CONTROLS = List.of("SearchField", "PerspectiveSwitcher");

    private DesignerWindow() {}

    static void arrange(IWorkbenchWindow window) {
        // No menu leads back from another perspective.
        window.getActivePage()
                .setPerspective(window.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(Perspective.ID));
        MWindow model = window.getService(MWindow.class);
        EModelService elements = window.getService(EModelService.class);
        MPerspective perspective = elements.getActivePerspective(model);
        if (elements.find(Perspective.MANUAL, perspective) == null
                && elements.getPartDescriptor(Perspective.MANUAL) != null) {
            makeRoomForTheManual(window, elements, perspective);
        }
        MTrimBar top = (MTrimBar) elements.find("org.eclipse.ui.main.toolbar", model);
        // Eclipse asks the stored list only before it draws an item, so what is drawn already is hidden here.
        List<String> menus = store(perspective, "hiddenMenuItem", "persp.hideMenuSC:");
        model.getMainMenu().getChildren().stream()
                .filter(menu -> menus.contains(menu.getElementId()))
                .forEach(menu -> menu.setVisible(false));
        hideWorkingSets(model.getMainMenu());
        if (!store(perspective, "hiddenToolBarItem", "persp.hideToolbarSC:").isEmpty()) {
            elements.findElements(top, null, MToolBar.class).stream()
                    .filter(bar -> bar.getElementId().startsWith("org.eclipse.ui.workbench."))
                    .flatMap(bar -> bar.getChildren().stream())
                    .forEach(item -> item.setVisible(false));
        }
        for (MUIElement control : List.copyOf(top.getChildren())) {
            if (CONTROLS.stream().anyMatch(id -> id.equals(control.getElementId()))
                    && !control.getTags().contains(IPresentationEngine.HIDDEN_EXPLICITLY)) {
                control.getTags().add(IPresentationEngine.HIDDEN_EXPLICITLY);
            }
        }
    }

    /** Build Working Set is the one submenu of Project that has no id, so the branding cannot list it. */
    private static void hideWorkingSets(MMenu bar) {
        bar.getChildren().stream()
                .filter(menu -> IWorkbenchActionConstants.M_PROJECT.equals(menu.getElementId()))
                .flatMap(menu -> ((MMenu) menu).getChildren().stream())
                .filter(item -> item instanceof MMenu && item.getElementId() == null)
                .forEach(item -> item.setVisible(false));
    }

    /** In a stored window that has no place for it, the manual would open below the editor. */
    private static void makeRoomForTheManual(
            IWorkbenchWindow window, EModelService elements, MPerspective perspective) {
        MPlaceholder manual = window.getService(EPartService.class).createSharedPart(Perspective.MANUAL);
        manual.setToBeRendered(false);
        manual.setCloseable(true);
        MPartStack stack = elements.createModelElement(MPartStack.class);
        stack.setToBeRendered(false);
        stack.getChildren().add(manual);
        elements.insert(stack, perspective.getChildren().get(0), EModelService.RIGHT_OF, Perspective.MANUAL_SHARE);
    }

    /** Eclipse reads the branding's list only for a new perspective. Returns the items that the stored one lacked. */
    private static List<String> store(MPerspective perspective, String kind, String prefix) {
        Map<String, String> state = perspective.getPersistedState();
        List<String> lacking = new ArrayList<>(listed(kind));
        lacking.removeIf(id -> state.getOrDefault(HIDDEN_ITEMS, "").contains(prefix + id + ","));
        lacking.forEach(id -> state.merge(HIDDEN_ITEMS, prefix + id + ",", String::concat));
        return lacking;
    }

    private static List<String> listed(String kind) {
        return Stream.of(Platform.getExtensionRegistry()
                        .getConfigurationElementsFor("org.eclipse.ui.perspectiveExtensions"))
                .filter(extension -> extension.getContributor().getName().equals(BRANDING))
                .flatMap(extension -> Stream.of(extension.getChildren(kind)))
                .map(item -> item.getAttribute("id"))
                .toList();
    }
}
