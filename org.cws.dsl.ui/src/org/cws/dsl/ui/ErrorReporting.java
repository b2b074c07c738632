package org.cws.dsl.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** Tells the user, or the error log, what went wrong. */
public final class ErrorReporting {
    private static final int DETAILS_WIDTH = 640;
    private static final int DETAILS_HEIGHT = 240;

    private ErrorReporting() {}

    /** For faults of ours or of the workbench; the author's mistakes never go to the log. */
    public static void log(Throwable cause) {
        Platform.getLog(ErrorReporting.class).error(String.valueOf(cause.getMessage()), cause);
    }

    /** Shows a message above a longer text, if there is one. The kind is one of MessageDialog's. */
    public static void show(int kind, String title, String message, String details) {
        new MessageDialog(DialogOwner.shell(), title, null, message, kind, 0, IDialogConstants.OK_LABEL) {
            @Override
            protected Control createCustomArea(Composite parent) {
                if (details.isEmpty()) {
                    return null;
                }
                Text text = new Text(parent, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.WRAP);
                text.setFont(JFaceResources.getTextFont());
                text.setText(details);
                GridDataFactory.fillDefaults()
                        .grab(true, true)
                        .hint(DETAILS_WIDTH, DETAILS_HEIGHT)
                        .applyTo(text);
                return text;
            }
        }.open();
    }

    /** Diagnostics for a dialog, which shows only the first few, so the errors lead. */
    public static String render(List<Diagnostic> diagnostics, Path folder) {
        DiagnosticRenderer renderer = new DiagnosticRenderer(folder, false);
        return diagnostics.stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .map(each -> each.span().cells().isPresent() ? atItsCell(each) : renderer.render(each))
                .collect(Collectors.joining("\n"));
    }

    /** In a spreadsheet the cell's name says where to look, and an excerpt of the row adds nothing. */
    private static String atItsCell(Diagnostic diagnostic) {
        Diagnostic.Details details = diagnostic.details();
        List<String> lines = new ArrayList<>();
        lines.add(diagnostic.severity().word() + ": " + diagnostic.message() + " ["
                + diagnostic.code().id() + "]");
        lines.add(place(diagnostic.span(), details.pointer()));
        details.related().forEach(related -> lines.add(place(related.span(), related.label())));
        Stream.of(details.note(), details.help(), details.repair().isEmpty() ? "" : "import " + details.repair())
                .filter(remark -> !remark.isEmpty())
                .forEach(remark -> lines.add(sentence(remark)));
        return lines.stream().map(Wording::visible).collect(Collectors.joining("\n    ", "", "\n"));
    }

    private static String place(Span span, String label) {
        return span.cells()
                        .map(cells ->
                                span.path().getFileName() + (cells.contains(":") ? ", cells " : ", cell ") + cells)
                        .orElseGet(span::fileAndLine)
                + (label.isEmpty() ? "" : ", " + label);
    }

    /** One of the core's messages, which are written to follow "error: ", as a sentence. */
    public static String sentence(String message) {
        boolean startsWithWord = message.matches("(?s)[a-z]+ .*");
        return (startsWithWord ? Character.toUpperCase(message.charAt(0)) + message.substring(1) : message)
                + (message.endsWith(".") || message.endsWith("?") ? "" : ".");
    }
}
