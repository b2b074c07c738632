package org.cws.dsl.ui.editor;

import java.nio.charset.Charset;
import java.util.Optional;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.editors.text.IEncodingSupport;

/** Keeps the editor from saving, unasked, letters that it may have read in the wrong encoding. */
final class EncodingGuard {
    private static final String TITLE = "Check the Accented Letters";
    private static final String REMEDY = "try the choices under Edit > Set Encoding until the letters look right.";

    private EncodingGuard() {}

    /** An editor always has an encoding. The user has chosen it if it is not our guess, or is recorded for the file. */
    private static boolean hasOwnEncoding(SourceEditor editor, DecodedText saved) {
        String used = editor.getAdapter(IEncodingSupport.class).getEncoding();
        IFile file = editor.getEditorInput().getAdapter(IFile.class);
        try {
            return file != null && file.getCharset(false) != null
                    || used != null && !Charset.forName(used).equals(saved.charset());
        } catch (CoreException gone) {
            return false;
        }
    }

    /** An encoding that the user has set is kept on saving, and needs no question. */
    static boolean allowsSaving(SourceEditor editor) {

        Optional<DecodedText> saved = SourceFiles.doubtfulText(editor.path());
        if (saved.isEmpty() || hasOwnEncoding(editor, saved.get())) {
            return true;
        }
        Shell shell = editor.getSite().getShell();
        String read = editor.path().getFileName() + " does not say how its accented letters are stored";
        if (editor.viewer().getDocument().get().indexOf(DecodedText.LOST) >= 0) {
            MessageDialog.openError(
                    shell,
                    TITLE,
                    read + ", and saving would lose the letters that are shown as " + DecodedText.LOST
                            + ". Type them again, or copy your changes, revert the file and " + REMEDY);
            return false;
        }
        String question = read
                + ", so they may have been misread. If they look right, choose Save as UTF-8. If not, copy your changes, revert the file and "
                + REMEDY;
        return MessageDialog.open(MessageDialog.QUESTION, shell, TITLE, question, SWT.NONE, "Save as UTF-8", "Cancel")
                == 0;
    }
}
