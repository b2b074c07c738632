package org.cws.dsl.xtext;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.cws.SourceFile;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.model.Definition;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.resource.DerivedStateAwareResource;
import org.eclipse.xtext.resource.SaveOptions;

/** A source as an EMF resource. It is decoded as the compiler decodes it, and its syntax errors have our words. */
public class CwsResource extends DerivedStateAwareResource {
    private record SyntaxError(String getMessage, String getLocation, int getLine, int getColumn)
            implements Resource.Diagnostic {}

    private DecodedText decoded = DecodedText.decode(new byte[0], DecodedText.WINDOWS_1252);
    private ParsedSource source;

    /** The compiler's reading of a resource's text, unless it has none or the model has been changed since. */
    static Optional<ParsedSource> asParsed(Resource resource) {
        return Optional.ofNullable(resource instanceof CwsResource loaded ? loaded.source : null)
                .filter(parsed -> !resource.isModified() && parsed.path().equals(ResourceSetSources.pathOf(resource)));
    }

    /** The parsed root of a resource. Asking for its contents would compile it, to give the derived state too. */
    static Optional<SourceFile> rootOf(Resource resource) {
        List<EObject> contents = resource instanceof CwsResource own ? own.doGetContents() : resource.getContents();
        return contents.stream()
                .limit(1)
                .filter(SourceFile.class::isInstance)
                .map(SourceFile.class::cast)
                .findFirst();
    }

    @Override
    public void installDerivedState(boolean preLinkingPhase) {
        keepingModified(() -> super.installDerivedState(preLinkingPhase));
    }

    @Override
    public void discardDerivedState() {
        keepingModified(super::discardDerivedState);
    }

    private void keepingModified(Runnable change) {
        boolean modified = isModified();
        change.run();
        setModified(modified);
    }

    /** A change to a definition is none to the source. */
    @Override
    protected Adapter createModificationTrackingAdapter() {
        return new ModificationTrackingAdapter() {
            @Override
            public void notifyChanged(Notification change) {
                if (!(EcoreUtil.getRootContainer((EObject) change.getNotifier()) instanceof Definition)) {
                    super.notifyChanged(change);
                }
            }
        };
    }

    @Override
    protected Reader createReader(InputStream stream) throws IOException {
        Path path = ResourceSetSources.pathOf(this);
        Diagnostics refusal = new Diagnostics();
        Optional<byte[]> bytes = TextFiles.read(path, stream, Limits.SOURCE_BYTES, refusal);
        decoded = DecodedText.decode(bytes.orElse(new byte[0]), DecodedText.WINDOWS_1252);
        source = bytes.isPresent()
                ? new Workspace(Formats.LANGUAGE).parse(path, decoded)
                : Formats.LANGUAGE.parser().unreadable(new SourceText(path, ""), refusal.list());
        return new StringReader(decoded.text());
    }

    /** Xtext calls this after each parse, also a partial one. */
    @Override
    protected void addSyntaxErrors() {
        String text = getParseResult().getRootNode().getText();
        if (source == null || !source.text().content().equals(text)) {
            source = new Workspace(Formats.LANGUAGE).edit(ResourceSetSources.pathOf(this), text);
        }
        for (org.cws.dsl.diagnostic.Diagnostic found : source.diagnostics()) {
            if (found.isError()) {
                Span span = found.span();
                getErrors().add(new SyntaxError(found.message(), getURI().toString(), span.line(), span.column()));
            }
        }
    }

    @Override
    protected void doLinking() {
        super.doLinking();
        setTrackingModification(true);
        setModified(false);
    }

    @Override
    public void doSave(OutputStream stream, Map<?, ?> options) throws IOException {
        String text = getSerializer().serialize(doGetContents().get(0), SaveOptions.getOptions(options));
        stream.write(decoded.encode(text)
                .orElseThrow(() -> new IOException(
                        "cannot write " + getURI() + ": letters would be lost in " + decoded.charset())));
        // Saving clears the mark of change, and the old text is no longer the model's.
        source = null;
    }
}
