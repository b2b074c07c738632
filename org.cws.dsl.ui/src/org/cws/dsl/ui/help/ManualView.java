package org.cws.dsl.ui.help;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Perspective;
import org.cws.dsl.ui.RunnableAction;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.browser.Browser;
import org.eclipse.swt.browser.LocationEvent;
import org.eclipse.swt.browser.LocationListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;

/** The manual beside the work. Only our own workbench registers this view. */
public final class ManualView extends ViewPart {
    private static final String ID = Perspective.MANUAL;
    private static final String FOLDER = "/manual/";

    private static boolean browserIsMissing;

    private Optional<Browser> browser = Optional.empty();
    private Control content;
    private String entry = ManualEntries.CONTENTS;

    /** Leaves the focus where it is, so that one can type on. It is false where this view cannot serve. */
    static boolean show(IWorkbenchPage page, String entry) throws PartInitException {
        IWorkbench workbench = page.getWorkbenchWindow().getWorkbench();
        if (browserIsMissing || workbench.getViewRegistry().find(ID) == null) {
            return false;
        }
        ManualView view = (ManualView) page.showView(ID, null, IWorkbenchPage.VIEW_CREATE);
        if (view.browser.isEmpty()) {
            page.hideView(view);
            return false;
        }
        // The welcome page fills the window.
        Optional.ofNullable(workbench.getIntroManager().getIntro()).ifPresent(workbench.getIntroManager()::closeIntro);
        page.showView(ID, null, IWorkbenchPage.VIEW_VISIBLE);
        view.go(entry);
        return true;
    }

    @Override
    public void init(IViewSite site, IMemento memento) throws PartInitException {
        super.init(site, memento);
        if (memento != null) {
            entry = Objects.requireNonNullElse(memento.getString(Manual.ENTRY), entry);
        }
    }

    @Override
    public void saveState(IMemento memento) {
        memento.putString(Manual.ENTRY, entry);
    }

    @Override
    public void createPartControl(Composite parent) {
        try {
            // On Windows this is Internet Explorer's engine, which every Windows has. Edge's may be missing.
            browser = Optional.of(new Browser(parent, SWT.NONE));
        } catch (SWTError noEngine) {
            browserIsMissing = true;
            Link offer = new Link(parent, SWT.WRAP);
            offer.setText("The manual cannot be shown here. <a>Open it in your web browser.</a>");
            offer.addListener(SWT.Selection, event -> SystemBrowser.show(entry));
            content = offer;
            return;
        }
        content = browser.get();
        addButtons(browser.get());
        browser.get().addLocationListener(LocationListener.changingAdapter(ManualView::sendTheWebOutside));
        go(entry);
    }

    private void addButtons(Browser pages) {
        IAction back = button("Back", "Go back to the page before", pages::back);
        IAction forward = button("Forward", "Go forward again", pages::forward);
        IAction contents = button("Contents", "Show the manual's contents", () -> go(ManualEntries.CONTENTS));
        button("Search", "Find words in the manual", ManualSearchDialog::show);
        button("Browser", "Open this page in your web browser", () -> SystemBrowser.show(entry));

        ISharedImages images = PlatformUI.getWorkbench().getSharedImages();
        back.setImageDescriptor(images.getImageDescriptor(ISharedImages.IMG_TOOL_BACK));
        forward.setImageDescriptor(images.getImageDescriptor(ISharedImages.IMG_TOOL_FORWARD));
        contents.setImageDescriptor(images.getImageDescriptor(ISharedImages.IMG_ETOOL_HOME_NAV));
        IHandlerService keys = getSite().getService(IHandlerService.class);
        keys.activateHandler(IWorkbenchCommandConstants.NAVIGATE_BACKWARD_HISTORY, new ActionHandler(back));
        keys.activateHandler(IWorkbenchCommandConstants.NAVIGATE_FORWARD_HISTORY, new ActionHandler(forward));
        pages.addLocationListener(LocationListener.changedAdapter(event -> {
            int folder = event.location.lastIndexOf(FOLDER);
            entry = folder < 0 ? entry : event.location.substring(folder + FOLDER.length());
        }));
    }

    private IAction button(String label, String tooltip, Runnable work) {
        IAction action = RunnableAction.of(work);
        action.setText(label);
        action.setToolTipText(tooltip);
        getViewSite().getActionBars().getToolBarManager().add(action);
        return action;
    }

    private static void sendTheWebOutside(LocationEvent event) {
        if (event.location.matches("(?i)(https?|mailto):.*")) {
            event.doit = false;
            SystemBrowser.open(event.location, event.location);
        }
    }

    private void go(String target) {
        try {
            entry = target;
            browser.orElseThrow().setUrl(Manual.addressOf(target));
        } catch (IOException cause) {
            ErrorReporting.log(cause);
        }
    }

    @Override
    public void setFocus() {
        content.setFocus();
    }
}
