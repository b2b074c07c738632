package org.cws.dsl.ui.editor;

import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** The size of a list of proposals or fixes. Left to JFace, it can be too small to read. */
final class ListSize {
    static final int WIDTH = 380;

    private ListSize() {}

    /** Where a list keeps the size that the user gives it. */
    static IDialogSettings remembered(String list, int firstHeight) {
        IDialogSettings size = DialogSettings.getOrCreateSection(
                PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ListSize.class))
                        .getDialogSettings(),
                list);
        if (size.get(ContentAssistant.STORE_SIZE_X) == null) {
            size.put(ContentAssistant.STORE_SIZE_X, WIDTH);
            size.put(ContentAssistant.STORE_SIZE_Y, firstHeight);
        }
        return size;
    }
}
