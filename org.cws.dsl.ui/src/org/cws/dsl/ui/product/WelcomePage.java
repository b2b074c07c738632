package org.cws.dsl.ui.product;

import java.util.Map;
import java.util.Optional;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.WorkbenchCommands;
import org.cws.dsl.ui.help.Manual;
import org.cws.dsl.ui.project.ExamplesProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.IntroPart;

/** The first start's three ways in. Help > Welcome brings them back. */
public final class WelcomePage extends IntroPart {
    private static final int GAP = 18;
    private static final int TITLE_POINTS = 24;
    private static final int POLL_MILLIS = 50;

    private Composite choices;

    /** The page fills the window, and would hide a file that a wizard or a menu opens. */
    private final IPartListener2 givingWay = new IPartListener2() {
        @Override
        public void partOpened(IWorkbenchPartReference part) {
            if (part instanceof IEditorReference) {
                giveWaySoon(part);
            }
        }
    };

    @Override
    public void createPartControl(Composite parent) {
        IWorkbenchPage window = getIntroSite().getPage();
        window.addPartListener(givingWay);
        Composite page = new Composite(parent, SWT.NONE);
        page.addDisposeListener(event -> window.removePartListener(givingWay));
        GridLayoutFactory.swtDefaults().applyTo(page);
        choices = new Composite(page, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, true)
                .applyTo(choices);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(GAP, GAP).applyTo(choices);

        centred("").setImage(Icons.image("logo"));
        centred("CWS DSL")
                .setFont(new LocalResourceManager(JFaceResources.getResources(), page)
                        .create(JFaceResources.getHeaderFontDescriptor().setHeight(TITLE_POINTS)));
        centred("Write your wargame's data in plain words, and get the game's files on each save.\n");
        offer(
                "&Import my game",
                "import",
                "Turn a Civil War Strategy folder, a Battleground main.pdt or a Flashpoint\n"
                        + "map data types workbook into a .cws file. Your files are only read.",
                this::importGame);
        offer(
                "Open an e&xample",
                "map",
                "Look around a complete scenario, with its map beside it.\nIt is your own copy, so change what you like.",
                this::openExample);
        offer(
                "Follow the &tutorial",
                "source",
                "Make a scenario of your own and put it into the game, in ten minutes.\nIt leads you step by step.",
                this::followTutorial);
        centred("\nF1 on a word or a problem explains it. Help > Welcome brings this page back.");
    }

    private Label centred(String text) {
        return WidgetFactory.label(SWT.NONE)
                .text(text)
                .layoutData(GridDataFactory.swtDefaults()
                        .align(SWT.CENTER, SWT.CENTER)
                        .span(2, 1)
                        .create())
                .create(choices);
    }

    private void offer(String label, String icon, String explanation, Runnable action) {
        WidgetFactory.button(SWT.PUSH)
                .text(label)
                .image(Icons.image(icon))
                .onSelect(event -> action.run())
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(choices);
        WidgetFactory.label(SWT.NONE).text(explanation).create(choices);
    }

    /** The page stays if the wizard is cancelled. */
    private void importGame() {
        WorkbenchCommands.run(
                IWorkbenchCommandConstants.FILE_IMPORT,
                Map.of(IWorkbenchCommandConstants.FILE_IMPORT_PARM_WIZARDID, "org.cws.dsl.ui.import"));
    }

    /** Only after the wizard has gone, which gives the focus back to this page. */
    private void giveWaySoon(IWorkbenchPartReference editor) {
        choices.getDisplay().timerExec(POLL_MILLIS, () -> {
            if (choices.isDisposed()) {
                return;
            }
            if (DialogOwner.openDialog().isPresent()) {
                giveWaySoon(editor);
            } else {
                close();
                Optional.ofNullable(editor.getPart(false)).ifPresent(IWorkbenchPart::setFocus);
            }
        });
    }

    private void openExample() {
        close();
        ExamplesProject.showFirstSource();
    }

    private void followTutorial() {
        close();
        Manual.open(ManualEntries.TUTORIAL);
    }

    private void close() {
        getIntroSite().getWorkbenchWindow().getWorkbench().getIntroManager().closeIntro(this);
    }

    @Override
    public void setFocus() {
        choices.setFocus();
    }

    @Override
    public void standbyStateChanged(boolean standby) {
        // It looks the same at any size.
    }
}
