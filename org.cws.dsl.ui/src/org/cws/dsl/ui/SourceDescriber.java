package org.cws.dsl.ui;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.DecodedText;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.ITextContentDescriber;

/** Tells the workbench a source's encoding, so that the editor reads the same text as the compiler. */
public final class SourceDescriber implements ITextContentDescriber {
    @Override
    public int describe(InputStream contents, IContentDescription description) throws IOException {
        if (description != null) {
            DecodedText decoded =
                    DecodedText.decode(contents.readNBytes(Limits.SOURCE_BYTES), DecodedText.WINDOWS_1252);
            if (decoded.marked()) {
                description.setProperty(IContentDescription.BYTE_ORDER_MARK, markOf(decoded.charset()));
            } else {
                description.setProperty(
                        IContentDescription.CHARSET, decoded.charset().name());
            }
        }
        return INDETERMINATE;
    }

    @Override
    public int describe(Reader contents, IContentDescription description) {
        return INDETERMINATE;
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[] {IContentDescription.CHARSET, IContentDescription.BYTE_ORDER_MARK};
    }

    private static byte[] markOf(Charset charset) {
        if (charset.equals(StandardCharsets.UTF_16LE)) {
            return IContentDescription.BOM_UTF_16LE;
        }
        return charset.equals(StandardCharsets.UTF_16BE)
                ? IContentDescription.BOM_UTF_16BE
                : IContentDescription.BOM_UTF_8;
    }
}
