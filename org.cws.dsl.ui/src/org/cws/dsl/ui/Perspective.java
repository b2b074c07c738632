package org.cws.dsl.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbenchPage;

/** The layout for writing sources: files and outline on the left, the preview on the right, problems below. */
public final class Perspective implements IPerspectiveFactory {
    public static final String ID = "org.cws.dsl.ui.perspective";
    public static final String MANUAL = "org.cws.dsl.branding.manual";
    public static final float MANUAL_SHARE = 0.3f;
    private static final String PREVIEW = "org.cws.dsl.ui.preview";
    private static final String PLAYTEST = "org.cws.dsl.ui.playtestView";

    /** Lets the Preview come before the last playtest, which shares its place and tells of another scenario. */
    public static void uncoverPreview(IWorkbenchPage page) {
        if (Optional.ofNullable(page.findView(PLAYTEST))
                .filter(page::isPartVisible)
                .isPresent()) {
            Optional.ofNullable(page.findView(PREVIEW)).ifPresent(page::bringToTop);
        }
    }

    @Override
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        layout.createPlaceholderFolder("manual", IPageLayout.RIGHT, 1 - MANUAL_SHARE, editors)
                .addPlaceholder(MANUAL);
        layout.createFolder("files", IPageLayout.LEFT, 0.18f, editors).addView(IPageLayout.ID_PROJECT_EXPLORER);
        IFolderLayout outline = layout.createFolder("outline", IPageLayout.BOTTOM, 0.45f, "files");
        outline.addView(IPageLayout.ID_OUTLINE);
        outline.addView(IPageLayout.ID_PROP_SHEET);
        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.78f, editors);
        results.addView(IPageLayout.ID_PROBLEM_VIEW);
        results.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
        results.addPlaceholder(IPageLayout.ID_TASK_LIST);
        results.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
        IFolderLayout pictures = layout.createFolder("preview", IPageLayout.RIGHT, 0.55f, editors);
        pictures.addView(PREVIEW);
        pictures.addPlaceholder(PLAYTEST);

        List.of(
                        PREVIEW,
                        IPageLayout.ID_PROJECT_EXPLORER,
                        IPageLayout.ID_OUTLINE,
                        IPageLayout.ID_PROP_SHEET,
                        IPageLayout.ID_PROBLEM_VIEW,
                        IPageLayout.ID_TASK_LIST,
                        NewSearchUI.SEARCH_VIEW_ID)
                .forEach(layout::addShowViewShortcut);
        List.of("org.cws.dsl.ui.newProject", "org.cws.dsl.ui.newSource", "org.eclipse.ui.wizards.new.folder")
                .forEach(layout::addNewWizardShortcut);
        layout.addActionSet(IPageLayout.ID_NAVIGATE_ACTION_SET);
        layout.addShowInPart(IPageLayout.ID_PROJECT_EXPLORER);
    }
}
