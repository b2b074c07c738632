package org.cws.dsl.ui.tests.support;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Works menus by the labels that a user reads. */
public final class Menus {
    private Menus() {}

    public static Menu bar() {
        return Ui.page().getWorkbenchWindow().getShell().getMenuBar();
    }

    /** Chooses an item by its path, as "File > Import". */
    public static void choose(Menu menu, String path) {
        String[] steps = path.split(" > ", 2);
        List<MenuItem> items = items(menu, steps[0]);
        assertTrue(items.size() == 1 && items.get(0).isEnabled(), () -> path + " in " + List.of(menu.getItems()));
        if (steps.length == 1) {
            items.get(0).notifyListeners(SWT.Selection, new Event());
        } else {
            choose(items.get(0).getMenu(), steps[1]);
        }
        menu.notifyListeners(SWT.Hide, new Event());
    }

    /** Shows a menu, which fills it, and finds the items of a label, whatever their mnemonic, dots and key. */
    public static List<MenuItem> items(Menu menu, String label) {
        menu.notifyListeners(SWT.Show, new Event());
        return Arrays.stream(menu.getItems())
                .filter(item -> item.getText().replaceAll("&|\\.{3}|\t.*", "").equals(label))
                .toList();
    }
}
