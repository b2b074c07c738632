package org.cws.dsl.xtext;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.parser.IParseResult;

/** A source as an EMF resource. It is decoded as the compiler decodes it, and its syntax errors have our words. */
public class CwsResource extends LazyLinkingResource {
    private record SyntaxError(String getMessage, String getLocation, int getLine, int getColumn)
            implements Resource.Diagnostic {}

    @Override
    protected void doLoad(InputStream stream, Map<?, ?> options) throws IOException {
        byte[] bytes = stream.readAllBytes();
        Map<Object, Object> decoding = new HashMap<>(options == null ? Map.of() : options);
        decoding.putIfAbsent(
                OPTION_ENCODING,
                DecodedText.decode(bytes, DecodedText.WINDOWS_1252).charset().name());
        super.doLoad(new ByteArrayInputStream(bytes), decoding);
    }

    /** Whether its model is still the one that its text gave. */
    boolean isAsParsed() {
        return getParseResult() != null && !isModified();
    }

    @Override
    protected void updateInternalState(IParseResult result) {
        super.updateInternalState(result);
        setTrackingModification(true);
        setModified(false);
    }

    @Override
    protected void addSyntaxErrors() {
        SourceText text = new SourceText(
                ResourceSetSources.pathOf(this), getParseResult().getRootNode().getText());
        Formats.PARSER.parse(text).diagnostics().stream()
                .filter(org.cws.dsl.diagnostic.Diagnostic::isError)
                .forEach(found -> getErrors()
                        .add(new SyntaxError(
                                found.message(),
                                getURI().toString(),
                                found.span().line(),
                                found.span().column())));
    }
}
