package org.cws.dsl.ui.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Settings;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/** Keeps diagnostics and to-do comments as the markers of the Problems and Tasks views. */
public final class Markers {
    public static final String PROBLEM = "org.cws.dsl.ui.problem";
    public static final String TASK = "org.cws.dsl.ui.task";
    public static final String CODE = "cwsCode";

    private static final Pattern TO_DO = Pattern.compile("\\b(TODO|FIXME)\\b.*?(?=\\s*(\\*/|$))", Pattern.MULTILINE);

    /** The workspace refuses an attribute of more than 64 KB. */
    private static final int LONGEST_TEXT = 2000;

    private Markers() {}

    /** A diagnostic's line in the Problems view, with the code that '@allow' and 'cws explain' take. */
    public static String message(Diagnostic diagnostic) {
        return shortened(diagnostic.message()) + " [" + diagnostic.code().id() + "]";
    }

    public static boolean isDiagnostic(IMarker marker) {
        return marker.getAttribute(CODE, null) != null;
    }

    static void clear(IResource resource) throws CoreException {
        resource.deleteMarkers(PROBLEM, true, IResource.DEPTH_INFINITE);
        resource.deleteMarkers(TASK, true, IResource.DEPTH_INFINITE);
    }

    /** What is missing has no width, so the character before it is underlined. */
    public static Span underlined(Span span) {
        if (span.length() > 0) {
            return span;
        }
        String before = span.source().content().substring(0, span.start());
        int start = Math.max(0, before.stripTrailing().length() - 1);
        return span.source().span(start, start + 1);
    }

    static void setProblems(IFile file, List<Diagnostic> diagnostics) throws CoreException {
        setProblems(file, diagnostics, UnaryOperator.identity());
    }

    /** The editor of a legacy file underlines its markers. */
    static void setLegacyProblems(IFile file, List<Diagnostic> diagnostics) throws CoreException {
        setProblems(file, diagnostics, span -> span.source().isTable() ? span : underlined(span));
    }

    private static void setProblems(IFile file, List<Diagnostic> diagnostics, UnaryOperator<Span> place)
            throws CoreException {
        file.deleteMarkers(PROBLEM, true, IResource.DEPTH_ZERO);
        for (Diagnostic diagnostic : Settings.graded(diagnostics)) {
            Map<String, Object> attributes = attributes(place.apply(diagnostic.span()), message(diagnostic));
            attributes.put(CODE, diagnostic.code().id());
            attributes.put(
                    IMarker.SEVERITY,
                    switch (diagnostic.severity()) {
                        case ERROR -> IMarker.SEVERITY_ERROR;
                        case WARNING -> IMarker.SEVERITY_WARNING;
                        case INFO -> IMarker.SEVERITY_INFO;
                    });
            file.createMarker(PROBLEM, attributes);
        }
    }

    static void setTasks(IFile file, SourceText source) throws CoreException {
        file.deleteMarkers(TASK, true, IResource.DEPTH_ZERO);
        for (Token token : TO_DO.matcher(source.content()).find() ? Tokens.of(source) : List.<Token>of()) {
            Matcher task = TO_DO.matcher(token.text());
            while (token.kind() == Token.Kind.COMMENT && task.find()) {
                int start = token.span().start();
                Map<String, Object> attributes =
                        attributes(source.span(start + task.start(), start + task.end()), shortened(task.group()));
                attributes.put(IMarker.USER_EDITABLE, false);
                file.createMarker(TASK, attributes);
            }
        }
    }

    /** Marks a definition whose files could not be written. */
    static void addFailure(IResource resource, Span origin, String message) throws CoreException {
        Map<String, Object> attributes = attributes(origin, shortened(message));
        attributes.put(IMarker.SEVERITY, IMarker.SEVERITY_ERROR);
        resource.createMarker(PROBLEM, attributes);
    }

    private static Map<String, Object> attributes(Span span, String message) {
        Map<String, Object> attributes =
                new HashMap<>(Map.of(IMarker.MESSAGE, message, IMarker.LINE_NUMBER, span.line()));
        if (span.cells().isPresent()) {
            attributes.put(IMarker.LOCATION, span.cells().get());
        } else {
            attributes.put(IMarker.CHAR_START, span.start());
            attributes.put(IMarker.CHAR_END, span.end());
        }
        return attributes;
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }
}
